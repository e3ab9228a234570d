"""Examples for the document: real requests about a seeded game, and its problems."""

from contextlib import suppress
from typing import Any

import msgspec

from iudex.api import errors
from iudex.api.operation import Doc, Scene
from iudex.core.errors import IudexError
from iudex.referee import Game

SEED = "ostia"


class Examples:
    def __init__(self, game: Game) -> None:
        self._scene = None
        # A game that cannot start, or has no first action, goes without examples.
        with suppress(IudexError, IndexError):
            self._scene = _scene(game)

    def request(self, doc: Doc) -> Any:
        return _plain(doc.example(self._scene)) if doc.example and self._scene else None

    def problems(self) -> dict[str, Any]:
        """Those that most programs meet, by their codes."""
        assert self._scene is not None
        game, players, _, state, action, _ = self._scene
        found = {}
        for mistake in (
            lambda: game.new(players + 1),
            lambda: game.apply_all(state, [action] * 100),
        ):
            try:
                mistake()
            except IudexError as error:
                found[error.code] = _plain(errors.problem_of(error))
        return found


def _scene(game: Game) -> Scene:
    # A full table, so that every seat which the schema allows fits this state.
    players = game.rules.player_counts[-1]
    state = game.new(players, SEED)
    action = game.legal_actions(state)[0]
    view = {"seat": action.seat, "table": game.view(state, action.seat).table}
    return Scene(game, players, SEED, state, action, view)


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
