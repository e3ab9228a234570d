"""Examples for the document: real requests about a seeded game, and the service's replies."""

from typing import Any

import msgspec
from flask import Flask, Response

from iudex.api import problems
from iudex.api.routes.doc import Scene
from iudex.api.routes.endpoint import Context, Endpoint
from iudex.bot_queue import BotQueue
from iudex.core.errors import IudexError
from iudex.referee import Game
from iudex.stores.snapshots import Snapshots

SEED = "ostia"


class _NoStore(Snapshots):
    def __init__(self) -> None:
        pass


class Examples:
    def __init__(self, game: Game) -> None:
        self._context = Context(game, _NoStore(), BotQueue())
        # A full table, so that every seat which the schema allows fits this state.
        players = game.rules.player_counts[-1]
        state = game.new(players, SEED)
        action = game.legal_actions(state)[0]
        view = {"seat": action.seat, "table": game.view(state, action.seat).table}
        self._scene = Scene(game, players, SEED, state, action, view)

    def request(self, endpoint: Endpoint) -> Any:
        example = endpoint.doc.example
        return _plain(example(self._scene)) if example else None

    def reply(self, endpoint: Endpoint) -> Any:
        """None where there is none to show."""
        if not (endpoint.schema and endpoint.doc.example and endpoint.doc.shows_reply):
            return None
        body = msgspec.json.encode(self.request(endpoint))
        request = endpoint.schema(self._context.game).read(body)
        with Flask(__name__).test_request_context():
            reply = endpoint.handler(self._context, request)
        return reply.json if isinstance(reply, Response) else _plain(reply)

    def problems(self) -> dict[str, Any]:
        """Those that most programs meet, by their codes."""
        game, players, _, state, action, _ = self._scene
        found = {}
        for mistake in (
            lambda: game.new(players + 1),
            lambda: game.apply_all(state, [action] * 100),
        ):
            try:
                mistake()
            except IudexError as error:
                found[error.code] = _plain(problems.document_of(error))
        return found


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
