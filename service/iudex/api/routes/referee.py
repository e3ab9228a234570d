"""The routes that start, play and examine a game."""

from flask import Blueprint, Response, request

from iudex.api import fields, replies, schemas
from iudex.api.operation import Doc, operation
from iudex.api.replies import AFTER_ACTING, JSON, TEXT, Outcome, json_response
from iudex.api.schemas import PARTS, GameRequest, ReplyOptions, StateInput, ViewOptions, told
from iudex.api.validation import Body
from iudex.core.definition.rules import AnyRules
from iudex.matches.match import MatchResult
from iudex.parsing import forms, tolerant
from iudex.parsing.actions import MAX_BATCH_LENGTH, read_action, read_actions
from iudex.parsing.diagnostics import checked
from iudex.parsing.setups import NO_RECORD, read_deal
from iudex.referee import Game

blueprint = Blueprint("referee", __name__)

_PARTS = "Unless `include` names others, the reply has"
_AFTER_ACTING = "`status`, `legal_actions`, `scores` and `events`"


def _batch() -> fields.Document:
    # No `maxItems`: a longer batch is too large, like a longer body, and not malformed.
    description = f"In order, all or none. More than {MAX_BATCH_LENGTH} are `too_large`."
    return fields.Document("Action", read_actions, many=True, metadata=told(description))


class SetupInput(GameRequest):
    players = fields.Players(required=True)
    seed = schemas.seed()
    options = schemas.options()
    deal = fields.Document("Deal", read_deal, unsent=NO_RECORD)


class NewRequest(ReplyOptions, SetupInput):
    include = schemas.include(("setup", *PARTS))


NEW = Doc(
    summary="Start a game",
    description=f"The seed fixes all chance. {_PARTS} `setup`, `state`, {_AFTER_ACTING}.",
    example=lambda scene: {"players": scene.players, "seed": scene.seed},
)


@blueprint.post("/new")
@operation(NEW, body=NewRequest)
def new(game: Game, body: Body) -> object:
    return _play_from_the_start(game, body)


class LegalActionsRequest(ReplyOptions, StateInput):
    seat = schemas.seat(metadata=told("Whose legal actions. By default everybody's."))


LEGAL_ACTIONS = Doc(
    summary="List the legal actions",
    description=f"Each can be posted back as it is. {_PARTS} `status` and `legal_actions`.",
    example=lambda scene: {"state": scene.state},
)


@blueprint.post("/legal-actions")
@operation(LEGAL_ACTIONS, body=LegalActionsRequest)
def legal_actions(game: Game, body: Body) -> object:
    outcome = Outcome(body["state"], seat=body.get("seat"))
    if "include" in body and "legal_actions" not in body["include"]:
        # Listing is what refuses a seat that the game lacks.
        game.legal_actions(outcome.state, outcome.seat)
    return replies.reply(game, body, outcome, ("status", "legal_actions"))


class ApplyRequest(ReplyOptions, StateInput):
    alternatives = (*StateInput.alternatives, ("action", "actions"))

    action = fields.Document("Action", read_action)
    actions = _batch()


APPLY = Doc(
    summary="Apply an action, or a batch",
    description=f"Repeat it until `status.finished`. {_PARTS} the next position, in the form in "
    f"which this one came, with {_AFTER_ACTING}. The refusal of a single action may be shown to "
    "its seat; that of a batch can give secrets away.",
    example=lambda scene: {"action": scene.action, "describe": True, "state": scene.state},
    codes=("illegal_action",),
)


@blueprint.post("/apply")
@operation(APPLY, body=ApplyRequest)
def apply(game: Game, body: Body) -> object:
    if "action" in body:
        state, log = game.apply(body["state"], body["action"])
    else:
        state, log = game.apply_all(body["state"], body["actions"])
    return replies.reply(game, body, Outcome(state, log), replies.after_acting(body))


class ViewRequest(ViewOptions, StateInput):
    seat = schemas.seat(metadata=told("Whose view. By default a spectator's."))


VIEW = Doc(
    summary="Show what one seat may know",
    description="Without a `seat`, the spectator's view. `Accept: text/plain` prints it for a "
    "terminal.",
    example=lambda scene: {"seat": scene.action.seat, "state": scene.state},
    reply="View",
    as_text=True,
)


@blueprint.post("/view")
@operation(VIEW, body=ViewRequest)
def view(game: Game, body: Body) -> Response:
    seen = game.view(body["state"], body.get("seat"))
    if request.accept_mimetypes.best_match([JSON, TEXT]) == TEXT:
        text = game.describe(seen, *replies.language_and_names(body))
        response = Response(text, mimetype=TEXT)
    else:
        response = json_response(replies.finished(game, body, body["state"], seen))
    response.vary.add("Accept")
    return response


class ExamineRequest(ReplyOptions, StateInput):
    pass


SCORE = Doc(
    summary="Itemise the scores",
    description=f"{_PARTS} `status`, `scores` and `projected_scores`.",
    example=lambda scene: {"state": scene.state},
)


@blueprint.post("/score")
@operation(SCORE, body=ExamineRequest)
def score(game: Game, body: Body) -> object:
    default = ("status", "scores", "projected_scores")
    return replies.reply(game, body, Outcome(body["state"]), default)


def _read_result(rules: AnyRules, document: object) -> MatchResult:
    result = tolerant.read(document, MatchResult, typed=True)
    for index, seat in enumerate(result.winners):
        checked(f"/winners/{index}", forms.seat, seat, rules.max_seats)
    return result


class ReplayRequest(NewRequest):
    seed = schemas.seed(required=True)
    actions = _batch()
    result = fields.Document(
        "MatchResult", _read_result, metadata=told("Of a match's record. It changes nothing.")
    )
    bot_actions = fields.List(
        fields.Integer(0, MAX_BATCH_LENGTH), MAX_BATCH_LENGTH, metadata=told("Likewise.")
    )


REPLAY = Doc(
    summary="Play a record from its start",
    description="A record is a `setup` with `actions` added, and a shorter list is an undo. The "
    "reply is as for `new`, with the events of the whole game.",
    example=lambda scene: {
        "players": scene.players,
        "seed": scene.seed,
        "actions": [scene.action],
        "include": ["status", "scores"],
    },
    codes=("illegal_action",),
)


@blueprint.post("/replay")
@operation(REPLAY, body=ReplayRequest)
def replay(game: Game, body: Body) -> object:
    return _play_from_the_start(game, body)


VALIDATE = Doc(
    summary="Check a state",
    description=f"Valid means consistent with the rules, not untampered. {_PARTS} `status`.",
    example=lambda scene: {"state": scene.state},
)


@blueprint.post("/validate")
@operation(VALIDATE, body=ExamineRequest)
def validate(game: Game, body: Body) -> object:
    return replies.reply(game, body, Outcome(body["state"]), ("status",))


def _play_from_the_start(game: Game, record: Body) -> object:
    setup, state, first = game.start(
        record["players"], record.get("seed"), record.get("options"), record.get("deal")
    )
    state, later = game.apply_all(state, record.get("actions", ()))
    outcome = Outcome(state, first + later, setup)
    return replies.reply(game, record, outcome, ("setup", "state", *AFTER_ACTING))
