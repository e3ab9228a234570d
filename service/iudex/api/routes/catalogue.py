"""The routes that tell about a game."""

from iudex.api.requests.common import LanguageSchema, Wishes
from iudex.api.routes.doc import Doc
from iudex.api.routes.endpoint import Context, Routes

routes = Routes()


class CatalogueSchema(LanguageSchema[Wishes]):
    request = Wishes


@routes.get(
    "",
    CatalogueSchema,
    name="game",
    doc=Doc(summary="Give the player counts, options and components", reply="Game"),
)
def about(context: Context, query: Wishes) -> object:
    return context.game.about(query.language)


@routes.get(
    "/rules", CatalogueSchema, doc=Doc(summary="Give each rule's id and wording", reply="RuleList")
)
def rulebook(context: Context, query: Wishes) -> object:
    return context.game.rulebook(query.language)
