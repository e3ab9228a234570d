"""The start of a round, from the few things that its author cares about."""

from collections.abc import Iterator
from math import ceil
from typing import Annotated

from msgspec import Meta

from iudex.games.romans_go_home import powers
from iudex.games.romans_go_home.components import (
    BY_SEAT,
    CARDS_DRAWN,
    CLAN_CARDS,
    LEGION_FORTS_TO_WIN,
    POSITIONS,
    ROUNDS,
)
from iudex.games.romans_go_home.rulebook import Rule
from iudex.games.romans_go_home.setup import Deal, set_up
from iudex.games.romans_go_home.state import Cards, Fort, Forts, Round, Settings, State
from iudex.kit import Record
from iudex.kit.bags import bag, excess, left_in, span, too_many
from iudex.kit.questions import Composer, by_seat, refuse
from iudex.kit.rules import LOOSE, Stream, Violation


class GivenClan(Record, frozen=True, omit_defaults=True):
    forts: Annotated[Forts | None, Meta(description="Those captured. By default none.")] = None
    hand: Annotated[Cards | None, Meta(description="A player's seven cards.")] = None


class Given(Record, frozen=True, omit_defaults=True):
    """The start of a round. What is left out or null is filled in; a list is complete."""

    round: Annotated[
        Round | None, Meta(description="By default the first that allows the clans' forts.")
    ] = None
    wall: Annotated[tuple[Fort, ...], LOOSE] | None = None
    clans: Annotated[tuple[GivenClan, ...], BY_SEAT] | None = None


def compose(players: int, seed: str, options: Settings, given: Given) -> State:
    clans = by_seat(given.clans, players + options.neutrals, GivenClan(), Rule.CLANS, "/clans")
    captured = {f"/clans/{seat}/forts": clan.forts or () for seat, clan in enumerate(clans)}
    wall = tuple(fort.value for fort in given.wall or ())
    named = {"/wall": wall} | captured
    counts = {pointer: len(forts) for pointer, forts in captured.items()}
    number = given.round or min(ROUNDS, 1 + ceil(sum(counts.values()) / POSITIONS))
    refuse(
        _wall_faults(given.wall),
        excess(Rule.FORT_COUNT, "forts worth {}", options.forts, named),
        _capture_faults(counts, number),
        *(_hand_faults(seat, clan.hand, seat >= players) for seat, clan in enumerate(clans)),
    )

    others = Stream(seed, "romans-go-home/compose").shuffled(left_in(options.forts, named))
    forts, rounds_left = wall + others, ROUNDS - number
    to_come = POSITIONS * (1 + rounds_left)
    deal = Deal(forts[:to_come], tuple((clan.hand or (),) for clan in clans))
    state = set_up(players, seed, options, deal, [])
    state.round = number
    state.wall = given.wall or state.wall
    state.fort_pile, state.out_forts = forts[POSITIONS:to_come], forts[to_come:]
    for clan, wish in zip(state.clans, clans, strict=True):
        clan.forts = bag(wish.forts or ())
        clan.later_decks = clan.later_decks[:rounds_left]
    refuse(_legion_faults(state))
    return state


def _wall_faults(wall: tuple[Fort, ...] | None) -> Iterator[Violation]:
    if wall is not None and bag([fort.position for fort in wall]) != tuple(range(POSITIONS)):
        detail = (
            f"A round starts with {POSITIONS} forts, one at each of the positions "
            f"{span(0, POSITIONS - 1)}; list them all, or leave the wall out."
        )
        yield Rule.CLOCK.broken_at("/wall", detail)


def _capture_faults(counts: dict[str, int], number: int) -> Iterator[Violation]:
    later = "give a later round" if number < ROUNDS else None
    fought_over = POSITIONS * (number - 1)
    return too_many(Rule.CLOCK, f"captured forts in round {number}", fought_over, counts, later)


def _hand_faults(seat: int, hand: Cards | None, neutral: bool) -> Iterator[Violation]:
    if hand is None:
        return
    pointer = f"/clans/{seat}/hand"
    yield from excess(Rule.CARD_COUNT, "{} cards", CLAN_CARDS, {pointer: hand})
    owner, size = ("A neutral clan", 0) if neutral else ("A player", CARDS_DRAWN)
    if len(hand) != size:
        detail = (
            f"{owner} starts a round with {size} cards in hand, not {len(hand)}; "
            f"list {size}, or leave the hand out."
        )
        yield Rule.CLOCK.broken_at(pointer, detail)


def _legion_faults(state: State) -> Iterator[Violation]:
    for seat in powers.contenders(state):
        held = {f"/clans/{seat}/forts": powers.legion_forts(state.clans[seat])}
        what = "Legion forts in a clan that has not yet won"
        yield from too_many(Rule.LEGION, what, LEGION_FORTS_TO_WIN - 1, held)


COMPOSER = Composer(
    given=Given,
    compose=compose,
    example=Given(round=3, clans=(GivenClan(forts=(-3, -2)), GivenClan(forts=(7, 8)))),
)
