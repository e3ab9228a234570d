"""The one way from a match to what a caller may know of it."""

from datetime import UTC, datetime
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct

from iudex.bots.levels import LEVELS
from iudex.core.model.parts import Status, View
from iudex.core.model.shapes import SeatNumber
from iudex.matches import clock, codec, ending, seating, turns
from iudex.matches.errors import MatchNotOver
from iudex.matches.loaded import LoadedMatch
from iudex.matches.match import Clock, MatchResult, standing
from iudex.matches.service import Seen

Settings = Annotated[Any, Meta(extra_json_schema={"$ref": "Settings"})]
Action = Annotated[Any, Meta(extra_json_schema={"$ref": "Action"})]
Player = Annotated[str, Meta(extra_json_schema={"enum": ["open", "person", *LEVELS]})]
Moment = Annotated[datetime, Meta(tz=True)]


class MatchSeat(Struct):
    """Who plays a seat. `seconds_left` is null unless a person is asked, with a clock running.
    `bot_actions` counts those of its actions that a bot made, and `abandon` is whether it has
    asked for that."""

    seat: SeatNumber
    player: Player
    name: str | None
    seconds_left: int | None
    resigned: bool
    bot_actions: int
    abandon: bool


class MatchReply(Struct):
    """A match as the caller may see it. `seat` and `step` are null for a spectator, `view` until
    the start, and `result` until the end. The view's events follow the version `events_after`: if
    that is 0, they replace all that the caller has. `can_replace` has the seats that the caller may
    replace now. `rematch` is the next match's id, and a match that is one is `reserved` for its
    players. `expires_at` is null for never."""

    match: str
    version: int
    seat: SeatNumber | None
    step: int | None
    can_undo: bool
    can_replace: list[SeatNumber]
    events_after: int | None
    view: View | None
    result: MatchResult | None
    rematch: str | None
    title: str | None
    options: Settings
    move_seconds: int | None
    clock: Clock
    random_seats: bool
    reserved: bool
    seats: list[MatchSeat]
    created_at: Moment
    changed_at: Moment
    expires_at: Moment | None


class JoinReply(MatchReply):
    """The match, and the token that is the seat from now on."""

    token: str


class MatchSummary(Struct):
    """A match without its view. `to_act` has the seats that are asked."""

    game: str
    match: str
    version: int
    seat: SeatNumber | None
    your_turn: bool
    to_act: list[SeatNumber]
    started: bool
    result: MatchResult | None
    rematch: str | None
    title: str | None
    changed_at: Moment
    seats: list[MatchSeat]


class MatchRecord(Struct):
    """A finished game with all its secrets, as `replay` takes it. `bot_actions` has the indexes of
    the `actions` that a bot made."""

    players: int
    seed: str
    options: Settings
    actions: list[Action]
    names: list[str | None]
    result: MatchResult
    bot_actions: list[int]


def match_reply(seen: Seen) -> MatchReply:
    """Its view has no events yet: those come from `history`."""
    loaded, seat = seen.loaded, seen.seat
    match, expires_at = loaded.match, loaded.expires_at
    return MatchReply(
        match=seen.match_id,
        version=match.version,
        seat=seat,
        step=None if seat is None else match.seats[seat].step,
        can_undo=seat is not None and turns.undo_refusal(match, seat, loaded.now) is None,
        can_replace=_replaceable(loaded, seat),
        events_after=None,
        view=None if match.started is None else _view(loaded, seat),
        result=match.result,
        rematch=_rematch(seen),
        title=match.title,
        options=match.options,
        move_seconds=match.move_seconds,
        clock=match.clock,
        random_seats=match.random_seats,
        reserved=match.token_salt is not None,
        seats=_seats(loaded),
        created_at=_moment(match.created_at),
        changed_at=_moment(match.changed_at),
        expires_at=None if expires_at is None else _moment(expires_at),
    )


def summary(seen: Seen) -> MatchSummary:
    match, seat = seen.loaded.match, seen.seat
    to_act = [number for number, each in enumerate(match.seats) if each.asked]
    return MatchSummary(
        game=match.game,
        match=seen.match_id,
        version=match.version,
        seat=seat,
        your_turn=seat is not None and seat in to_act and match.seats[seat].is_person,
        to_act=to_act,
        started=match.started is not None,
        result=match.result,
        rematch=_rematch(seen),
        title=match.title,
        changed_at=_moment(match.changed_at),
        seats=_seats(seen.loaded),
    )


def record(loaded: LoadedMatch) -> MatchRecord:
    match = loaded.match
    if match.result is None:
        raise MatchNotOver("record")
    actions = standing(loaded.read_log())
    return MatchRecord(
        players=len(match.seats),
        seed=match.deal_seed,
        options=match.options,
        actions=[played.action for played in actions],
        names=[seat.name for seat in match.seats],
        result=match.result,
        bot_actions=[index for index, played in enumerate(actions) if played.by_bot],
    )


def _view(loaded: LoadedMatch, seat: int | None) -> View:
    view = loaded.game.view(loaded.state, seat)
    if result := loaded.match.result:
        winners = list(result.winners)
        tie_break = view.status.tie_break if winners == view.status.winners else UNSET
        view.status, view.legal_actions = Status(True, [], winners, tie_break), []
        view.scores = ending.ranked(loaded.match, view.scores)
        view.projected_scores = ending.ranked(loaded.match, view.projected_scores)
    return view


def _seats(loaded: LoadedMatch) -> list[MatchSeat]:
    return [
        MatchSeat(
            seat=number,
            player=seat.player,
            name=seat.name,
            seconds_left=clock.seconds_left(seat, loaded.now),
            resigned=seat.resigned,
            bot_actions=seat.bot_actions,
            abandon=seat.abandon,
        )
        for number, seat in enumerate(loaded.match.seats)
    ]


def _replaceable(loaded: LoadedMatch, seat: int | None) -> list[int]:
    match = loaded.match
    if seat is None or not match.seats[seat].is_person:
        return []
    rivals = range(len(match.seats))
    return [n for n in rivals if seating.replace_refusal(match, seat, n, loaded.now) is None]


def _rematch(seen: Seen) -> str | None:
    match = seen.loaded.match
    return codec.rematch_id(seen.match_id, match) if match.has_rematch else None


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / clock.SECOND, UTC)
