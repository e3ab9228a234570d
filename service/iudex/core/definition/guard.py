"""Keeping another author's faults apart from ours: each becomes an error that names the game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import wraps
from pathlib import Path
from traceback import extract_tb
from typing import Any, get_origin

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import GameError, IudexError


def guarded(rules: AnyRules) -> AnyRules:
    """The same rules, of which no function raises anything but an `IudexError`."""
    twin: AnyRules = _guard(rules.id, rules)
    return twin


def _guard(game: str, value: Any) -> Any:
    if isinstance(value, type) or get_origin(value):
        return value
    if is_dataclass(type(value)):
        parts = {field.name: _guard(game, getattr(value, field.name)) for field in fields(value)}
        return replace(value, **parts)
    if isinstance(value, Mapping):
        return {key: _guard(game, part) for key, part in value.items()}
    if type(value) is tuple:
        return tuple(_guard(game, part) for part in value)
    return _guard_function(game, value) if callable(value) else value


def _guard_function(game: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any) -> Any:
        try:
            result = function(*args)
            if isinstance(result, Iterator):
                # A generator would fail later, in the caller's loop.
                return list(result)
        except IudexError:
            raise
        except Exception as error:
            raise GameError(_report(game, error)) from error
        # A strategy's `judge` gives a function.
        return _guard_function(game, result) if callable(result) else result

    return call


def _report(game: str, error: Exception) -> str:
    """Where it happened, but not the message, which might quote a secret."""
    frames = extract_tb(error.__traceback__)
    ours = Path(__file__).parents[2]
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(ours)]
    frame = (theirs or frames)[-1]
    place = f"{frame.name}, at line {frame.lineno} of {Path(frame.filename).name}"
    return f"The game {game} has a fault. Its code raised {type(error).__name__} in {place}."
