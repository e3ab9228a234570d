"""One blueprint for each family of routes, with the schemas of its requests beside it."""

from collections.abc import Sequence

from flask import Flask

from iudex.api.routes import bots, games, lookahead, matches, poll, questions, referee, snapshots
from iudex.referee import Game


def register_api(app: Flask, served: Sequence[Game]) -> None:
    """All that lies under /v1. Each game gets the same blueprints under a prefix of its own."""
    app.extensions["iudex.games"] = served
    for game in served:
        for blueprint in (
            referee.blueprint,
            snapshots.blueprint,
            lookahead.blueprint,
            bots.blueprint,
            questions.blueprint_for(game),
            matches.blueprint,
            games.blueprint,
        ):
            app.register_blueprint(
                blueprint,
                name=f"{game.id}/{blueprint.name}",
                url_prefix=f"/v1/games/{game.id}",
                url_defaults={"game": game},
            )
    app.register_blueprint(games.list_blueprint, url_prefix="/v1")
    app.register_blueprint(poll.blueprint, url_prefix="/v1")
