"""Seeded random games of every game, for the tests that `iudex.testing` cannot make."""

from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import pytest

import iudex
from iudex.games import BUILT_IN, GAMES
from iudex.testing.playthrough import Playthrough
from tests.support.particulars import particulars_of


class Step(NamedTuple):
    before: Any
    action: Any
    after: Any
    events: list


class RandomGame(Playthrough):
    """It is played when a test first looks at its steps."""

    def __init__(self, rules, players, number, options):
        super().__init__(iudex.Game(rules), players, f"{rules.id}-{players}-{number}", options)
        self.particulars = particulars_of(rules.id)
        # One short game of each kind is enough for the quick run.
        is_quick = (players, number) == (max(2, rules.player_counts[0]), 1)
        self.marks = () if is_quick else pytest.mark.slow

    @cached_property
    def steps(self):
        self.play()
        return [Step(a.state, a.action, b.state, b.events) for a, b in pairwise(self.moments)]

    @property
    def states(self):
        return [self.steps[0].before, *(step.after for step in self.steps)]

    def steps_and_viewers(self):
        """Each step with one viewer, all of whom take their turns."""
        for index, step in enumerate(self.steps):
            yield step, self.viewers[index % len(self.viewers)]

    def answer(self, state, action):
        """The next state, or the rule, sentence and params of the refusal."""
        try:
            return self.game.apply(state, action)[0]
        except iudex.IllegalAction as refusal:
            return refusal.rule, refusal.detail, refusal.params

    def knowledge(self, state, viewer, events=()):
        """All that a viewer is told: its view, and the text of the view and of its events."""
        view = self.game.view(state, viewer, events)
        return iudex.to_json([view, *map(self.game.describe, [view, *view.events])])


def random_games(rules):
    return [
        RandomGame(rules, players, number, options)
        for players in rules.player_counts
        for number, options in enumerate([{}, *particulars_of(rules.id).options(players)])
    ]


RANDOM_GAMES = [played for rules in GAMES.values() for played in random_games(rules)]


def for_each_game(having=None, built_in=False):
    """Runs a test on each random game, or on those `having` one of the particulars."""
    games = [each for each in RANDOM_GAMES if not having or getattr(each.particulars, having)]
    games = [each for each in games if each.game.id in BUILT_IN or not built_in]
    cases = [pytest.param(each, id=each.seed, marks=each.marks) for each in games]
    return pytest.mark.parametrize("played", cases)
