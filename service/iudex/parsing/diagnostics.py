"""Saying what is wrong with a client's value, where it is, and what would be right."""

import json
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from numbers import Integral
from typing import Any, TypeVar
from unicodedata import normalize

from iudex.core import english
from iudex.core.errors import DocumentError, InvalidRequest

MAX_QUOTE_LENGTH = 80

Result = TypeVar("Result")


class ParseError(ValueError):
    """A value that cannot be read. Its message is one sentence."""


def checked(pointer: str, reader: Callable[..., Result], *args: Any, **kwargs: Any) -> Result:
    """Calls a reader on the value at `pointer`, so that its mistakes say where they are."""
    try:
        return reader(*args, **kwargs)
    except ParseError as mistake:
        raise InvalidRequest.at(pointer, str(mistake)) from None
    except DocumentError as error:
        raise error.under(pointer) from None


def unexpected(expected: str, value: object) -> ParseError:
    return ParseError(f"Expected {expected}, but got {quote(value)}.")


def unknown_field(name: str, allowed: Collection[str]) -> str:
    return f"Unknown field {quote(name)}; {suggest(name, allowed)}"


def missing_field(name: str) -> str:
    return f"The field {quote(name)} is required."


def suggest(wrong: str, allowed: Collection[str]) -> str:
    """The end of a sentence: the nearest name, if one is near, and else all of them."""
    if near := nearest(wrong, allowed):
        return f"did you mean {quote(near)}?"
    return f"use {english.listed(allowed, 'or')}."


def nearest(wrong: str, allowed: Collection[str]) -> str | None:
    names = {name.lower(): name for name in allowed}
    plain = normalize("NFKC", wrong[:MAX_QUOTE_LENGTH])[:MAX_QUOTE_LENGTH].strip().lower()
    matches = get_close_matches(plain, names, n=1, cutoff=0.7)
    return names[matches[0]] if matches else None


def quote(value: object) -> str:
    """A client's value, short and with no control characters."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, Integral) and not isinstance(value, bool):
        return "a huge number" if abs(int(value)) > 10**20 else str(value)
    if not isinstance(value, str):
        return json.dumps(value, default=lambda other: type(other).__name__)
    start = value[: MAX_QUOTE_LENGTH + 1]
    shown = "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in start)
    return (
        f'"{shown}"' if len(shown) <= MAX_QUOTE_LENGTH else f'"{shown[: MAX_QUOTE_LENGTH - 3]}..."'
    )


def token(name: str) -> str:
    """A field's name as one step of a JSON Pointer. An absurd one points at its parent."""
    step = name[: MAX_QUOTE_LENGTH + 1].replace("~", "~0").replace("/", "~1")
    return f"/{step}" if len(step) <= MAX_QUOTE_LENGTH and step.isprintable() else ""
