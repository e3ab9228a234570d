"""A bot's move, from its level, a seed and its seat's view."""

from typing import Literal, get_args

import msgspec

from iudex.bots import greedy, search
from iudex.bots.thinking import Thinking
from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream
from iudex.core.model.parts import View

Level = Literal["random", "greedy", "search"]
LEVELS: tuple[Level, ...] = get_args(Level)


def choose(rules: AnyRules, view: View, level: Level, seed: str) -> tuple[Action, int]:
    """One of the view's legal actions, and the steps of work that went into it."""
    assert view.seat is not None
    # Each position has a stream of its own, so that nothing is carried between decisions.
    stream = Stream(seed, f"bot/{view.seat}/{msgspec.json.encode(view.table).decode()}")
    if level == "random" or len(view.legal_actions) == 1:
        return stream.choice(view.legal_actions), 0
    thinking = Thinking(rules, view.table, view.seat, stream)
    action = greedy.choose(thinking) if level == "greedy" else search.choose(thinking)
    return action, thinking.steps
