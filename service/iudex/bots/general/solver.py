"""Solving a small game for two, in which nothing is hidden or left to chance."""

from collections.abc import Sequence
from typing import Generic

import msgspec

from iudex.bots.context import OutOfSteps, SearchContext
from iudex.bots.general.rollout import MAX_ACTIONS, result
from iudex.core.definition.rules import S
from iudex.core.model.actions import Action

# The whole of tic-tac-toe fits into this, so there the bot never has to guess.
MAX_STEPS = 60_000
# If so many samples are all alike, the table is taken to show the whole state.
SAMPLES = 12
_WIN, _DRAW = 1, 0


def best_actions(context: SearchContext[S], actions: Sequence[Action]) -> Sequence[Action] | None:
    """Those with the best result against a perfect rival, or None if that cannot be worked out."""
    state = context.sample()
    if context.rules.players(state) != 2 or any(context.sample() != state for _ in range(SAMPLES)):
        return None
    solver = _Solver(context)
    try:
        for goal in (_WIN, _DRAW):
            if best := [a for a in actions if solver.reaches(goal, context.after(state, a), 1)]:
                return best
    except OutOfSteps:
        return None
    return actions


class _Solver(Generic[S]):
    def __init__(self, context: SearchContext[S]) -> None:
        self._context = context
        self._known: dict[tuple[int, bytes], bool] = {}

    def reaches(self, goal: int, state: S, depth: int) -> bool:
        """Whether the seat can force at least that result, whatever its rival does."""
        context = self._context
        key = goal, msgspec.json.encode(state)
        if key in self._known:
            return self._known[key]
        to_act = context.rules.to_act(state)
        if not to_act:
            return result(context.rules.scores(state), context.seat) >= goal
        # Where both choose at once, neither can answer the other's choice.
        if context.steps > MAX_STEPS or depth > MAX_ACTIONS or len(to_act) > 1:
            raise OutOfSteps
        seat = to_act[0].seat
        outcomes = (
            self.reaches(goal, context.after(state, action), depth + 1)
            for action in context.legal_actions(state, seat)
        )
        self._known[key] = any(outcomes) if seat == context.seat else all(outcomes)
        return self._known[key]
