"""A search's context, with what the game's strategy knows."""

from collections.abc import Callable
from functools import partial

from iudex.bots.context import SearchContext
from iudex.core.definition.rules import S, Strategy
from iudex.core.model.actions import Action, PendingDecision

SHORTLIST_STEPS = 3
JUDGING_STEPS_A_SEAT = 6


class GuidedContext(SearchContext[S]):
    _judge: Callable[[S, int], float]

    @property
    def strategy(self) -> Strategy[S]:
        assert self.rules.strategy is not None
        return self.rules.strategy

    def sample(self) -> S:
        """From now on, states are judged as following this one."""
        state = super().sample()
        self.strategy.guess(state, self.seat, self.stream)
        self._judge = self.strategy.judge(state)
        return state

    def value(self, state: S, seat: int) -> float:
        self.steps += JUDGING_STEPS_A_SEAT * self.rules.players(state)
        return self._judge(state, seat)

    def pending(self, state: S, seat: int) -> PendingDecision | None:
        return next((asked for asked in self.rules.to_act(state) if asked.seat == seat), None)

    def shortlist(self, state: S, seat: int) -> list[Action]:
        self.steps += SHORTLIST_STEPS
        return list(self.strategy.shortlist(state, seat, partial(self.legal_actions, state, seat)))
