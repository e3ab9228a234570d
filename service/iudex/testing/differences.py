"""Where two documents differ."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple

import msgspec

from iudex.referee import to_json

MAX_QUOTE_LENGTH = 200


class Difference(NamedTuple):
    pointer: str
    one: Any
    other: Any

    def __str__(self) -> str:
        return f"{quoted(self.one)} or {quoted(self.other)}"


def differences(one: Any, other: Any, pointer: str = "") -> Iterator[Difference]:
    """The innermost ones, as JSON. Lists of unequal length differ as wholes."""
    one, other = _opened(one), _opened(other)
    parts: Iterable[tuple[object, Any, Any]]
    if isinstance(one, dict) and isinstance(other, dict):
        parts = ((name, one.get(name), other.get(name)) for name in one | other)
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        parts = zip(count(), one, other)
    else:
        if one != other:
            yield Difference(pointer, as_json(one), as_json(other))
        return
    for name, part, counterpart in parts:
        if part != counterpart:
            yield from differences(part, counterpart, f"{pointer}/{name}")


def first_difference(one: Any, other: Any, pointer: str = "") -> Difference | None:
    return None if one == other else next(differences(one, other, pointer), None)


def as_json(value: object) -> Any:
    return msgspec.json.decode(to_json(value))


def quoted(value: object) -> str:
    text = to_json(value)
    return text if len(text) <= MAX_QUOTE_LENGTH else f"{text[:MAX_QUOTE_LENGTH]}…"


def _opened(value: object) -> object:
    """The outermost layer as JSON has it. The parts that are equal need never be converted."""
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        parts = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        return tag | {name: part for name, part in parts if part is not msgspec.UNSET}
    return list(value) if isinstance(value, tuple) else value
