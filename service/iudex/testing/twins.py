"""Twins: games that differ from a playthrough in one draw of chance, or in one action.

The game's own set-up and moves make them, so they need no sampler, and do not trust one.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from iudex.core.model.chance import Stream
from iudex.core.model.events import ActedInSecret
from iudex.testing.playthrough import Moment, Playthrough

# A larger draw is a key for later chance. Changing it would change everything at once.
MAX_BOUND = 2**32
# Twins are played on for so many times the length of the game, all together.
EFFORT = 5
# Every other twin is left after so many actions, so that many get their turn.
SHORT_RUN = 8

Cause = Literal["chance", "secret action", "open action"]


class Twin(NamedTuple):
    cause: Cause
    # From the one at which it parts from the real game. It takes the same actions while it can.
    moments: list[Moment]


def twins_of(played: Playthrough) -> Iterator[Twin]:
    stream, budget = played.stream("twins"), EFFORT * len(played.moments)
    for index, (cause, part) in enumerate(stream.shuffled(_partings(played, stream))):
        # After an open action all know how the games differ, so there is nothing to follow.
        length = 0 if cause == "open action" else SHORT_RUN if index % 2 else budget
        if moments := list(islice(_played_on(played, part), 1 + min(length, budget))):
            budget -= len(moments) - 1
            yield Twin(cause, moments)


def _played_on(played: Playthrough, part: Callable[[], Moment]) -> Iterator[Moment]:
    # A twin ends at an action that it refuses. It ends at a fault too, which no record would
    # reproduce, and which is therefore left to the playthroughs.
    with suppress(Exception):
        moment = part()
        for real in played.moments[moment.number :]:
            assert moment.views
            yield moment
            if not real.action or moment.state == real.state:
                return
            moment = moment.after(real.action)


def _partings(played: Playthrough, stream: Stream) -> Iterator[tuple[Cause, Callable[[], Moment]]]:
    for draw in stream.shuffled(_draws_of(played.start))[: len(played.moments)]:
        yield "chance", partial(_with_other_draw, played.start, draw, stream)
    for moment in played.moments:
        if not (action := moment.action):
            continue
        step = partial(moment.after, action)
        if draws := _draws_of(step):
            yield "chance", partial(_with_other_draw, step, stream.choice(draws), stream)
        if others := [a for a in moment.legal_actions if a.seat == action.seat and a != action]:
            secret = isinstance(played.moments[moment.number + 1].events[0], ActedInSecret)
            cause: Cause = "secret action" if secret else "open action"
            yield cause, partial(moment.after, stream.choice(others))


def _draws_of(step: Callable[[], Moment]) -> list[int]:
    """The places, in the order drawn, of those draws of a step that could fall otherwise."""
    bounds = _run(step, place=None, shift=0)[1]
    return [place for place, bound in enumerate(bounds) if 1 < bound <= MAX_BOUND]


def _with_other_draw(step: Callable[[], Moment], place: int, stream: Stream) -> Moment:
    return _run(step, place, stream.below(MAX_BOUND))[0]


def _run(step: Callable[[], Moment], place: int | None, shift: int) -> tuple[Moment, list[int]]:
    """The step, with the draw at `place` moved to another number; and the bound of each draw."""
    below = Stream.below
    bounds: list[int] = []

    def draw(stream: Stream, bound: int) -> int:
        number = below(stream, bound)
        if len(bounds) == place:
            number = (number + 1 + shift % (bound - 1)) % bound
        bounds.append(bound)
        return number

    Stream.below = draw  # type: ignore[method-assign,assignment]
    try:
        return step(), bounds
    finally:
        Stream.below = below  # type: ignore[method-assign]
