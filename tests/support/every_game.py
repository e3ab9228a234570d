"""The seeded random games that the suite for every game examines."""

from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import pytest

import iudex
from tests.support.games import TABLES, playout
from tests.support.particulars import PARTICULARS, Particulars

MOST_ACTIONS = 3000


class Step(NamedTuple):
    before: Any
    action: Any
    after: Any
    events: list


class RandomGame:
    """It is played when a test first looks at it."""

    def __init__(self, game_id, players, number, options):
        self.game = iudex.get_game(game_id)
        self.particulars = PARTICULARS.get(game_id, Particulars())
        self.players, self.options = players, options
        self.seed = f"{game_id}-{players}-{number}"
        self.viewers = [*range(players), None]

    @cached_property
    def steps(self):
        first = self.game.new(self.players, self.seed, self.options)
        steps = islice(playout(self.game, first, self.seed), MOST_ACTIONS)
        return [Step(*step) for step in steps]

    @property
    def states(self):
        return [self.steps[0].before, *(step.after for step in self.steps)]

    def steps_and_viewers(self):
        """Each step with one viewer, all of whom take their turns."""
        for index, step in enumerate(self.steps):
            yield step, self.viewers[index % len(self.viewers)]

    def answer(self, state, action):
        """The next state, or the rule and sentence of the refusal."""
        try:
            return self.game.apply(state, action)[0]
        except iudex.IllegalAction as refusal:
            return refusal.rule, refusal.detail

    def knowledge(self, state, viewer, events=()):
        """All that a viewer is told: its view, and the text of the view and of its events."""
        view = self.game.view(state, viewer, events)
        return iudex.to_json([view, *map(self.game.describe, [view, *view.events])])


RANDOM_GAMES = [
    RandomGame(game_id, players, number, options)
    for game_id, players in TABLES
    for number, options in enumerate(
        [{}, *PARTICULARS.get(game_id, Particulars()).options(players)]
    )
]


def for_each_game(having=None):
    """Runs a test on each random game, or on those `having` one of the particulars."""
    games = [each for each in RANDOM_GAMES if not having or getattr(each.particulars, having)]
    return pytest.mark.parametrize("played", games, ids=lambda played: played.seed)
