"""Itemised scores and ranks."""

from iudex.games.romans_go_home import powers
from iudex.games.romans_go_home.state import State
from iudex.kit.rules import Score

CATEGORIES = ("forts", "legion_forts")
TIE_BREAKS = ("most_forts", "best_fort")


def category(fort: int) -> str:
    return "legion_forts" if fort < 0 else "forts"


def scores(state: State) -> list[Score]:
    ranks = {} if state.pending else _ranks(state)
    result = []
    for seat, clan in enumerate(state.clans):
        breakdown = dict.fromkeys(CATEGORIES, 0)
        for fort in clan.forts:
            breakdown[category(fort)] += fort
        result.append(Score(seat, sum(clan.forts), breakdown, ranks.get(seat)))
    return result


def tie_break(state: State) -> str | None:
    best, *others = sorted(set(_standings(state).values()), reverse=True)
    if not others or others[0][:2] != best[:2]:
        return None
    return "best_fort" if others[0][:3] == best[:3] else "most_forts"


def _standings(state: State) -> dict[int, tuple[bool, int, int, tuple[int, ...]]]:
    by_legion = powers.legion_winner(state)
    return {
        seat: (seat == by_legion, sum(clan.forts), len(clan.forts), clan.forts[::-1])
        for seat, clan in enumerate(state.clans)
        if seat in powers.contenders(state)
    }


def _ranks(state: State) -> dict[int, int]:
    standing = _standings(state)
    return {
        seat: 1 + sum(other > own for other in standing.values()) for seat, own in standing.items()
    }
