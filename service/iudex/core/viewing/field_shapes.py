"""What a client needs to know of a game's fields to draw them, with no code for that game."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct, inspect

from iudex.core.definition.field_types import besides_null, is_per_seat, is_seat, type_of


class FieldShape(Struct, omit_defaults=True):
    """`per_seat`: it is a list with an entry for each seat. `own`: it is the viewer's part of
    what each seat keeps secret. `counts`: it is the number of pieces in that hidden field.
    `fixed`: its lists always have the same length. The rest is about the values within any lists:
    each is a `seat`, free `text`, one of the `pieces`, or a number from `least` to `most`."""

    per_seat: bool = False
    own: bool = False
    counts: str | None = None
    fixed: bool = False
    seat: bool = False
    text: bool = False
    pieces: Literal["cards", "dice"] | None = None
    least: int | None = None
    most: int | None = None


def field_shapes(
    record: type[Struct], marks: Mapping[str, Mapping[str, Any]]
) -> dict[str, FieldShape]:
    """By path, as in "bid.count". `marks` add what the types do not say."""
    facts = _facts(type_of(record), "")
    return {path: FieldShape(**known, **marks.get(path, {})) for path, known in facts}


def _facts(record: inspect.StructType, prefix: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for field in record.fields:
        path, kind, lists = prefix + field.name, field.type, []
        while isinstance(inner := besides_null(kind)[0], inspect.CollectionType):
            if not is_per_seat(kind):
                lists.append(inner)
            kind = inner.item_type
        fixed = bool(lists) and all(each.min_length == each.max_length for each in lists)
        known = {
            "per_seat": is_per_seat(field.type),
            "fixed": fixed,
            "seat": is_seat(kind),
            "text": isinstance(inner, inspect.StrType),
        }
        yield path, known if is_seat(kind) else known | _bounds(inner)
        if isinstance(inner, inspect.StructType):
            yield from _facts(inner, f"{path}.")


def _bounds(kind: inspect.Type) -> dict[str, Any]:
    match kind:
        case inspect.IntType():
            return {"least": kind.ge, "most": kind.le}
        case inspect.LiteralType() if numbers := [v for v in kind.values if isinstance(v, int)]:
            return {"least": min(numbers), "most": max(numbers)}
    return {}
