"""The seeded random games that the suite for every game examines."""

from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import msgspec
import pytest

import iudex
from iudex.core.engine import play
from iudex.games import GAMES
from tests.support.games import playout
from tests.support.particulars import particulars_of

MAX_ACTIONS = 3000


class Step(NamedTuple):
    before: Any
    action: Any
    after: Any
    events: list


class RandomGame:
    """It is played when a test first looks at it."""

    def __init__(self, rules, players, number, options):
        self.rules, self.game = rules, iudex.Game(rules)
        self.particulars = particulars_of(rules.id)
        self.players, self.options = players, options
        self.seed = f"{rules.id}-{players}-{number}"
        self.viewers = [*range(players), None]

    def start(self):
        """The setup, the first state and the events of the set-up."""
        options = msgspec.convert(self.options, self.rules.shapes.options)
        return play.start(self.rules, self.players, self.seed, options)

    @cached_property
    def steps(self):
        first = self.game.new(self.players, self.seed, self.options)
        steps = islice(playout(self.game, first, self.seed), MAX_ACTIONS)
        return [Step(*step) for step in steps]

    @property
    def states(self):
        return [self.steps[0].before, *(step.after for step in self.steps)]

    @cached_property
    def moments(self):
        """For each state, the events that led to it and each viewer's table."""
        logs = [self.start()[2], *(step.events for step in self.steps)]
        return [
            (events, {viewer: self.rules.table(state, viewer) for viewer in self.viewers})
            for events, state in zip(logs, self.states, strict=True)
        ]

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


def for_each_game(having=None):
    """Runs a test on each random game, or on those `having` one of the particulars."""
    games = [each for each in RANDOM_GAMES if not having or getattr(each.particulars, having)]
    return pytest.mark.parametrize("played", games, ids=lambda played: played.seed)
