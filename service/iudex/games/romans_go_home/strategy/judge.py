"""How good a position is, and what each fort is worth. Much turns on the race for Legion forts."""

from functools import lru_cache
from math import fsum

from iudex.games.romans_go_home import powers, scoring
from iudex.games.romans_go_home.components import LEGION_FORTS_TO_WIN
from iudex.games.romans_go_home.state import State
from iudex.kit.bags import replaced

# The lead in points that wins three games in four, for each fort that is still to be fought over.
LEAD_A_FORT = 0.8
# The points that a sure Legion win is worth.
LEGION_WIN = 20


def worth(state: State, seat: int) -> float:
    """Roughly a seat's chance to win, less its chance to lose."""
    points = [sum(state.clans[each].forts) for each in powers.contenders(state)]
    lead = points.pop(seat) - max(points)
    if not state.pending:
        won = scoring.scores(state)[seat].rank == 1
        return (1 if won else -1) + lead / 1000
    chances = _race(*_legion_forts(state))
    doubt = LEAD_A_FORT * (len(state.wall) + len(state.fort_pile))
    return _edge(chances, seat) + (1 - fsum(chances)) * lead / (abs(lead) + doubt)


def prizes(state: State, seat: int) -> list[float]:
    """What it is worth to a seat, in points, to capture each fort of the wall."""
    values = [fort.value for fort in state.wall]
    legion = _legion_prize(*_legion_forts(state), seat) if min(values) < 0 else 0
    return [value + legion * (value < 0) for value in values]


def _legion_forts(state: State) -> tuple[tuple[int, ...], int, int]:
    """How many each contender holds, how many are left, and how many clans fight for them."""
    held = tuple([powers.legion_forts(state.clans[each]) for each in powers.contenders(state)])
    left = [value for value in (*state.fort_pile, *[f.value for f in state.wall]) if value < 0]
    return held, len(left), len(state.clans)


@lru_cache(maxsize=2048)
def _legion_prize(held: tuple[int, ...], left: int, clans: int, seat: int) -> float:
    edges = [_edge(chances, seat) for chances in _after_each_capture(held, left, clans)]
    own = edges.pop(seat)
    # Half the swing, as a fort's value is half the swing in points.
    return LEGION_WIN * (own - fsum(edges) / len(edges)) / 2


@lru_cache(maxsize=8192)
def _race(held: tuple[int, ...], left: int, clans: int) -> tuple[float, ...]:
    """Each contender's chance of a Legion win, if any clan is as likely to capture as another."""
    if not left or LEGION_FORTS_TO_WIN in held:
        return tuple(count == LEGION_FORTS_TO_WIN for count in held)
    outcomes = _after_each_capture(held, left, clans)
    return tuple(fsum(chances) / clans for chances in zip(*outcomes, strict=True))


def _after_each_capture(held: tuple[int, ...], left: int, clans: int) -> list[tuple[float, ...]]:
    return [
        _race(replaced(held, seat, held[seat] + 1) if seat < len(held) else held, left - 1, clans)
        for seat in range(clans)
    ]


def _edge(chances: tuple[float, ...], seat: int) -> float:
    return 2 * chances[seat] - fsum(chances)
