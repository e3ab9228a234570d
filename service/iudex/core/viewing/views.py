"""The one way from a state to what a seat may know, and the way back to a state that fits."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from iudex.core.definition.rules import AnyRules, Rules, S, T
from iudex.core.engine import play
from iudex.core.errors import ImpossibleState, Violation
from iudex.core.model.chance import Stream
from iudex.core.model.events import COMMON_EVENTS, EVERYONE, ActedInSecret, Event
from iudex.core.model.parts import View
from iudex.core.model.rulebook import CommonRule


class Views(Struct):
    """What each player may know, by seat, and what a spectator may."""

    seats: list[View]
    spectator: View


def view(rules: Rules[S, Any], state: S, seat: int | None, events: Sequence[Event] = ()) -> View:
    return _views(rules, state, [seat], events)[0]


def views(rules: Rules[S, Any], state: S, events: Sequence[Event] = ()) -> Views:
    *seats, spectator = _views(rules, state, [*range(rules.players(state)), None], events)
    return Views(seats, spectator)


def _views(
    rules: Rules[S, Any], state: S, viewers: Iterable[int | None], events: Sequence[Event]
) -> list[View]:
    status = play.status(rules, state)
    scores, projected_scores = rules.scores(state), rules.projected_scores(state)
    return [
        View(
            seat=seat,
            table=rules.table(state, seat),
            status=status,
            legal_actions=[] if seat is None else play.legal_actions(rules, state, seat),
            scores=scores,
            projected_scores=projected_scores,
            events=events_seen_by(rules, events, seat),
        )
        for seat in viewers
    ]


def events_seen_by(rules: AnyRules, events: Iterable[Event], seat: int | None) -> list[Event]:
    public, secret = _listed(rules)
    seen = []
    for event in events:
        if type(event) in public:
            seen.append(event)
        elif type(event) in secret:
            seen.append(event.seen_by(seat))
        else:
            name = type(event).__name__
            raise TypeError(f"{rules.id} logs {name} but does not list it; add it to its Shapes.")
    return seen


@cache
def _listed(rules: AnyRules) -> tuple[set[type[Event]], set[type[Event]]]:
    """A game's classes of events: those that everyone sees whole, and the others."""
    listed: set[type[Event]] = {*COMMON_EVENTS, ActedInSecret, *rules.shapes.events}
    public = {kind for kind in listed if kind.audience == EVERYONE}
    return public, listed - public


def sample(rules: Rules[S, T], table: T, seat: int | None, seed: str) -> S:
    """A valid state that shows `table` to `seat`. Violations point into the view."""
    state = rules.require_sample()(table, seat, Stream(seed, f"{rules.id}/sample"))
    rules.normalize(state)
    shown = msgspec.to_builtins(table)
    if violations := list(rules.violations(state)):
        raise ImpossibleState(violation.within(shown) for violation in violations).under("/table")
    if seat is not None and seat >= rules.players(state):
        detail = f"Seat {seat} is no player at this table, so it has no view."
        raise ImpossibleState([CommonRule.VIEW.broken_at("/seat", detail)])
    if violations := list(
        _differences(shown, msgspec.to_builtins(rules.table(state, seat)), "/table")
    ):
        raise ImpossibleState(violations)
    return state


def _differences(shown: Any, true: Any, pointer: str) -> Iterator[Violation]:
    if _any_order(shown) == _any_order(true):
        return
    if isinstance(shown, dict) and isinstance(true, dict):
        for name in true:
            yield from _differences(shown[name], true[name], f"{pointer}/{name}")
    elif shown and true and isinstance(true, list | tuple) and len(shown) == len(true):
        for index, pair in enumerate(zip(shown, true, strict=True)):
            yield from _differences(*pair, f"{pointer}/{index}")
    else:
        yield CommonRule.VIEW.broken_at(
            pointer, "This does not agree with the rest of the table, as this seat would see it."
        )


def _any_order(value: Any) -> Any:
    """Evens out what clients may vary. Where order matters, a sample has copied it exactly."""
    if isinstance(value, dict):
        return {name: _any_order(field) for name, field in value.items()}
    if isinstance(value, list | tuple):
        return sorted(map(_any_order, value), key=repr) or None
    return value
