"""Trying actions on sampled states, and counting the work that it takes."""

from collections.abc import Callable
from typing import Any, Generic

from iudex.core.definition.rules import Rules, S
from iudex.core.engine import play
from iudex.core.model.actions import Action, PendingDecision
from iudex.core.model.chance import Stream

# Work is counted in steps, not by a clock, so that a bot plays alike on every machine. Listing
# one action is a step, and so is causing one event; these cost about as much as so many of them.
VIEW_STEPS = 40
SAMPLE_STEPS = 60
ACTION_STEPS = 3
SHORTLIST_STEPS = 3
JUDGING_STEPS_A_SEAT = 6


class Thinking(Generic[S]):
    """One seat's thoughts on one decision. It has the seat's table, and never the true state."""

    def __init__(self, rules: Rules[S, Any], table: object, seat: int, stream: Stream) -> None:
        self.rules = rules
        self.seat = seat
        self.steps = 0
        self._table = table
        self._stream = stream
        self._judge: Callable[[S, int], float]

    def sample(self) -> S:
        """A state that may lie behind the table. From now on, states are judged as following it."""
        self.steps += SAMPLE_STEPS
        state = self.rules.sample(self._table, self.seat, self._stream)
        self.rules.strategy.guess(state, self.seat, self._stream)
        self._judge = self.rules.strategy.judge(state)
        return state

    def worth(self, state: S, seat: int) -> float:
        self.steps += JUDGING_STEPS_A_SEAT * self.rules.players(state)
        return self._judge(state, seat)

    def question(self, state: S, seat: int) -> PendingDecision | None:
        return next((asked for asked in self.rules.to_act(state) if asked.seat == seat), None)

    def shortlist(self, state: S, seat: int) -> list[Action]:
        def legal() -> list[Action]:
            actions = play.legal_actions(self.rules, state, seat)
            self.steps += len(actions)
            return actions

        self.steps += SHORTLIST_STEPS
        return list(self.rules.strategy.shortlist(state, seat, legal))

    def after(self, state: S, action: Action) -> S:
        state = self.rules.copy(state)
        self.steps += ACTION_STEPS + len(play.step(self.rules, state, action))
        return state
