"""Rules by name, and the two ways to break one: a refused action and a faulty state."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from iudex.core.errors import Fault


class Rulebook(Enum):
    """The base of a list of rules, each a stable id and its wording."""

    def __init__(self, rule_id: str, wording: str) -> None:
        self.id = rule_id
        self.wording = wording

    def because(self, explain: Callable[[], str]) -> "Refusal":
        return Refusal(self, explain)

    def broken_at(self, pointer: str, detail: str | None = None) -> Fault:
        return Fault(pointer, detail or self.wording, self.id)


class Refusal(NamedTuple):
    rule: Rulebook
    # Lazy, since listing the legal actions throws refusals away unread.
    explain: Callable[[], str]


class CommonRule(Rulebook):
    GAME_OVER = "turn.game_over", "No action follows the end of the game."
    NOT_TO_ACT = "turn.not_to_act", "A seat acts only when it is asked a decision."
    WRONG_DECISION = "turn.wrong_decision", "An action answers the decision that is asked."
    DEAL = "setup.deal", "A deal lists only pieces that its pile has."
    VIEW = "view.inconsistent", "A view's table shows what its seat would see of some valid state."
