"""The routes for questions about part of a game. Each game has those that its rules declare."""

from typing import Any

from flask import Blueprint
from marshmallow import validates_schema
from marshmallow.fields import Raw
from msgspec import Struct, structs

from iudex.api import fields, replies, schemas
from iudex.api.operation import Doc, operation
from iudex.api.replies import AFTER_ACTING, Outcome
from iudex.api.schemas import ReplyOptions, TextOptions
from iudex.api.validation import Body
from iudex.core.definition.calculators import AnyCalculator
from iudex.core.definition.rules import Composer
from iudex.parsing import tolerant
from iudex.parsing.questions import read_given
from iudex.referee import Game


def blueprint_for(game: Game) -> Blueprint:
    blueprint = Blueprint("questions", __name__)
    for calculator in game.rules.calculators:
        _add_calculator(blueprint, calculator)
    if game.rules.composer:
        _add_composer(blueprint, game.rules.composer)
    return blueprint


def _add_calculator(blueprint: Blueprint, calculator: AnyCalculator) -> None:
    # The fields of the question stand at the top of the body, beside the options.
    own = {name: Raw(allow_none=True) for name in calculator.question.__struct_fields__}

    def question_in(body: Body) -> Body:
        return {name: body[name] for name in own if name in body}

    class QuestionRequest(TextOptions):
        class Meta(TextOptions.Meta):
            include = own

        @validates_schema(skip_on_field_errors=False)
        def check_question(self, body: Body, **kwargs: object) -> None:
            """So that its mistakes are told together with those in the options."""
            fields.reading(tolerant.read, question_in(body), calculator.question, typed=True)

    doc = Doc(
        summary=calculator.summary,
        description=" ".join((calculator.question.__doc__ or "").split()),
        example=lambda scene: calculator.example,
        body=calculator.question,
        reply=calculator.answer,
        events=calculator.events,
        codes=("impossible_state",),
    )

    @blueprint.post(f"/{calculator.name}", endpoint=calculator.name)
    @operation(doc, body=QuestionRequest)
    def calculate(game: Game, body: Body) -> object:
        answer = game.calculate(calculator.name, question_in(body))
        return _with_text(game, body, answer) if body.get("describe") else answer


class ComposeRequest(ReplyOptions):
    players = fields.Players(required=True)
    given = fields.Document("Given", read_given, required=True)
    seed = schemas.seed()
    options = schemas.options()


def _add_composer(blueprint: Blueprint, composer: Composer[Any]) -> None:
    doc = Doc(
        summary="Build a position from its description",
        description="Makes a valid state with all that is `given`, and fills in the rest from the "
        "seed. The reply is as for `apply`.",
        example=lambda scene: {
            "players": scene.players,
            "seed": scene.seed,
            "given": composer.example,
            "include": ["status", "scores"],
        },
        shapes=lambda rules: [composer.given],
        codes=("impossible_setup",),
    )

    @blueprint.post("/compose")
    @operation(doc, body=ComposeRequest)
    def compose(game: Game, body: Body) -> object:
        state = game.compose(body["players"], body["given"], body.get("seed"), body.get("options"))
        return replies.reply(game, body, Outcome(state), ("state", *AFTER_ACTING))


def _with_text(game: Game, options: Body, part: Any) -> Any:
    """A part of an answer, with the `events` at any depth in it described."""
    if isinstance(part, list | tuple):
        return [_with_text(game, options, item) for item in part]
    if not isinstance(part, Struct):
        return part
    described = {
        name: (replies.described if name == "events" else _with_text)(game, options, value)
        for name, value in structs.asdict(part).items()
    }
    return structs.replace(part, **described)
