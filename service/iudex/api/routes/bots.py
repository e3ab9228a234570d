"""The route that lets our bots play."""

from iudex.api import replies
from iudex.api.replies import Outcome
from iudex.api.requests.bots import Autoplay, AutoplaySchema
from iudex.api.routes.doc import Doc
from iudex.api.routes.endpoint import Context, Routes
from iudex.api.routes.referee import after_acting

routes = Routes()


@routes.post(
    "/autoplay",
    AutoplaySchema,
    doc=Doc(
        summary="Let a bot play some seats",
        description="It stops when none of `seats` is to act, after `limit` actions, or after a "
        "fixed amount of work; then call again. The reply is as for `apply`, with the `actions` "
        "played.",
        example=lambda scene: {
            "seats": [scene.action.seat],
            "level": "random",
            "seed": scene.seed,
            "limit": 1,
            "include": ["status", "events"],
            "state": scene.state,
        },
        reply="AutoplayReply",
        codes=("bots_busy",),
    ),
)
def autoplay(context: Context, body: Autoplay) -> object:
    game, before = context.game, context.state_of(body)
    state, actions, log = context.bot_queue.run(
        lambda: game.autoplay(before, body.seats, body.level, body.seed, body.limit)
    )
    reply = context.reply(body, Outcome(state, log), after_acting(body))
    return reply | {"actions": replies.described(game, body, actions)}
