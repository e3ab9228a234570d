"""The route that lets our bots play."""

from flask import Blueprint

from iudex.api import fields, replies, schemas
from iudex.api.extensions import think
from iudex.api.operation import Doc, operation
from iudex.api.replies import Outcome
from iudex.api.schemas import MAX_SET_LENGTH, PARTS, ReplyOptions, StateInput, told
from iudex.api.validation import Body
from iudex.bots.autoplay import DEFAULT_LEVEL, MAX_ACTIONS
from iudex.bots.levels import LEVELS
from iudex.parsing import forms
from iudex.referee import Game

blueprint = Blueprint("bots", __name__)


class AutoplayRequest(ReplyOptions, StateInput):
    include = schemas.include((*PARTS, "actions"))
    seats = fields.List(
        schemas.seat(),
        MAX_SET_LENGTH,
        required=True,
        metadata=told("The seats that the bot plays."),
    )
    level = fields.Choice(LEVELS, metadata=told(f"By default `{DEFAULT_LEVEL}`."))
    seed = schemas.seed()
    limit = fields.Integer(
        1, forms.MAX_WHOLE, load_default=MAX_ACTIONS, metadata=told("The most actions to play.")
    )


AUTOPLAY = Doc(
    summary="Let a bot play some seats",
    description="It stops when none of `seats` is to act, after `limit` actions, or after a fixed "
    "amount of work; then call again. The reply is as for `apply`, with the `actions` played.",
    example=lambda scene: {
        "seats": [scene.action.seat],
        "level": "random",
        "seed": scene.seed,
        "limit": 1,
        "include": ["status", "events"],
        "state": scene.state,
    },
    reply="AutoplayReply",
    codes=("bots_busy", "bot_failed"),
)


@blueprint.post("/autoplay")
@operation(AUTOPLAY, body=AutoplayRequest)
def autoplay(game: Game, body: Body) -> object:
    state, actions, log = think(
        lambda: game.autoplay(
            body["state"], body["seats"], body.get("level"), body.get("seed"), body["limit"]
        )
    )
    reply = replies.reply(game, body, Outcome(state, log), replies.after_acting(body))
    return reply | {"actions": replies.described(game, body, actions)}
