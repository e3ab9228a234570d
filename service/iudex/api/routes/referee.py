"""The routes that start, play and examine a game."""

from flask import Response, request

from iudex.api import replies
from iudex.api.replies import Outcome
from iudex.api.requests.common import Position
from iudex.api.requests.referee import (
    Apply,
    ApplySchema,
    AtSeat,
    ExamineSchema,
    LegalActionsSchema,
    NewSchema,
    Record,
    ReplaySchema,
    ViewSchema,
)
from iudex.api.routes.endpoint import JSON, TEXT, Context, Routes, json_response

AFTER_ACTING = ("status", "legal_actions", "scores", "events")

routes = Routes()


def after_acting(position: Position) -> tuple[str, ...]:
    """The default parts, which give the next position in the form in which this one came."""
    if position.snapshot is not None:
        return "state", "snapshot", *AFTER_ACTING
    return "state" if position.packed is None else "packed", *AFTER_ACTING


@routes.post("/new", NewSchema)
def new(context: Context, record: Record) -> object:
    game = context.game
    setup, state, first = game.start(record.players, record.seed, record.options, record.deal)
    state, later = game.apply_all(state, record.actions)
    outcome = Outcome(state, first + later, setup)
    return context.reply(record, outcome, ("setup", "state", *AFTER_ACTING))


@routes.post("/apply", ApplySchema)
def apply(context: Context, body: Apply) -> object:
    game, state = context.game, context.state_of(body)
    if body.action is None:
        state, log = game.apply_all(state, body.actions)
    else:
        state, log = game.apply(state, body.action)
    return context.reply(body, Outcome(state, log), after_acting(body))


@routes.post("/replay", ReplaySchema)
def replay(context: Context, record: Record) -> object:
    return new(context, record)


@routes.post("/legal-actions", LegalActionsSchema)
def legal_actions(context: Context, body: AtSeat) -> object:
    state = context.state_of(body)
    if body.include and "legal_actions" not in body.include:
        # Listing is what refuses a seat that the game lacks.
        context.game.legal_actions(state, body.seat)
    return context.reply(body, Outcome(state, seat=body.seat), ("status", "legal_actions"))


@routes.post("/score", ExamineSchema)
def score(context: Context, body: Position) -> object:
    outcome = Outcome(context.state_of(body))
    return context.reply(body, outcome, ("status", "scores", "projected_scores"))


@routes.post("/validate", ExamineSchema)
def validate(context: Context, body: Position) -> object:
    return context.reply(body, Outcome(context.state_of(body)), ("status",))


@routes.post("/view", ViewSchema)
def view(context: Context, body: AtSeat) -> Response:
    game, state = context.game, context.state_of(body)
    seen = game.view(state, body.seat)
    if request.accept_mimetypes.best_match([JSON, TEXT]) == TEXT:
        response = Response(game.describe(seen, body.language, body.names), mimetype=TEXT)
    else:
        response = json_response(replies.finished(game, body, state, seen))
    response.vary.add("Accept")
    return response
