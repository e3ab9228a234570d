"""Itemised scores of a game, at its end or as if it ended now."""

from typing import get_args

from msgspec.structs import asdict

from iudex.games.trajan import final_scoring
from iudex.games.trajan.components import CONSTRUCTION_FACES, TOKENS_PER_PLAYER
from iudex.games.trajan.final_scoring import Holdings
from iudex.games.trajan.state import PlayCategory, Seat, State
from iudex.kit.rules import Log, Score, Scored

_BEFORE_THE_END = dict.fromkeys(final_scoring.points(Holdings()), 0)
CATEGORIES: tuple[str, ...] = (*get_args(PlayCategory), *_BEFORE_THE_END)
TIE_BREAK = "election"


def scores(state: State) -> list[Score]:
    if not state.pending:
        return projected_scores(state)
    return [_score(seat, player, _BEFORE_THE_END) for seat, player in enumerate(state.seats)]


def projected_scores(state: State) -> list[Score]:
    result = [
        _score(seat, player, final_points(state, seat)) for seat, player in enumerate(state.seats)
    ]
    if not state.pending:
        # The discs still stand in the order of the last election.
        election = [disc.seat for disc in state.senate]
        ranks = final_scoring.ranks([score.points for score in result], election)
        for score, rank in zip(result, ranks, strict=True):
            score.rank = rank
    return result


def tie_break(state: State) -> str | None:
    points = [score.points for score in scores(state)]
    return TIE_BREAK if points.count(max(points)) > 1 else None


def score_the_end(state: State, log: Log) -> None:
    for seat in range(len(state.seats)):
        for category, points in final_points(state, seat).items():
            if points:
                log.append(Scored(seat, category, points))


def final_points(state: State, seat: int) -> dict[str, int]:
    return final_scoring.points(_holdings(state, seat))


def _holdings(state: State, seat: int) -> Holdings:
    player = state.seats[seat]
    in_provinces = len([land for land in state.provinces.values() if seat in land.legionnaires])
    in_camp = player.camp_workers + player.camp_legionnaires
    return Holdings(
        hand_cards=len(player.hand),
        camp_workers=player.camp_workers,
        camp_legionnaires=player.camp_legionnaires,
        unfinished_trajan_tiles=len(player.slots),
        # Quicker than a look at every site: the tokens that are nowhere else are there.
        site_workers=TOKENS_PER_PLAYER - player.supply - in_camp - in_provinces,
        province_legionnaires=in_provinces,
        construction=tuple([CONSTRUCTION_FACES[tile].type for tile in player.construction_tiles]),
        display=player.display,
        forum_tiles=player.forum_tiles,
        bonus_tiles=player.bonus_tiles,
    )


def _score(seat: int, player: Seat, final: dict[str, int]) -> Score:
    breakdown = asdict(player.points) | final
    return Score(seat, sum(breakdown.values()), breakdown, None)
