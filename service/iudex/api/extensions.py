"""What routes work with: the parts that `create_app` attaches, and the game in the path."""

from collections.abc import Callable
from typing import TypeVar, cast

from flask import current_app, request
from werkzeug.local import LocalProxy

from iudex.api.addresses import network_of
from iudex.bot_queue import BotQueue
from iudex.core.model.shapes import MAX_SEATS
from iudex.referee import Game
from iudex.stores.snapshots import Snapshots

Result = TypeVar("Result")

snapshots = cast(Snapshots, LocalProxy(lambda: current_app.extensions["iudex.snapshots"]))


def think(work: Callable[[], Result]) -> Result:
    """Runs a bot's `work` when it is the caller's turn in the queue of bots."""
    queue: BotQueue = current_app.extensions["iudex.bot_queue"]
    return queue.run(work, network_of(request.remote_addr or ""))


def max_seats() -> int:
    """For schemas: the most seats of the game in the path, or of any game if it names none."""
    game = (request.view_args or {}).get("game")
    return int(game.rules.max_seats) if game else MAX_SEATS


def current_game() -> Game:
    """For schemas. A route is given its game as an argument."""
    return cast("dict[str, Game]", request.view_args)["game"]
