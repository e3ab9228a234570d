"""The military action."""

from iudex.core.bags import plus
from iudex.core.english import listed
from iudex.core.events import Log
from iudex.core.rulebook import Refusal
from iudex.core.rules import Move
from iudex.games.trajan import events, names, pieces
from iudex.games.trajan.actions import DeployLegionnaire, MoveLeader, RecruitLegionnaire
from iudex.games.trajan.components import (
    CAMP_BORDERS,
    PROVINCES,
    RIVAL_LEGIONNAIRE_POINTS,
    Province,
)
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import Land, State


def borders(place: Province | None) -> tuple[Province, ...]:
    return PROVINCES[place].borders if place else CAMP_BORDERS


def deployment_points(province: Province, rivals: int) -> int:
    return max(0, PROVINCES[province].points + rivals * RIVAL_LEGIONNAIRE_POINTS)


def _refuse_moving(state: State, action: MoveLeader) -> Refusal | None:
    here = state.seats[action.seat].leader
    if action.province in borders(here):
        return None

    def explain() -> str:
        there = names.province(action.province)
        why = " already" if here == action.province else f", which does not border {there}"
        near = listed(map(names.province, borders(here)))
        return f"Your leader is in {names.province(here)}{why}; it borders {near}."

    return Rule.NOT_ADJACENT.because(explain)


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
        return Rule.NO_LEGIONNAIRE.because(
            lambda: "You have no legionnaire in the camp; recruit one first."
        )
    if player.leader is None:
        return Rule.LEADER_IN_CAMP.because(
            lambda: (
                "Your leader is still in the camp; move it to "
                f"{listed(map(names.province, CAMP_BORDERS), 'or')} first."
            )
        )
    if action.seat in state.provinces[player.leader].legionnaires:
        return Rule.PROVINCE_HELD.because(
            lambda: (
                f"You have a legionnaire in {names.province(player.leader)} already; "
                "move your leader to a province without one."
            )
        )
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
)
DEPLOY_LEGIONNAIRE = Move(
    DeployLegionnaire, lambda state, seat: [DeployLegionnaire(seat)], _refuse_deploying, _deploy
)
