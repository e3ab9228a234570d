"""Iudex, a rules referee for board games. These names are its public Python surface."""

from iudex.core.errors import (
    BotFailed,
    DefinitionError,
    GameError,
    IllegalAction,
    ImpossibleSetup,
    ImpossibleState,
    InvalidRequest,
    IudexError,
    MalformedJson,
    NoSample,
    TooLarge,
    UnknownGame,
    UnsupportedFormat,
)
from iudex.referee import Game, game_ids, get_game, to_json

__all__ = [
    "BotFailed",
    "DefinitionError",
    "Game",
    "GameError",
    "IllegalAction",
    "ImpossibleSetup",
    "ImpossibleState",
    "InvalidRequest",
    "IudexError",
    "MalformedJson",
    "NoSample",
    "TooLarge",
    "UnknownGame",
    "UnsupportedFormat",
    "game_ids",
    "get_game",
    "to_json",
]
