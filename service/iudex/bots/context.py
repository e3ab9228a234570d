"""Trying actions on sampled states, and counting the work that it takes."""

from typing import Any, Generic

from iudex.core.definition.rules import Rules, S
from iudex.core.engine import play
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream

# Work is counted in steps, not by a clock, so that a bot plays alike on every machine. Listing
# one action is a step, and so is causing one event; these cost about as much as so many of them.
VIEW_STEPS = 40
SAMPLE_STEPS = 60
ACTION_STEPS = 3


class OutOfSteps(Exception):
    """Leaves a search that has done as much work as it may."""


class SearchContext(Generic[S]):
    """One seat's work on one decision. It has the seat's table, and never the true state."""

    def __init__(self, rules: Rules[S, Any], table: object, seat: int, stream: Stream) -> None:
        self.rules = rules
        self.seat = seat
        self.stream = stream
        self.steps = 0
        self._table = table

    def sample(self) -> S:
        """A state that may lie behind the table."""
        self.steps += SAMPLE_STEPS
        return self.rules.require_sample()(self._table, self.seat, self.stream)

    def legal_actions(self, state: S, seat: int) -> list[Action]:
        actions = play.legal_actions(self.rules, state, seat)
        self.steps += len(actions)
        return actions

    def step(self, state: S, action: Action) -> None:
        """Applies an action in place."""
        self.steps += ACTION_STEPS + len(play.step(self.rules, state, action))

    def after(self, state: S, action: Action) -> S:
        state = self.rules.copy(state)
        self.step(state, action)
        return state
