"""Trying many lines of actions from one state."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from iudex.core.definition.rules import Rules, S
from iudex.core.engine import play
from iudex.core.errors import IllegalAction
from iudex.core.model.actions import Action
from iudex.core.model.events import Log


class Expansion(Struct):
    """Where a line leads. A refused one has its `problem`, no state and no events."""

    actions: tuple[Action, ...]
    state: Any
    events: Log
    problem: IllegalAction | None


def expand(
    rules: Rules[S, Any], state: S, lines: Sequence[tuple[Action, ...]]
) -> Iterator[Expansion]:
    """Each line is played only when its result is asked for. No lines mean each legal action."""
    for actions in lines or [(action,) for action in play.legal_actions(rules, state)]:
        try:
            result = Expansion(actions, *play.apply(rules, state, actions), None)
        except IllegalAction as refusal:
            result = Expansion(actions, None, [], refusal)
        yield result
