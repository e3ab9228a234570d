"""The parts of a reply, each made only if it is wanted."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import msgspec

from iudex.api.requests.common import Wishes
from iudex.core.model.actions import Action
from iudex.core.model.events import Event
from iudex.core.model.parts import Hints, Setup, View
from iudex.core.viewing.views import Views
from iudex.referee import Game, State


class Outcome(NamedTuple):
    state: State
    log: Sequence[Event] = ()
    setup: Setup | None = None
    # Narrows the legal actions and hints to one seat.
    seat: int | None = None


def described(game: Game, wishes: Wishes, items: Sequence[Action | Event]) -> Any:
    if not wishes.describe:
        return items
    wording = wishes.wording(game)
    return [{**msgspec.to_builtins(item), "text": wording.text(item)} for item in items]


def finished(game: Game, wishes: Wishes, state: State, view: View) -> View:
    """A view with the text and hints that are wished. They come after its secrets have gone."""
    _finish(game, wishes, state, [view])
    return view


def _finish(game: Game, wishes: Wishes, state: State, views: Sequence[View]) -> None:
    if wishes.describe:
        # An open event is one object in all views, and a replay has thousands: word each once.
        events = {id(event): event for view in views for event in view.events}
        told = dict(zip(events, described(game, wishes, [*events.values()]), strict=True))
        for view in views:
            view.events = [told[id(event)] for event in view.events]
            view.legal_actions = described(game, wishes, view.legal_actions)
    for view in views:
        if wishes.hints and view.seat is not None:
            view.hints = game.hints(state, view.seat, wishes.language, wishes.names)


def _views(game: Game, wishes: Wishes, outcome: Outcome) -> Views:
    views = game.views(outcome.state, outcome.log)
    _finish(game, wishes, outcome.state, [*views.seats, views.spectator])
    return views


def _hints(game: Game, wishes: Wishes, outcome: Outcome) -> list[Hints]:
    return [
        game.hints(outcome.state, question.seat, wishes.language, wishes.names)
        for question in game.status(outcome.state).to_act
        if outcome.seat in (None, question.seat)
    ]


PARTS: dict[str, Callable[[Game, Wishes, Outcome], object]] = {
    "setup": lambda game, wishes, outcome: outcome.setup,
    "state": lambda game, wishes, outcome: outcome.state,
    "packed": lambda game, wishes, outcome: game.pack(outcome.state),
    "status": lambda game, wishes, outcome: game.status(outcome.state),
    "legal_actions": lambda game, wishes, outcome: described(
        game, wishes, game.legal_actions(outcome.state, outcome.seat)
    ),
    "scores": lambda game, wishes, outcome: game.scores(outcome.state),
    "projected_scores": lambda game, wishes, outcome: game.projected_scores(outcome.state),
    "events": lambda game, wishes, outcome: described(game, wishes, outcome.log),
    "views": _views,
    "hints": _hints,
}


def parts(game: Game, wishes: Wishes, outcome: Outcome, wanted: Collection[str]) -> dict[str, Any]:
    return {name: make(game, wishes, outcome) for name, make in PARTS.items() if name in wanted}
