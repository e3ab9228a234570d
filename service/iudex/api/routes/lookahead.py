"""The routes with which a client's own bot looks ahead."""

from dataclasses import replace
from functools import partial

from flask import Response
from msgspec import Struct, structs

from iudex.api import expansions, replies
from iudex.api.openapi.json_schema import array, nullable, record, ref
from iudex.api.openapi.replies import PARTS
from iudex.api.requests.lookahead import (
    LINE_PARTS,
    Expand,
    ExpandSchema,
    Playouts,
    PlayoutsSchema,
    Sample,
    SampleSchema,
)
from iudex.api.routes.doc import Doc
from iudex.api.routes.endpoint import JSON, Context, Endpoint, Routes
from iudex.bots.playouts import Prospect
from iudex.core.definition.hands import known_hand
from iudex.core.definition.rules import AnyRules
from iudex.core.model.shapes import MAX_SEATS

# So few are dealt in some milliseconds, and need not wait behind a bot.
FEW_SAMPLES = 20

_ACTIONS = array(ref("Action"))
_LINE = {"type": "object", "description": "Actions to apply in order."}
_LINE_SCHEMAS = {
    "Line": _LINE | {"properties": {"actions": nullable(_ACTIONS)}, "additionalProperties": False},
    "Expansion": record(
        {"actions": _ACTIONS}
        | {name: PARTS[name] for name in LINE_PARTS}
        | {"problem": ref("Problem")},
        "A line with its parts, or with the `problem` for which it is refused.",
    )
    | {"required": ["actions"]},
    "ExpandReply": record({"results": array(ref("Expansion"))}),
}
_PLAYER_VIEW = record(
    {"seat": {"type": "integer", "minimum": 0, "maximum": MAX_SEATS - 1}, "table": ref("Table")},
    "A player's view. Its other fields are ignored.",
)

_routes = Routes()


class PlayoutsReply(Struct):
    results: list[Prospect]


def routes(rules: AnyRules) -> list[Endpoint]:
    """Each game has its own cards, and so its own shape for `known`."""
    shapes = [known_hand(rules.hands)]
    return [replace(route, doc=replace(route.doc, shapes=shapes)) for route in _routes]


@_routes.post(
    "/expand",
    ExpandSchema,
    doc=Doc(
        summary="Apply many lines of actions, each to the same position",
        description="Each result is what `apply` gives for its line: `status` and "
        "`projected_scores` unless `include` names other parts, or else a `problem`. A reply over "
        "16 MiB is `too_large`, and so is one with some thousands of different texts.",
        example=lambda scene: {
            "lines": [{"actions": [scene.action]}],
            "include": ["status"],
            "state": scene.state,
        },
        reply="ExpandReply",
        schemas=_LINE_SCHEMAS,
        codes=("bots_busy",),
    ),
)
def expand(context: Context, body: Expand) -> Response:
    results = context.game.expand(context.state_of(body), body.lines)
    text = expansions.reply(context.game, body, results, context.bot_queue)
    return Response(text, content_type=JSON)


@_routes.post(
    "/sample",
    SampleSchema,
    doc=Doc(
        summary="Deal states that fit a view",
        description="All that the view's seat cannot see is dealt at random, but for the cards in "
        "`known`. Of the view, only `seat` and `table` are read.",
        example=lambda scene: {"seed": scene.seed, "view": scene.view},
        shows_reply=False,
        reply="StateReply",
        codes=("bots_busy",),
    ),
)
def sample(context: Context, body: Sample) -> object:
    count = body.count or 1
    deal = partial(context.game.samples, body.view, count, body.seed, body.known)
    states = deal() if count <= FEW_SAMPLES else context.bot_queue.run(deal)
    return {"state": states[0]} | ({"states": states} if body.count or body.known else {})


@_routes.post(
    "/playouts",
    PlayoutsSchema,
    doc=Doc(
        summary="Play a seat's actions out to the end of the game",
        description="All actions are tried on the same samples of the view. The work is bounded, "
        "so `played` may be below `count`; where not even one game each fits, the request is "
        "`too_large`. A seat that is not to act has no legal actions, and so no results.",
        example=lambda scene: {
            "actions": [scene.action],
            "count": 2,
            "seed": scene.seed,
            "view": scene.view,
        },
        reply=PlayoutsReply,
        schemas={"PlayerSeatAndTable": _PLAYER_VIEW},
        codes=("illegal_action", "bots_busy"),
    ),
)
def playouts(context: Context, body: Playouts) -> PlayoutsReply:
    game = context.game

    def play_out() -> list[Prospect]:
        found = game.playouts(
            body.view, body.actions, body.count, body.level, body.seed, body.known
        )
        actions = replies.described(game, body, [prospect.action for prospect in found])
        return [structs.replace(p, action=a) for p, a in zip(found, actions, strict=True)]

    return PlayoutsReply(context.bot_queue.run(play_out))
