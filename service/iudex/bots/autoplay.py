"""Letting a bot play some seats, within a fixed amount of work."""

from collections.abc import Collection
from typing import Any, Literal, get_args

from iudex.core import play
from iudex.core.chance import Stream
from iudex.core.events import Log
from iudex.core.rules import Rules, S
from iudex.core.shapes import Action

Level = Literal["random", "greedy", "search"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "greedy"
MOST_ACTIONS = 5000


def autoplay(
    rules: Rules[S, Any], state: S, seats: Collection[int], level: Level, seed: str, limit: int
) -> tuple[S, list[Action], Log]:
    """The state reached, the actions played and their events. `state` is left as it is."""
    state = rules.copy(state)
    actions: list[Action] = []
    log: Log = []
    stream = Stream(seed, "bot")
    while len(actions) < limit:
        seat = next((q.seat for q in rules.to_act(state) if q.seat in seats), None)
        if seat is None:
            break
        actions.append(stream.choice(play.legal_actions(rules, state, seat)))
        log += play.step(rules, state, actions[-1])
    return state, actions, log
