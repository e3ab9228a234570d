"""The one way from a match to what a caller may know of it."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from iudex.core.model.parts import View
from iudex.core.model.shapes import SeatNumber
from iudex.matches import clock, turns
from iudex.matches.errors import MatchNotOver
from iudex.matches.kept import Kept
from iudex.matches.match import Player, standing

Settings = Annotated[Any, Meta(extra_json_schema={"$ref": "Settings"})]
Action = Annotated[Any, Meta(extra_json_schema={"$ref": "Action"})]


class MatchSeat(Struct):
    """Who plays a seat. `seconds_left` is null unless a person is asked, with a clock running."""

    seat: SeatNumber
    player: Player
    name: str | None
    seconds_left: int | None


class MatchReply(Struct):
    """A match as the caller may see it. `seat` and `step` are null for a spectator, and `view`
    until the start. The view's events follow the version `events_after`: if that is 0, they
    replace all that the caller has."""

    match: str
    version: int
    seat: SeatNumber | None
    step: int | None
    can_undo: bool
    events_after: int | None
    view: View | None
    options: Settings
    move_seconds: int | None
    random_seats: bool
    seats: list[MatchSeat]


class JoinReply(MatchReply):
    """The match, and the token that is the seat from now on."""

    token: str


class MatchRecord(Struct):
    """A finished game with all its secrets, as `replay` takes it."""

    players: int
    seed: str
    options: Settings
    actions: list[Action]


def record_of(kept: Kept) -> MatchRecord:
    match = kept.match
    if not match.finished:
        raise MatchNotOver("The record shows every secret, so it comes out after the end.")
    actions = [played.action for played in standing(kept.log)]
    return MatchRecord(len(match.seats), match.deal_seed, match.options, actions)


def shown(match_id: str, kept: Kept, seat: int | None, after: int | None) -> MatchReply:
    match = kept.match
    events, events_after = ([], None) if after is None else kept.events(after)
    return MatchReply(
        match=match_id,
        version=match.version,
        seat=seat,
        step=None if seat is None else match.seats[seat].step,
        can_undo=seat is not None and turns.undo_refusal(match, seat, kept.now) is None,
        events_after=events_after,
        view=None if match.started is None else kept.game.view(kept.state, seat, events),
        options=match.options,
        move_seconds=match.move_seconds,
        random_seats=match.random_seats,
        seats=[
            MatchSeat(number, each.player, each.name, clock.seconds_left(each, kept.now))
            for number, each in enumerate(match.seats)
        ],
    )
