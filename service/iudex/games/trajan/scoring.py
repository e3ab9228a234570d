"""Itemised scores, and the final scoring."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement
from math import ceil
from typing import get_args

from msgspec.structs import asdict

from iudex.core.events import Log, Scored
from iudex.core.parts import Score
from iudex.games.trajan.components import BONUS_FACES, CONSTRUCTION_FACES, FREE_ACTION, SET_POINTS
from iudex.games.trajan.moves.construction import workers_of
from iudex.games.trajan.state import PlayCategory, Seat, State

_FINAL_SCORING: dict[str, Callable[[State, int], int]] = {
    "hand_cards": lambda state, seat: len(state.seats[seat].hand),
    "camp_workers": lambda state, seat: state.seats[seat].camp_workers,
    "camp_legionnaires": lambda state, seat: state.seats[seat].camp_legionnaires,
    "unfinished_trajan_tiles": lambda state, seat: len(state.seats[seat].slots),
    "construction_sets": lambda state, seat: _construction_sets(state.seats[seat]),
    "bonus_tiles": lambda state, seat: _bonus_tiles(state, seat),
}
_BEFORE_THE_END = dict.fromkeys(_FINAL_SCORING, 0)
CATEGORIES: tuple[str, ...] = (*get_args(PlayCategory), *_BEFORE_THE_END)


def scores(state: State) -> list[Score]:
    if not state.pending:
        return projected_scores(state)
    return [_score(seat, player, _BEFORE_THE_END) for seat, player in enumerate(state.seats)]


def projected_scores(state: State) -> list[Score]:
    result = [
        _score(seat, player, final_points(state, seat)) for seat, player in enumerate(state.seats)
    ]
    if not state.pending:
        # The discs still stand in the order of the last election, which breaks ties.
        by_election = [result[disc.seat] for disc in state.senate]
        for rank, score in enumerate(sorted(by_election, key=lambda s: -s.points), start=1):
            score.rank = rank
    return result


def score_the_end(state: State, log: Log) -> None:
    for seat in range(len(state.seats)):
        for category, points in final_points(state, seat).items():
            if points:
                log.append(Scored(seat, category, points))


def final_points(state: State, seat: int) -> dict[str, int]:
    return {category: count(state, seat) for category, count in _FINAL_SCORING.items()}


def _score(seat: int, player: Seat, final: dict[str, int]) -> Score:
    breakdown = asdict(player.points) | final
    return Score(seat, sum(breakdown.values()), breakdown, None)


def _construction_sets(player: Seat) -> int:
    wildcards = player.forum_tiles.count("wild_construction")
    if len(player.construction_tiles) + wildcards < min(SET_POINTS):
        return 0
    types = [CONSTRUCTION_FACES[tile].type for tile in player.construction_tiles]
    return max(
        sum(
            SET_POINTS.get(min(count, max(SET_POINTS)), 0)
            for count in Counter([*types, *wild]).values()
        )
        for wild in combinations_with_replacement(FREE_ACTION, wildcards)
    )


def _bonus_tiles(state: State, seat: int) -> int:
    player = state.seats[seat]
    total: float = 0
    per_card: list[float] = [0]
    unserved: list[float] = []
    for bonus in player.bonus_tiles:
        face = BONUS_FACES[bonus.tile]
        points = face.points(bonus.side)
        match face.counts:
            case "displayed_cards":
                total += points * sum(map(player.display.count, face.goods or ()))
                per_card.append(points)
            case "holding_forum_tile" if face.tile in player.forum_tiles:
                total += points
            case "holding_forum_tile":
                unserved.append(points)
            case "workers_on_sites":
                total += points * len(workers_of(state.sites, seat))
            case "legionnaires_in_provinces":
                total += points * sum(
                    seat in land.legionnaires for land in state.provinces.values()
                )
            case "yellow_bonus_tiles":
                total += points * sum(held.side == "yellow" for held in player.bonus_tiles)
    total += max(per_card) * player.forum_tiles.count("wild_commodity")
    total += sum(sorted(unserved, reverse=True)[: player.forum_tiles.count("wild_demand")])
    # Only the grey workers tile gives half points.
    return ceil(total)
