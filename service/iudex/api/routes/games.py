"""The routes that tell which games there are, and what each consists of."""

from flask import Blueprint, current_app

from iudex.api import schemas
from iudex.api.operation import Doc, operation
from iudex.api.validation import Body, RequestSchema
from iudex.core.viewing.about import GameList, game_list
from iudex.referee import Game

list_blueprint = Blueprint("game_list", __name__)
blueprint = Blueprint("games", __name__)


class LanguageQuery(RequestSchema):
    language = schemas.language()


@list_blueprint.get("/games")
@operation(Doc(summary="List the games", reply=GameList))
def list_games() -> GameList:
    return game_list(game.rules for game in current_app.extensions["iudex.games"])


@blueprint.get("", endpoint="game")
@operation(
    Doc(summary="Give the player counts, options and components", reply="Game"), query=LanguageQuery
)
def about(game: Game, query: Body) -> object:
    return game.about(query["language"])


@blueprint.get("/rules")
@operation(Doc(summary="Give each rule's id and wording", reply="RuleList"), query=LanguageQuery)
def rules(game: Game, query: Body) -> object:
    return game.rulebook(query["language"])
