"""Iudex, a rules referee for board games. These names are its public Python surface."""

from iudex.core.errors import (
    BotFailed,
    IllegalAction,
    ImpossibleSetup,
    ImpossibleState,
    InvalidRequest,
    IudexError,
    MalformedJson,
    TooLarge,
    UnknownGame,
    UnsupportedFormat,
)
from iudex.referee import Game, game_ids, get_game, to_json

__all__ = [
    "BotFailed",
    "Game",
    "IllegalAction",
    "ImpossibleSetup",
    "ImpossibleState",
    "InvalidRequest",
    "IudexError",
    "MalformedJson",
    "TooLarge",
    "UnknownGame",
    "UnsupportedFormat",
    "game_ids",
    "get_game",
    "to_json",
]
