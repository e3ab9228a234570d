"""The start of a turn, from the few things that its author cares about.

Each module here looks after some kinds of piece: its `violations` say why what is given cannot be,
and its `lay` puts every piece of those kinds in its place, first the given ones and then the rest.
"""

from collections.abc import Iterator

from iudex.games.trajan import components as c
from iudex.games.trajan.compose import bonus_tiles, circles, forum, seaport, senate, tokens
from iudex.games.trajan.compose.given import Given, GivenSeat, GivenSeats, GivenTrays
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.setup import Deal, set_up
from iudex.games.trajan.state import Settings, Slot, State, Step
from iudex.kit.bags import span, too_many, unseen
from iudex.kit.questions import Composer, by_seat, refuse
from iudex.kit.rules import Dealer, Stream, Violation


def compose(players: int, seed: str, options: Settings, given: Given) -> State:
    seats = by_seat(given.seats, players, GivenSeat(), Rule.SEATS, "/seats")
    quarter = given.quarter or _first_fitting_quarter(given, seats)
    refuse(
        _clock_faults(given, players, options),
        senate.violations(given, players),
        circles.violations(seats),
        seaport.violations(seats),
        tokens.violations(given, seats),
        forum.violations(given, seats, quarter),
        bonus_tiles.violations(given, seats, quarter),
    )

    state = set_up(players, seed, options, Deal(), [])
    state.pending = (Step("sow", None),)
    state.quarter, state.time, state.turn = quarter, given.time or 0, given.turn or 0
    # A stream for each kind, so that a change to one kind leaves the others where they were.
    stream = Dealer("trajan/compose", seed).stream
    _lay_demands(state, given, stream("demands"))
    senate.lay(state, given)
    circles.lay(state, seats, stream("circles"))
    seaport.lay(state, given, seats, stream("cards"))
    tokens.lay(state, given, seats, stream("construction"))
    forum.lay(state, given, seats, stream("forum"))
    bonus_tiles.lay(state, seats, stream("bonus"))
    return state


def _first_fitting_quarter(given: Given, seats: GivenSeats) -> int:
    """Where none fits it is the last of the nearest, which has the widest limits to tell of."""

    def misfit(quarter: int) -> tuple[bool, bool, bool, int]:
        by_bonus = any(bonus_tiles.violations(given, seats, quarter))
        by_forum = any(forum.violations(given, seats, quarter))
        order = -quarter if by_bonus or by_forum else quarter
        return by_bonus, by_forum, not bonus_tiles.go_round(seats, quarter), order

    return min(range(1, c.QUARTERS + 1), key=misfit)


def _clock_faults(given: Given, players: int, options: Settings) -> Iterator[Violation]:
    if (given.turn or 0) >= players:
        detail = f"There is no seat {given.turn}; give a turn from {span(0, players - 1)}."
        yield Rule.SEATS.broken_at("/turn", detail)
    if (given.time or 0) >= options.lap_length:
        detail = (
            f"A turn starts at a time from {span(0, options.lap_length - 1)}, not {given.time}; "
            "give an earlier time, or a longer lap_length in the options."
        )
        yield Rule.CLOCK.broken_at("/time", detail)
    shown = {"/demands": len(given.demands or ())}
    yield from too_many(Rule.CLOCK, "demands", c.DEMANDS_PER_QUARTER, shown)


def _lay_demands(state: State, given: Given, stream: Stream) -> None:
    state.demands = given.demands or ()
    rest = stream.shuffled(unseen(c.ALL_DEMANDS, state.demands))
    settled = c.DEMANDS_PER_QUARTER * (state.quarter - 1)
    state.out_demands, state.demand_pile = rest[:settled], rest[settled:]


COMPOSER = Composer(
    given=Given,
    compose=compose,
    example=Given(
        quarter=4,
        demands=("bread", "games"),
        seats=(
            GivenSeat(
                trays=GivenTrays(seaport=("blue",), forum=("blue",)),
                slots=(Slot("forum", "points:blue-blue"),),
                hand=("wine", "wine", "wine"),
            ),
        ),
    ),
)
