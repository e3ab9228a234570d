"""Seating a trained policy as a bot."""

from collections.abc import Callable
from functools import partial
from typing import Any

from iudex.core.errors import InvalidRequest
from iudex.core.model.actions import Action
from iudex.core.model.parts import View
from iudex.envs.layout import Mask, Observation, layout_of
from iudex.envs.steps import Picker
from iudex.referee import Game, get_game

# From an observation and its mask to the number of an action.
Policy = Callable[[Observation, Mask], Any]


def policy_bot(game: str, policy: Policy) -> Callable[[View], Action]:
    """A function from a view to one of its legal actions. It asks `policy` for each step, with
    what the environments would show it."""
    return partial(_choose, get_game(game), policy)


def _choose(game: Game, policy: Policy, view: View) -> Action:
    if not isinstance(view, View) or not isinstance(view.table, game.rules.shapes.table):
        raise InvalidRequest.at("", f"This bot takes a view of {game.id}, as the library gives it.")
    if view.seat is None or not view.legal_actions:
        raise InvalidRequest.at("", "This view has no legal actions to choose from.")
    layout = layout_of(game.rules, len(view.scores))
    choice: Picker | Action = layout.picker(view.legal_actions)
    while isinstance(choice, Picker):
        observation = layout.observation(view.table, view.seat, choice.picked)
        choice = layout.pick(choice, policy(observation, layout.mask(choice.allowed)))
    return choice
