"""The routes that tell about a game."""

from iudex.api.routes.endpoint import Context, Routes

routes = Routes()


@routes.get("", name="game")
def about(context: Context) -> object:
    return context.game.about()


@routes.get("/rules")
def rulebook(context: Context) -> object:
    return context.game.rulebook()
