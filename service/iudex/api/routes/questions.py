"""The routes for questions about part of a game. Each game has those that its rules declare."""

from functools import partial
from typing import Any

from msgspec import Struct, structs

from iudex.api import replies
from iudex.api.replies import Outcome
from iudex.api.requests.common import Wishes
from iudex.api.requests.questions import Calculation, Compose, ComposeSchema, calculation_schema
from iudex.api.routes.doc import Doc
from iudex.api.routes.endpoint import Context, Routes
from iudex.api.routes.referee import AFTER_ACTING
from iudex.core.definition.calculators import AnyCalculator
from iudex.core.definition.rules import AnyRules, Composer
from iudex.referee import Game


def routes(rules: AnyRules) -> Routes:
    declared = Routes()
    for calculator in rules.calculators:
        schema, doc = calculation_schema(calculator), _calculator_doc(calculator)
        declared.post(f"/{calculator.name}", schema, doc=doc)(partial(calculate, calculator.name))
    if rules.composer:
        declared.post("/compose", ComposeSchema, doc=_composer_doc(rules.composer))(compose)
    return declared


def _calculator_doc(calculator: AnyCalculator) -> Doc:
    return Doc(
        summary=calculator.summary,
        description=" ".join((calculator.question.__doc__ or "").split()),
        example=lambda scene: calculator.example,
        body=calculator.question,
        reply=calculator.answer,
        events=calculator.events,
        codes=("impossible_state",),
    )


def _composer_doc(composer: Composer[Any]) -> Doc:
    return Doc(
        summary="Build a position from its description",
        description="Makes a valid state with all that is `given`, and fills in the rest from the "
        "seed. The reply is as for `apply`.",
        example=lambda scene: {
            "players": scene.players,
            "seed": scene.seed,
            "given": composer.example,
            "include": ["status", "scores"],
        },
        shapes=(composer.given,),
        codes=("impossible_setup",),
    )


def calculate(name: str, context: Context, body: Calculation) -> object:
    answer = context.game.calculate(name, body.question)
    return _with_text(context.game, body, answer) if body.describe else answer


def compose(context: Context, body: Compose) -> object:
    state = context.game.compose(body.players, body.given, body.seed, body.options)
    return context.reply(body, Outcome(state), ("state", *AFTER_ACTING))


def _with_text(game: Game, wishes: Wishes, part: Any) -> Any:
    """A part of an answer, with the `events` at any depth in it described."""
    if isinstance(part, list | tuple):
        return [_with_text(game, wishes, item) for item in part]
    if not isinstance(part, Struct):
        return part
    fields = {
        name: (replies.described if name == "events" else _with_text)(game, wishes, value)
        for name, value in structs.asdict(part).items()
    }
    return structs.replace(part, **fields)
