"""The routes for bots: ours play, and others get what they need to think."""

from iudex.api import replies
from iudex.api.replies import Outcome
from iudex.api.requests.bots import Autoplay, AutoplaySchema, Sample, SampleSchema
from iudex.api.routes.endpoint import Context, Routes
from iudex.api.routes.referee import after_acting
from iudex.core.errors import pointing_into

routes = Routes()


@routes.post("/sample", SampleSchema)
def sample(context: Context, body: Sample) -> object:
    with pointing_into("/view"):
        return {"state": context.game.sample(body.view, body.seed)}


@routes.post("/autoplay", AutoplaySchema)
def autoplay(context: Context, body: Autoplay) -> object:
    game, before = context.game, context.state_of(body)
    state, actions, log = context.bot_queue.run(
        lambda: game.autoplay(before, body.seats, body.level, body.seed, body.limit)
    )
    reply = context.reply(body, Outcome(state, log), after_acting(body))
    return reply | {"actions": replies.described(game, body, actions)}
