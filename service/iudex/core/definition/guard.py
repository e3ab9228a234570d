"""Keeping another author's faults apart from ours: each becomes an error that names the game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import wraps
from pathlib import Path
from sys import stdlib_module_names
from traceback import walk_tb
from typing import Any, get_origin

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import GameError, IudexError

_NOT_THEIRS = {"iudex", *stdlib_module_names}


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
            # Not its message, which might quote a secret.
            raise GameError.of(game, f"Its code raised {origin(error)}.") from error
        # A strategy's `judge` gives a function.
        return _guard_function(game, result) if callable(result) else result

    return call


def origin(error: BaseException) -> str:
    """An exception's class, and the last place on its way that is not in Iudex or Python."""
    place = ""
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_THEIRS:
            code = frame.f_code
            place = f" in {code.co_name}, at line {line} of {Path(code.co_filename).name}"
    return type(error).__name__ + place
