"""Letting a bot play some seats, within a fixed amount of work."""

from collections.abc import Collection
from typing import Any

from iudex.bots.context import VIEW_STEPS
from iudex.bots.custom import CustomBot
from iudex.bots.levels import Level, choose
from iudex.core.definition.rules import Rules, S
from iudex.core.engine import play
from iudex.core.model.actions import Action
from iudex.core.model.events import Log
from iudex.core.viewing import views

DEFAULT_LEVEL: Level = "greedy"
MAX_ACTIONS = 5000
# A call begins no decision after this much work.
STEPS_A_CALL = 30_000


def autoplay(
    rules: Rules[S, Any],
    state: S,
    seats: Collection[int],
    level: Level | CustomBot,
    seed: str,
    limit: int,
) -> tuple[S, list[Action], Log]:
    """The state reached, the actions played and their events. `state` is left as it is."""
    state = rules.copy(state)
    actions: list[Action] = []
    log: Log = []
    steps = 0
    while len(actions) < limit and steps < STEPS_A_CALL:
        seat = next((q.seat for q in rules.to_act(state) if q.seat in seats), None)
        if seat is None:
            break
        view = views.view(rules, state, seat)
        action, searched = choose(rules, view, level, seed)
        steps += VIEW_STEPS + len(view.legal_actions) + searched
        actions.append(action)
        log += play.step(rules, state, action)
    return state, actions, log
