"""Rules by name, and the two ways to break one: a refused action and a faulty state."""

import inspect
from enum import Enum
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from iudex.core.errors import Violation
from iudex.core.model.shapes import Record, SeatNumber
from iudex.text import drafts
from iudex.text.languages import ENGLISH
from iudex.text.sentences import bundle_of


def rule_key(rule_id: str) -> str:
    """The id of a rule's message. Fluent keeps the dot for attributes."""
    return f"rule-{rule_id.replace('.', '-')}"


class Rulebook(Enum):
    """The base of a list of rules that a set-up or a state can break, each a stable id.

    Their wording is in the folder `messages` beside the list's module.
    """

    @property
    def id(self) -> str:
        return str(self.value)

    def broken_at(self, pointer: str, detail: str | None = None) -> Violation:
        """A violation is for programmers, so it is English: `detail`, or the rule's own wording."""
        return Violation(pointer, detail or self.wording(), self.id)

    def wording(self) -> str:
        folder = Path(inspect.getfile(type(self))).parent / "messages"
        bundle, key = bundle_of(folder, ENGLISH), rule_key(self.id)
        unworded = drafts.spaced(self.id.replace(".", ": ")) + "."
        return drafts.finished(bundle.find(key, {}) or unworded, ())


class CommonRule(Rulebook):
    DEAL = "setup.deal"
    VIEW = "view.inconsistent"


class Refusal(Record, frozen=True):
    """Why an action is refused. Each rule has a class, whose fields are its `params`.

    Listing the legal actions throws most refusals away, so they hold facts and no words.
    """

    rule: ClassVar[str]

    @property
    def params(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self), type=dict[str, Any])


class GameOver(Refusal, frozen=True):
    rule = "turn.game_over"


class NotToAct(Refusal, frozen=True):
    """`waiting` are the seats that are asked."""

    rule = "turn.not_to_act"
    seat: SeatNumber
    waiting: tuple[SeatNumber, ...]


class WrongDecision(Refusal, frozen=True):
    """An action of this `type` is not among the `answers` to the seat's `decision`."""

    rule = "turn.wrong_decision"
    type: str
    decision: str
    answers: tuple[str, ...]


COMMON_REFUSALS: tuple[type[Refusal], ...] = (GameOver, NotToAct, WrongDecision)
