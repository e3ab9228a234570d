"""The parts of a reply, each made only if it is wanted. `options` is the request that asks."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from flask import Response

from iudex.api.extensions import snapshots
from iudex.api.validation import Body
from iudex.core.model.actions import Action
from iudex.core.model.events import Event
from iudex.core.model.parts import Hints, Setup, View
from iudex.core.translator import Translator
from iudex.core.viewing.views import Views
from iudex.referee import Game, Names, State
from iudex.text.languages import ENGLISH

JSON = "application/json"
TEXT = "text/plain"
AFTER_ACTING = ("status", "legal_actions", "scores", "events")


class Outcome(NamedTuple):
    state: State
    log: Sequence[Event] = ()
    setup: Setup | None = None
    # Narrows the legal actions and hints to one seat.
    seat: int | None = None


def json_response(document: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, content_type=JSON)


def reply(game: Game, options: Body, outcome: Outcome, default: Collection[str]) -> dict[str, Any]:
    """The parts that the request names in `include`, or else the `default` ones."""
    wanted = options.get("include") or default
    if options.get("hints") and "views" not in wanted:
        wanted = (*wanted, "hints")
    made = parts(game, options, outcome, wanted)
    # Stored last, so that a request which fails has changed nothing.
    if "snapshot" in wanted:
        made |= snapshots.save(outcome.state)
    return made


def after_acting(body: Body) -> tuple[str, ...]:
    """The default parts, which give the next state in the form in which this one came."""
    if "snapshot" in body:
        return "state", "snapshot", *AFTER_ACTING
    return "packed" if "packed" in body else "state", *AFTER_ACTING


def language_and_names(options: Body) -> tuple[str, Names]:
    return options.get("language", ENGLISH), options.get("names", ())


def described(game: Game, options: Body, items: Sequence[Action | Event]) -> Any:
    if not options.get("describe"):
        return items
    words = Translator(game.rules, *language_and_names(options))
    return [{**msgspec.to_builtins(item), "text": words.text(item)} for item in items]


def finished(game: Game, options: Body, state: State, view: View) -> View:
    """A view with the text and hints that are asked for. They come after its secrets have gone."""
    _finish(game, options, state, [view])
    return view


def _finish(game: Game, options: Body, state: State, views: Sequence[View]) -> None:
    if options.get("describe"):
        # An open event is one object in all views, and a replay has thousands: word each once.
        events = {id(event): event for view in views for event in view.events}
        told = dict(zip(events, described(game, options, [*events.values()]), strict=True))
        for view in views:
            view.events = [told[id(event)] for event in view.events]
            view.legal_actions = described(game, options, view.legal_actions)
    for view in views:
        if options.get("hints") and view.seat is not None:
            view.hints = game.hints(state, view.seat, *language_and_names(options))


def _views(game: Game, options: Body, outcome: Outcome) -> Views:
    views = game.views(outcome.state, outcome.log)
    _finish(game, options, outcome.state, [*views.seats, views.spectator])
    return views


def _hints(game: Game, options: Body, outcome: Outcome) -> list[Hints]:
    return [
        game.hints(outcome.state, question.seat, *language_and_names(options))
        for question in game.status(outcome.state).to_act
        if outcome.seat in (None, question.seat)
    ]


PARTS: dict[str, Callable[[Game, Body, Outcome], object]] = {
    "setup": lambda game, options, outcome: outcome.setup,
    "state": lambda game, options, outcome: outcome.state,
    "packed": lambda game, options, outcome: game.pack(outcome.state),
    "status": lambda game, options, outcome: game.status(outcome.state),
    "legal_actions": lambda game, options, outcome: described(
        game, options, game.legal_actions(outcome.state, outcome.seat)
    ),
    "scores": lambda game, options, outcome: game.scores(outcome.state),
    "projected_scores": lambda game, options, outcome: game.projected_scores(outcome.state),
    "events": lambda game, options, outcome: described(game, options, outcome.log),
    "views": _views,
    "hints": _hints,
}


def parts(game: Game, options: Body, outcome: Outcome, wanted: Collection[str]) -> dict[str, Any]:
    return {name: make(game, options, outcome) for name, make in PARTS.items() if name in wanted}
