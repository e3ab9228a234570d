"""Reading single JSON values, in the forms that people and JSON libraries give them."""

from collections.abc import Collection, Mapping
from numbers import Integral
from typing import Any, TypeGuard, TypeVar, cast

from iudex.core import english
from iudex.parsing.diagnostics import ParseError, quote, suggest, unexpected

MAX_SEED_LENGTH = 256
MAX_WHOLE = 2**53 - 1

# Null as it comes back from Unity, from R, and from R as a missing value.
NULLS: tuple[object, ...] = (None, "", {}, [None])
# Those, and the empty list that typed clients send unasked.
BLANKS: tuple[object, ...] = (*NULLS, [], ())

# How PowerShell writes what lies deeper than ConvertTo-Json goes.
_FLATTENED = ("@{", "System.")
_DEEPER = "if PowerShell flattened it, give ConvertTo-Json -Depth 20."

Word = TypeVar("Word", bound=str)


def single(value: object) -> object:
    """R has no single values, and writes each as a list of one."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def whole_number(value: object, least: int, most: int) -> int:
    value = single(value)
    if _is_integer(value) or (isinstance(value, float) and value.is_integer()):
        value = int(value)
    if type(value) is int and least <= value <= most:
        return value
    expected = f"a whole number from {least} to {most}"
    if isinstance(value, str) and value.strip().removeprefix("-").isdigit():
        raise ParseError(
            f"Expected {expected}, but got the text {quote(value)}; leave out the quotes."
        )
    raise unexpected(expected, value)


def number_among(value: object, allowed: Collection[int]) -> int:
    number = whole_number(value, min(allowed), max(allowed))
    if number not in allowed:
        raise unexpected(english.listed(sorted(allowed), "or"), number)
    return number


def flag(value: object) -> bool:
    value = single(value)
    if not isinstance(value, bool):
        raise unexpected("true or false", value)
    return value


def text(value: object, least: int = 0, most: int | None = None) -> str:
    value = single(value)
    if not isinstance(value, str):
        raise unexpected("text", value)
    if len(value) < least or (most is not None and len(value) > most):
        size = f"at least {least}" if most is None else f"{least} to {most}"
        raise unexpected(f"text of {size} characters", value)
    return _unicode(value, "Text")


def word(value: object, allowed: Collection[Word], *, typed: bool) -> Word:
    """One of the ids `allowed`. Where people have `typed` it, case and outer spaces are free."""
    value = single(value)
    if not isinstance(value, str):
        raise unexpected(f"one of {english.listed(allowed, 'or')}", value)
    found = value.strip().lower() if typed else value
    if found not in allowed:
        raise ParseError(f"Unknown id {quote(value)}; {suggest(value, allowed)}")
    return cast(Word, found)


def items(
    value: object, least: int | None, most: int | None, *, of_text: bool = False
) -> list[Any] | tuple[Any, ...]:
    """A list of an allowed length. Go writes an empty one as null, and Lua as {}. R and
    PowerShell write a list of one as its item, which only in a list `of_text` can be any text."""
    if value is None or value == {}:
        value = []
    elif isinstance(value, str) and not of_text and not is_one_word(value):
        raise ParseError(f"Expected a list, but got the text {quote(value)}; {_DEEPER}")
    if not isinstance(value, list | tuple):
        if (least or 0) > 1:
            raise unexpected("a list", value)
        value = [value]
    if least is not None and len(value) < least:
        bound, size = "at least", least
    elif most is not None and len(value) > most:
        bound, size = "at most", most
    else:
        return value
    bound = "exactly" if least == most else bound
    raise ParseError(f"Expected {bound} {english.counted(size, 'item')}, but got {len(value)}.")


def fields(value: object, names: Collection[str] = ()) -> Mapping[str, Any]:
    """An object, whose fields a message may give as `names`. PHP writes an empty one as []."""
    if isinstance(value, list) and len(value) < 2:
        value = value[0] if value else {}
    if isinstance(value, Mapping):
        return value
    if isinstance(value, str) and value.lstrip().startswith("{"):
        raise ParseError(
            "Expected an object, but got text with JSON in it; it was encoded twice, "
            "so send the object itself."
        )
    if isinstance(value, str) and value.startswith(_FLATTENED):
        raise ParseError(f"Expected an object, but got text; {_DEEPER}")
    having = f" with {english.listed(names)}" if 0 < len(names) <= 4 else ""
    raise unexpected(f"an object{having}", value)


def seed(value: object) -> str:
    value = single(value)
    if _is_integer(value) or isinstance(value, float):
        return str(whole_number(value, 0, MAX_WHOLE))
    if not isinstance(value, str) or not 1 <= len(value) <= MAX_SEED_LENGTH:
        raise unexpected(f"text of 1 to {MAX_SEED_LENGTH} characters, or a whole number", value)
    return _unicode(value, "A seed")


def seat(value: object, seats: int) -> int:
    try:
        return whole_number(value, 0, seats - 1)
    except ParseError:
        allowed = english.listed(range(seats), "or")
        raise unexpected(f"the seat of a player in this game ({allowed})", value) from None


def is_one_word(value: str) -> bool:
    return len(value.split(maxsplit=1)) == 1 and not value.startswith(_FLATTENED)


def _is_integer(value: object) -> TypeGuard[Integral]:
    """Python's or NumPy's."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def _unicode(value: str, what: str) -> str:
    if value != value.encode(errors="replace").decode():
        raise ParseError(f"{what} must be valid Unicode, but this one has a lone surrogate.")
    return value
