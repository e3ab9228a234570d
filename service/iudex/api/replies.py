"""The parts of a reply, each made only if it is wanted."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from iudex.core import hints, narration, play, views
from iudex.core.actions import Action
from iudex.core.events import Event
from iudex.core.parts import Hints, Setup, View
from iudex.core.rules import AnyRules

# Of a request, only `describe` and `hints` matter here.
Wishes = Mapping[str, Any]


class Outcome(NamedTuple):
    state: Any
    log: Sequence[Event] = ()
    setup: Setup | None = None
    # Narrows the legal actions and hints to one seat.
    seat: int | None = None


def actions(rules: AnyRules, wishes: Wishes, listed: Sequence[Action]) -> Any:
    if not wishes.get("describe"):
        return listed
    return [_with_text(action, rules.describe_action(action)) for action in listed]


def _events(rules: AnyRules, wishes: Wishes, log: Sequence[Event]) -> Any:
    if not wishes.get("describe"):
        return log
    return [_with_text(event, narration.describe_event(rules, event)) for event in log]


def _with_text(item: Action | Event, text: str) -> dict[str, Any]:
    return {**msgspec.to_builtins(item), "text": text}


def view(rules: AnyRules, wishes: Wishes, outcome: Outcome, seat: int | None) -> View:
    seen = views.view(rules, outcome.state, seat, outcome.log)
    # Text and hints are made from the view, once its secrets are gone.
    seen.legal_actions = actions(rules, wishes, seen.legal_actions)
    seen.events = _events(rules, wishes, seen.events)
    if wishes.get("hints") and seat is not None:
        seen.hints = hints.hints(rules, seen.table, seat)
    return seen


def _views(rules: AnyRules, wishes: Wishes, outcome: Outcome) -> dict[str, Any]:
    seats = range(rules.players(outcome.state))
    return {
        "seats": [view(rules, wishes, outcome, seat) for seat in seats],
        "spectator": view(rules, wishes, outcome, None),
    }


def _hints(rules: AnyRules, wishes: Wishes, outcome: Outcome) -> list[Hints]:
    return [
        hints.hints(rules, rules.table(outcome.state, question.seat), question.seat)
        for question in rules.to_act(outcome.state)
        if outcome.seat in (None, question.seat)
    ]


PARTS: dict[str, Callable[[AnyRules, Wishes, Outcome], object]] = {
    "setup": lambda rules, wishes, outcome: outcome.setup,
    "state": lambda rules, wishes, outcome: outcome.state,
    "status": lambda rules, wishes, outcome: play.status(rules, outcome.state),
    "legal_actions": lambda rules, wishes, outcome: actions(
        rules, wishes, play.legal_actions(rules, outcome.state, outcome.seat)
    ),
    "scores": lambda rules, wishes, outcome: rules.scores(outcome.state),
    "projected_scores": lambda rules, wishes, outcome: rules.projected_scores(outcome.state),
    "events": lambda rules, wishes, outcome: _events(rules, wishes, outcome.log),
    "views": _views,
    "hints": _hints,
}


def parts(
    rules: AnyRules, wishes: Wishes, outcome: Outcome, wanted: Collection[str]
) -> dict[str, Any]:
    return {name: make(rules, wishes, outcome) for name, make in PARTS.items() if name in wanted}
