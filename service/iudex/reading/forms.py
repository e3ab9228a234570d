"""Reading single JSON values in the forms that clients write them, and saying what is wrong."""

import json
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar, cast
from unicodedata import normalize

from iudex.core import english

LONGEST_QUOTE = 80
LONGEST_SEED = 256
LARGEST_WHOLE = 2**53 - 1

Word = TypeVar("Word", bound=str)


class Mistake(ValueError):
    """A value that cannot be read. Its message is one sentence."""


def whole_number(value: object, least: int, most: int) -> int:
    expected = f"a whole number from {least} to {most}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, str) and value.strip().removeprefix("-").isdigit():
        raise Mistake(
            f"Expected {expected}, but got the text {quote(value)}; leave out the quotes."
        )
    if type(value) is not int or not least <= value <= most:
        raise unexpected(expected, value)
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise unexpected("true or false", value)
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise unexpected("text", value)
    return value


def word(value: object, allowed: Collection[Word], *, typed: bool) -> Word:
    """One of the ids `allowed`. Where people have `typed` it, case and outer spaces are free."""
    if not isinstance(value, str):
        raise unexpected(f"one of {english.listed(allowed, 'or')}", value)
    found = value.strip().lower() if typed else value
    if found not in allowed:
        raise Mistake(f"Unknown id {quote(value)}; {suggest(value, allowed)}")
    return cast(Word, found)


def items(value: object, least: int | None, most: int | None) -> list[Any] | tuple[Any, ...]:
    """A list of an allowed length. Go writes an empty one as null, and Lua as {}."""
    if value is None or value == {}:
        value = []
    if not isinstance(value, list | tuple):
        raise unexpected("a list", value)
    if least is not None and len(value) < least:
        bound, size = "at least", least
    elif most is not None and len(value) > most:
        bound, size = "at most", most
    else:
        return value
    bound = "exactly" if least == most else bound
    raise Mistake(f"Expected {bound} {english.counted(size, 'item')}, but got {len(value)}.")


def fields(value: object) -> Mapping[str, Any]:
    """An object. PHP writes an empty one as []."""
    if value == []:
        return {}
    if isinstance(value, str) and value.lstrip().startswith("{"):
        raise Mistake(
            "Expected an object, but got text with JSON in it; it was encoded twice, "
            "so send the object itself."
        )
    if not isinstance(value, Mapping):
        raise unexpected("an object", value)
    return value


def seed(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(whole_number(value, 0, LARGEST_WHOLE))
    if not isinstance(value, str) or not 1 <= len(value) <= LONGEST_SEED:
        raise unexpected(f"text of 1 to {LONGEST_SEED} characters, or a whole number", value)
    if value != value.encode(errors="replace").decode():
        raise Mistake("A seed must be valid Unicode, but this one has a lone surrogate.")
    return value


def seat(value: object, seats: int) -> int:
    try:
        return whole_number(value, 0, seats - 1)
    except Mistake:
        allowed = english.listed(range(seats), "or")
        raise unexpected(f"the seat of a player in this game ({allowed})", value) from None


def unexpected(expected: str, value: object) -> Mistake:
    return Mistake(f"Expected {expected}, but got {quote(value)}.")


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
    plain = normalize("NFKC", wrong[:LONGEST_QUOTE])[:LONGEST_QUOTE].strip().lower()
    matches = get_close_matches(plain, names, n=1, cutoff=0.7)
    return names[matches[0]] if matches else None


def quote(value: object) -> str:
    """A client's value, short and with no control characters."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    if not isinstance(value, str):
        return json.dumps(value, default=lambda other: type(other).__name__)
    start = value[: LONGEST_QUOTE + 1]
    shown = "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in start)
    return f'"{shown}"' if len(shown) <= LONGEST_QUOTE else f'"{shown[: LONGEST_QUOTE - 3]}..."'


def token(name: str) -> str:
    """A field's name as one step of a JSON Pointer. An absurd one points at its parent."""
    step = name[: LONGEST_QUOTE + 1].replace("~", "~0").replace("/", "~1")
    return f"/{step}" if len(step) <= LONGEST_QUOTE and step.isprintable() else ""
