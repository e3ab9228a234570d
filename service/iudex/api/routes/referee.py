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
from iudex.api.routes.doc import Doc
from iudex.api.routes.endpoint import JSON, TEXT, Context, Routes, json_response

AFTER_ACTING = ("status", "legal_actions", "scores", "events")
_PARTS = "Unless `include` names others, the reply has"
_AFTER_ACTING = "`status`, `legal_actions`, `scores` and `events`"

routes = Routes()


def after_acting(position: Position) -> tuple[str, ...]:
    """The default parts, which give the next position in the form in which this one came."""
    if position.snapshot is not None:
        return "state", "snapshot", *AFTER_ACTING
    return "state" if position.packed is None else "packed", *AFTER_ACTING


@routes.post(
    "/new",
    NewSchema,
    doc=Doc(
        summary="Start a game",
        description=f"Every shuffle happens here. {_PARTS} `setup`, `state`, {_AFTER_ACTING}.",
        example=lambda scene: {"players": scene.players, "seed": scene.seed},
    ),
)
def new(context: Context, record: Record) -> object:
    game = context.game
    setup, state, first = game.start(record.players, record.seed, record.options, record.deal)
    state, later = game.apply_all(state, record.actions)
    outcome = Outcome(state, first + later, setup)
    return context.reply(record, outcome, ("setup", "state", *AFTER_ACTING))


@routes.post(
    "/legal-actions",
    LegalActionsSchema,
    shortcut=True,
    doc=Doc(
        summary="List the legal actions",
        description=f"Each can be posted back as it is. {_PARTS} `status` and `legal_actions`.",
        example=lambda scene: {"state": scene.state},
    ),
)
def legal_actions(context: Context, body: AtSeat) -> object:
    state = context.state_of(body)
    if body.include and "legal_actions" not in body.include:
        # Listing is what refuses a seat that the game lacks.
        context.game.legal_actions(state, body.seat)
    return context.reply(body, Outcome(state, seat=body.seat), ("status", "legal_actions"))


@routes.post(
    "/apply",
    ApplySchema,
    shortcut=True,
    doc=Doc(
        summary="Apply an action, or a batch",
        description=f"Repeat it until `status.finished`. {_PARTS} the next position, in the form "
        f"in which this one came, with {_AFTER_ACTING}. The refusal of a single action may be "
        "shown to its seat; that of a batch can give secrets away.",
        example=lambda scene: {"action": scene.action, "describe": True, "state": scene.state},
        codes=("illegal_action",),
    ),
)
def apply(context: Context, body: Apply) -> object:
    game, state = context.game, context.state_of(body)
    if body.action is None:
        state, log = game.apply_all(state, body.actions)
    else:
        state, log = game.apply(state, body.action)
    return context.reply(body, Outcome(state, log), after_acting(body))


@routes.post(
    "/view",
    ViewSchema,
    doc=Doc(
        summary="Show what one seat may know",
        description="Without a `seat`, the spectator's view. `Accept: text/plain` prints it for a "
        "terminal.",
        example=lambda scene: {"seat": scene.action.seat, "state": scene.state},
        reply="View",
        as_text=True,
    ),
)
def view(context: Context, body: AtSeat) -> Response:
    game, state = context.game, context.state_of(body)
    seen = game.view(state, body.seat)
    if request.accept_mimetypes.best_match([JSON, TEXT]) == TEXT:
        response = Response(game.describe(seen, body.language, body.names), mimetype=TEXT)
    else:
        response = json_response(replies.finished(game, body, state, seen))
    response.vary.add("Accept")
    return response


@routes.post(
    "/score",
    ExamineSchema,
    shortcut=True,
    doc=Doc(
        summary="Itemise the scores",
        description=f"{_PARTS} `status`, `scores` and `projected_scores`.",
        example=lambda scene: {"state": scene.state},
    ),
)
def score(context: Context, body: Position) -> object:
    outcome = Outcome(context.state_of(body))
    return context.reply(body, outcome, ("status", "scores", "projected_scores"))


@routes.post(
    "/replay",
    ReplaySchema,
    doc=Doc(
        summary="Play a record from its start",
        description="A record is a `setup` with `actions` added, and a shorter list is an undo. "
        "The reply is as for `new`, with the events of the whole game.",
        example=lambda scene: {
            "players": scene.players,
            "seed": scene.seed,
            "actions": [scene.action],
            "include": ["status", "scores"],
        },
        codes=("illegal_action",),
    ),
)
def replay(context: Context, record: Record) -> object:
    return new(context, record)


@routes.post(
    "/validate",
    ExamineSchema,
    shortcut=True,
    doc=Doc(
        summary="Check a state",
        description=f"Valid means consistent with the rules, not untampered. {_PARTS} `status`.",
        example=lambda scene: {"state": scene.state},
    ),
)
def validate(context: Context, body: Position) -> object:
    return context.reply(body, Outcome(context.state_of(body)), ("status",))
