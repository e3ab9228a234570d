"""The military action."""

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import DeployLegionnaire, MoveLeader, RecruitLegionnaire
from iudex.games.trajan.components import (
    CAMP_BORDERS,
    PROVINCES,
    RIVAL_LEGIONNAIRE_POINTS,
    Province,
)
from iudex.games.trajan.state import Land, State
from iudex.kit import Refusal
from iudex.kit.bags import plus
from iudex.kit.rules import Log, Move


def borders(place: Province | None) -> tuple[Province, ...]:
    return PROVINCES[place].borders if place else CAMP_BORDERS


def deployment_points(province: Province, rivals: int) -> int:
    return max(0, PROVINCES[province].points + rivals * RIVAL_LEGIONNAIRE_POINTS)


def _refuse_moving(state: State, action: MoveLeader) -> Refusal | None:
    near = borders(state.seats[action.seat].leader)
    if action.province not in near:
        return refusals.NotAdjacent(action.province, near)
    return None


def _move_leader(state: State, action: MoveLeader, log: Log) -> None:
    player, land = state.seats[action.seat], state.provinces[action.province]
    log.append(events.LeaderMoved(action.seat, player.leader, action.province))
    player.leader = action.province
    if land.tile:
        player.forum_tiles = plus(player.forum_tiles, land.tile)
        state.provinces = state.provinces.having(action.province, Land(None, land.legionnaires))
        log.append(events.ForumTileTaken(action.seat, land.tile, action.province))


def _refuse_deploying(state: State, action: DeployLegionnaire) -> Refusal | None:
    player = state.seats[action.seat]
    if not player.camp_legionnaires:
        return refusals.NoLegionnaire()
    if player.leader is None:
        return refusals.LeaderInCamp(CAMP_BORDERS)
    if action.seat in state.provinces[player.leader].legionnaires:
        return refusals.ProvinceHeld(player.leader)
    return None


def _deploy(state: State, action: DeployLegionnaire, log: Log) -> None:
    player = state.seats[action.seat]
    assert player.leader is not None
    rivals = state.provinces[player.leader].legionnaires
    player.camp_legionnaires -= 1
    state.provinces = state.provinces.having(player.leader, Land(None, plus(rivals, action.seat)))
    log.append(events.LegionnaireDeployed(action.seat, player.leader, len(rivals)))
    pieces.score(
        state, action.seat, "provinces", deployment_points(player.leader, len(rivals)), log
    )


RECRUIT_LEGIONNAIRE: Move[State, RecruitLegionnaire] = Move(
    RecruitLegionnaire,
    lambda state, seat: [RecruitLegionnaire(seat)],
    pieces.refuse_recruiting,
    lambda state, action, log: pieces.recruit(state, action.seat, "legionnaire", 1, log),
)
MOVE_LEADER = Move(
    MoveLeader,
    lambda state, seat: [MoveLeader(seat, near) for near in borders(state.seats[seat].leader)],
    _refuse_moving,
    _move_leader,
    attempts=lambda state, seat: [MoveLeader(seat, province) for province in PROVINCES],
    exact=True,
)
DEPLOY_LEGIONNAIRE = Move(
    DeployLegionnaire, lambda state, seat: [DeployLegionnaire(seat)], _refuse_deploying, _deploy
)
