"""How good a position is: a seat's points and prospects, less those of its rivals."""

from itertools import chain, product
from math import fsum
from typing import NamedTuple

from iudex.games.trajan import components as c
from iudex.games.trajan import quarter_end, scoring
from iudex.games.trajan.moves.senate import space_of
from iudex.games.trajan.state import Demands, Seat, State
from iudex.games.trajan.strategy import assets
from iudex.kit.bags import bag, minus, unseen

ROUNDS_PER_QUARTER = c.DEMANDS_PER_QUARTER + 1
MARKERS_PER_TURN = 2.5
# With fewer turns to come than this, pieces are less and less likely to be used.
TURNS_TO_USE_PIECES = 7
WIN = 10
PENDING_ACTION = 4
UNSEEN_CARD = 0.9
CONSULSHIP_A_SEAT = 2
# A disc that is further on scores more with each step, while there are turns to take them.
SENATE_MOMENTUM = 0.5
TURNS_TO_CLIMB = 4
# Left over for later quarters, by the number of them.
SPARE_DEMAND_TILES = (0, 2.6, 4.2, 5)
SPARE_WILD_DEMAND = 3.6
KEPT_TILES_A_QUARTER = (0, 3.2, 4.5, 4.8)


class Clock(NamedTuple):
    """What a seat can expect to have left."""

    turns_in_quarter: float
    turns_in_game: float
    later_quarters: int


class Judge:
    """Judges what follows from `start`, blind to the demands and cards revealed since."""

    def __init__(self, start: State) -> None:
        self._start = start
        self._provisions: dict[object, float] = {}

    def __call__(self, state: State, seat: int) -> float:
        if not state.pending:
            worths = [s.points + WIN * float(s.rank == 1) for s in scoring.scores(state)]
        else:
            clock = _clock(state)
            worths = [self._worth(state, each, clock) for each in range(len(state.seats))]
            for each, chance in _chances_of_election(state, clock):
                worths[each] += CONSULSHIP_A_SEAT * len(worths) * chance
            worths[state.turn] += PENDING_ACTION * sum(s.decision in c.TRAYS for s in state.pending)
        own = worths.pop(seat)
        return own - fsum(worths) / len(worths)

    def _worth(self, state: State, seat: int, clock: Clock) -> float:
        player = state.seats[seat]
        sets, tiles_left = assets.building(state.sites, seat, player.construction_tiles)
        prospects = (
            self._cards(state, seat)
            + assets.forum_tiles(player.forum_tiles, player.plus_two)
            + assets.bonus_tiles(player.bonus_tiles, player.forum_tiles)
            + assets.army(state, seat, player)
            + sets
            + tiles_left * assets.entry(assets.CAMP_WORKERS, player.camp_workers)
        )
        for slot in player.slots:
            markers = player.trays[slot.tray]
            # The final scoring has a point for it already.
            prospects += assets.trajan_tile(slot.tile, markers, clock.later_quarters + 1) - 1
        # From the last space there is no way on.
        space = space_of(state, seat) % (len(c.SENATE_TRACK) - 1)
        return (
            sum(player.points.values())
            + sum(scoring.final_points(state, seat).values())
            + prospects * min(1, clock.turns_in_game / TURNS_TO_USE_PIECES)
            + SENATE_MOMENTUM * space * min(1, clock.turns_in_quarter / TURNS_TO_CLIMB)
            + self._demands(state, player, clock)
        )

    def _cards(self, state: State, seat: int) -> float:
        player, start = state.seats[seat], self._start
        known = player.hand
        if len(state.deck) < len(start.deck):
            taken = unseen(chain(*start.discards.values()), chain(*state.discards.values()))
            known = minus(known, *unseen(known, [*start.seats[seat].hand, *taken]))
        unknown = len(player.hand) - len(known)
        return assets.cards(known, player.bonus_tiles) + UNSEEN_CARD * unknown

    def _demands(self, state: State, player: Seat, clock: Clock) -> float:
        # Once a quarter's demands are settled, the next quarter's are the ones to provide for.
        settled = state.quarter_settled
        later = clock.later_quarters - settled
        if later < 0:
            return 0
        known = () if settled or state.quarter > self._start.quarter else self._start.demands
        key = player.kept_tiles, player.forum_tiles, known, later
        if key not in self._provisions:
            self._provisions[key] = _provision(player, known, later)
        return self._provisions[key]


def _clock(state: State) -> Clock:
    lap, later = state.options.lap_length, c.QUARTERS - state.quarter
    steps = (
        0 if state.quarter_settled else ROUNDS_PER_QUARTER - len(state.demands)
    ) * lap - state.time
    per_turn = MARKERS_PER_TURN * len(state.seats)
    in_game = steps + later * ROUNDS_PER_QUARTER * lap
    return Clock(max(0, steps) / per_turn, max(0, in_game) / per_turn, later)


def _chances_of_election(state: State, clock: Clock) -> list[tuple[int, float]]:
    """For each seat, the share of its rivals that it is likely to beat."""
    order = quarter_end.election(state)
    doubt = 0.5 + 2 * clock.turns_in_quarter
    beaten = [0.0] * len(order)
    for place, ahead in enumerate(order):
        for other in range(place + 1, len(order)):
            chance = min(1, 0.5 + (ahead.votes - order[other].votes + 0.5) / (2 * doubt))
            beaten[place] += chance
            beaten[other] += 1 - chance
    return [(tally.seat, beaten[place] / (len(order) - 1)) for place, tally in enumerate(order)]


def _provision(player: Seat, known: Demands, later_quarters: int) -> float:
    """The mean penalty of the next demands, and the worth of what is left for later ones."""
    outcomes = []
    for rest, chance in _draws(c.DEMANDS_PER_QUARTER - len(known)):
        _, spent, unmet = quarter_end.meet_demands(player, known + rest)
        outcome: float = c.UNMET_DEMAND_POINTS[len(unmet)]
        if later_quarters:
            held = player.forum_tiles
            outcome += SPARE_WILD_DEMAND * (held.count("wild_demand") - spent.count("wild_demand"))
            for demand in c.DEMANDS:
                outcome += assets.entry(
                    SPARE_DEMAND_TILES, held.count(demand) - spent.count(demand)
                )
        outcomes.append(outcome * chance)
    kept = [c.TRAJAN_FACES[tile].effect for tile in player.kept_tiles]
    lasting = fsum(assets.entry(KEPT_TILES_A_QUARTER, kept.count(demand)) for demand in c.DEMANDS)
    # Each later quarter counts as unmet until it comes, so that its coming changes nothing.
    return fsum(outcomes) + later_quarters * (lasting + c.UNMET_DEMAND_POINTS[-1])


@assets.remembered
def _draws(count: int) -> list[tuple[Demands, float]]:
    """Each bag of so many demands, and roughly its chance."""
    bags = [bag(drawn) for drawn in product(c.DEMANDS, repeat=count)]
    return [(drawn, bags.count(drawn) / len(bags)) for drawn in dict.fromkeys(bags)]
