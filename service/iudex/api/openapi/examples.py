"""Examples for the document: real requests about a seeded game, and the service's replies."""

from itertools import repeat
from typing import Any

import msgspec
from flask import Flask, Response

from iudex.api import problems
from iudex.api.routes.endpoint import Context, Endpoint
from iudex.core import play, views
from iudex.core.errors import IllegalAction
from iudex.core.rules import AnyRules
from iudex.referee import Game
from iudex.server.bot_queue import BotQueue
from iudex.snapshots.cache import Snapshots

SEED = "ostia"
SNAPSHOT = "Zm9yIGV4YW1wbGUgb25seQ"


class _NoStore(Snapshots):
    def __init__(self) -> None:
        pass

    def save(self, state: Any) -> dict[str, Any]:
        return {"snapshot": SNAPSHOT, "expires_in": 86400}


class Examples:
    def __init__(self, rules: AnyRules) -> None:
        self._context = Context(Game(rules), _NoStore(), BotQueue())
        # A full table, so that every seat which the schema allows fits these states.
        setup = {"players": rules.player_counts[-1], "seed": SEED}
        state = play.start(rules, rules.player_counts[-1], SEED)[1]
        opening = []
        for _ in range(2):
            opening.append(play.legal_actions(rules, state)[0])
            play.step(rules, state, opening[-1])
        action = play.legal_actions(rules, state)[0]
        position, seat = {"state": state}, action.seat
        seen = {"seat": seat, "table": views.view(rules, state, seat).table}
        self.requests: dict[str, Any] = msgspec.to_builtins(
            {
                "new": setup,
                "apply": {"action": action, "describe": True} | position,
                "replay": setup | {"actions": opening, "include": ["status", "scores"]},
                "legal-actions": {"seat": seat} | position,
                "score": position,
                "validate": position,
                "view": {"seat": seat} | position,
                "snapshots": position,
                "sample": {"seed": SEED, "view": seen},
                "autoplay": {"seats": [seat], "level": "random", "seed": SEED, "limit": 1}
                | {"include": ["status", "events"]}
                | position,
            }
        )
        try:
            play.apply(rules, state, repeat(action))
        except IllegalAction as error:
            self.refusal = problems.document_of(error)

    def reply(self, operation: Endpoint) -> Any:
        body = msgspec.json.encode(self.requests[operation.name])
        assert operation.schema is not None
        request = operation.schema(self._context.game).read(body)
        with Flask(__name__).test_request_context():
            reply = operation.handler(self._context, request)
        return reply.json if isinstance(reply, Response) else msgspec.to_builtins(reply)
