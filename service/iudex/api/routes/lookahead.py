"""The routes with which a client's own bot looks ahead."""

from functools import partial

from flask import Blueprint, Response
from marshmallow import validate
from msgspec import Struct, structs

from iudex.api import expansions, fields, replies, schemas
from iudex.api.extensions import think
from iudex.api.openapi import replies as reply_schemas
from iudex.api.openapi.json_schema import SEAT, array, nullable, record, ref
from iudex.api.operation import Doc, operation
from iudex.api.replies import JSON
from iudex.api.schemas import PARTS, StateInput, TextOptions, told
from iudex.api.validation import Body
from iudex.bots.levels import LEVELS
from iudex.bots.playouts import DEFAULT_COUNT, DEFAULT_LEVEL, Prospect
from iudex.bots.sampling import MAX_SAMPLES
from iudex.core.definition.hands import known_hand
from iudex.parsing import forms
from iudex.parsing.actions import MAX_BATCH_LENGTH, read_actions
from iudex.parsing.lookahead import MAX_KNOWN_HANDS, MAX_LINES, read_known, read_lines
from iudex.referee import Game

# The others are as large as several states, or would fill the store.
LINE_PARTS = tuple(part for part in PARTS if part not in ("views", "hints", "snapshot"))
# So few are dealt in some milliseconds, and need not wait behind a bot.
FEW_SAMPLES = 20

blueprint = Blueprint("lookahead", __name__)


class ExpandRequest(TextOptions, StateInput):
    lines = fields.Document(
        "Line",
        read_lines,
        many=True,
        unsent=forms.BLANKS,
        metadata=told(
            f"By default each legal action alone. More than {MAX_LINES} lines, or "
            f"{MAX_BATCH_LENGTH} actions in all, are `too_large`."
        ),
    )
    include = schemas.include(LINE_PARTS)


EXPAND = Doc(
    summary="Apply many lines of actions, each to the same position",
    description="Each result is what `apply` gives for its line: `status` and `projected_scores` "
    "unless `include` names other parts, or else a `problem`. A reply over 16 MiB is `too_large`, "
    "and so is one with some thousands of different texts.",
    example=lambda scene: {
        "lines": [{"actions": [scene.action]}],
        "include": ["status"],
        "state": scene.state,
    },
    reply="ExpandReply",
    schemas={
        "Line": {
            "type": "object",
            "description": "Actions to apply in order.",
            "properties": {"actions": nullable(array(ref("Action")))},
            "additionalProperties": False,
        },
        "Expansion": record(
            {"actions": array(ref("Action"))}
            | {name: reply_schemas.PARTS[name] for name in LINE_PARTS}
            | {"problem": ref("Problem")},
            "A line with its parts, or with the `problem` for which it is refused.",
        )
        | {"required": ["actions"]},
        "ExpandReply": record({"results": array(ref("Expansion"))}),
    },
    codes=("bots_busy",),
)


@blueprint.post("/expand")
@operation(EXPAND, body=ExpandRequest)
def expand(game: Game, body: Body) -> Response:
    results = game.expand(body["state"], body.get("lines", ()))
    return Response(expansions.reply(game, body, results), content_type=JSON)


def _view(shape: str) -> fields.Document:
    return fields.Document(shape, lambda rules, view: forms.fields(view), required=True)


class ViewInput(TextOptions):
    """What samples are dealt from."""

    view = _view("SeatAndTable")
    seed = schemas.seed()
    known = fields.Document(
        "KnownHand",
        read_known,
        many=True,
        unsent=forms.BLANKS,
        load_default=(),
        validate=validate.Length(max=MAX_KNOWN_HANDS),
        metadata=told("Cards that every sample has in a seat's hand. A seat's entries add up."),
    )


class SampleRequest(ViewInput):
    count = fields.Integer(1, MAX_SAMPLES, metadata=told("How many `states` to deal."))


SAMPLE = Doc(
    summary="Deal states that fit a view",
    description="All that the view's seat cannot see is dealt at random, but for the cards in "
    "`known`. Of the view, only `seat` and `table` are read.",
    example=lambda scene: {"seed": scene.seed, "view": scene.view},
    shows_reply=False,
    reply="StateReply",
    shapes=lambda rules: [known_hand(rules.hands)],
    codes=("bots_busy",),
)


@blueprint.post("/sample")
@operation(SAMPLE, body=SampleRequest)
def sample(game: Game, body: Body) -> object:
    count = body.get("count", 1)
    deal = partial(game.samples, body["view"], count, body.get("seed"), body["known"])
    states = deal() if count <= FEW_SAMPLES else think(deal)
    return {"state": states[0]} | ({"states": states} if "count" in body or body["known"] else {})


class PlayoutsRequest(ViewInput):
    view = _view("PlayerSeatAndTable")
    actions = fields.Document(
        "Action",
        read_actions,
        many=True,
        unsent=forms.BLANKS,
        load_default=(),
        metadata=told("Actions of the view's seat. By default its legal ones."),
    )
    count = fields.Integer(
        1,
        forms.MAX_WHOLE,
        load_default=DEFAULT_COUNT,
        metadata=told(f"The most games for each action. By default {DEFAULT_COUNT}."),
    )
    level = fields.Choice(
        LEVELS,
        load_default=DEFAULT_LEVEL,
        metadata=told(f"Who plays on, in all seats. By default `{DEFAULT_LEVEL}`."),
    )


class PlayoutsReply(Struct):
    results: list[Prospect]


PLAYOUTS = Doc(
    summary="Play a seat's actions out to the end of the game",
    description="All actions are tried on the same samples of the view. The work is bounded, so "
    "`played` may be below `count`; where not even one game each fits, the request is `too_large`. "
    "A seat that is not to act has no legal actions, and so no results.",
    example=lambda scene: {
        "actions": [scene.action],
        "count": 2,
        "seed": scene.seed,
        "view": scene.view,
    },
    reply=PlayoutsReply,
    schemas={
        "PlayerSeatAndTable": record(
            {
                "seat": SEAT,
                "table": ref("Table"),
            },
            "A player's view. Its other fields are ignored.",
        )
    },
    codes=("illegal_action", "bots_busy", "bot_failed"),
)


@blueprint.post("/playouts")
@operation(PLAYOUTS, body=PlayoutsRequest)
def playouts(game: Game, body: Body) -> PlayoutsReply:
    def play_out() -> list[Prospect]:
        found = game.playouts(
            body["view"],
            body["actions"],
            body["count"],
            body["level"],
            body.get("seed"),
            body["known"],
        )
        actions = replies.described(game, body, [prospect.action for prospect in found])
        return [structs.replace(p, action=a) for p, a in zip(found, actions, strict=True)]

    return PlayoutsReply(think(play_out))
