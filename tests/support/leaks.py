"""Running the shared tests of leaks on changed rules, to show that they notice a seeded leak."""

from dataclasses import replace
from itertools import product

import iudex
from tests.games import test_every_game_leaks as suite
from tests.support.every_game import random_games


def failing_tests(rules):
    """The names of the tests that fail for `rules`, which need not be registered."""
    tests = {name: test for name, test in vars(suite).items() if name.startswith("test_")}
    # Views remember the audiences of a `Rules`, and the caller may have changed one since.
    rules, failing = replace(rules), set()
    for played, name in product(random_games(rules), tests):
        try:
            if name not in failing:
                tests[name](played)
        except (AssertionError, iudex.ImpossibleState):
            failing.add(name)
    return failing
