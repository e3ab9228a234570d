"""Games that differ from a random game in one small thing, which some seats may not know.

They are made by the rules' own set-up and moves, so they show leaks without trusting `sample`.
"""

import random
from itertools import count
from typing import Any, NamedTuple
from unittest.mock import patch

from iudex.core.engine import play
from iudex.core.model.chance import Stream


class Twin(NamedTuple):
    difference: str
    # How many actions of the real game lie before `state`, and the events that led to it.
    moment: int
    state: Any
    events: list
    # The viewers who have no right to know the difference as yet.
    unaware: set


def dealt_otherwise(played):
    """For each number that the set-up draws, in a random order, a game where just it differs."""
    draws = _start(played, changed=None)[1]
    for draw in random.Random(played.seed).sample(range(draws), draws):
        (_, state, events), _ = _start(played, draw)
        yield Twin(f"draw {draw} of the set-up", 0, state, events, set(played.viewers))


def answered_otherwise(played):
    """For each decision that had a choice, in a random order, a game with another answer."""
    chance, rules = random.Random(played.seed), played.rules
    for index, step in chance.sample(list(enumerate(played.steps)), len(played.steps)):
        seat = step.action.seat
        if others := [a for a in played.game.legal_actions(step.before, seat) if a != step.action]:
            other = chance.choice(others)
            state, events = played.game.apply(step.before, other)
            # An open answer that uncovers pieces may well differ in nothing but those pieces.
            uncovers = events[0].revealed or step.events[0].revealed
            if play.decision_of(rules, step.before, seat).secret or not uncovers:
                unaware = set(played.viewers) - {seat}
                yield Twin(f"{other} in place of {step.action}", index + 1, state, events, unaware)


def _start(played, changed):
    """The start if its draw number `changed` falls otherwise, and how many draws it made."""
    numbers, below = count(), Stream.below

    def draw(stream, bound):
        return (below(stream, bound) + (next(numbers) == changed)) % bound

    with patch.object(Stream, "below", draw):
        return played.start(), next(numbers)
