"""Looking into the declared types of a game's fields."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct, inspect

from iudex.core.model.shapes import SEAT_MARK


@cache
def type_of(shape: type[Struct]) -> inspect.StructType:
    kind = inspect.type_info(shape)
    assert isinstance(kind, inspect.StructType)
    return kind


def bare(kind: inspect.Type) -> inspect.Type:
    """Without its annotations."""
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def is_nullable(kind: inspect.Type) -> bool:
    return any(isinstance(choice, inspect.NoneType) for choice in _choices(kind))


def besides_null(kind: inspect.Type) -> list[inspect.Type]:
    return [choice for choice in _choices(kind) if not isinstance(choice, inspect.NoneType)]


def walk(kind: inspect.Type, within: tuple[type, ...] = ()) -> Iterator[inspect.Type]:
    """A type, and all the types within it."""
    yield kind
    match kind:
        case inspect.Metadata():
            yield from walk(kind.type, within)
        case inspect.UnionType(types=members) | inspect.TupleType(item_types=members):
            for member in members:
                yield from walk(member, within)
        case inspect.CollectionType(item_type=item) | inspect.DictType(value_type=item):
            yield from walk(item, within)
        case inspect.StructType() if kind.cls not in within:
            for field in kind.fields:
                yield from walk(field.type, (*within, kind.cls))


def notes(kind: inspect.Type) -> dict[str, str]:
    """The title and description that `Meta` gives a type."""
    match kind:
        case inspect.Metadata():
            return notes(kind.type) | (kind.extra_json_schema or {})
        case inspect.UnionType():
            return {key: note for member in kind.types for key, note in notes(member).items()}
    return {}


def is_seat(kind: inspect.Type) -> bool:
    """Whether it is a `SeatNumber`, with or without `| None`."""
    return SEAT_MARK in notes(kind)


def is_per_seat(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.Metadata) and "per_seat" in (kind.extra or {})


def _choices(kind: inspect.Type) -> list[inspect.Type]:
    match kind:
        case inspect.Metadata():
            return _choices(kind.type)
        case inspect.UnionType():
            return [choice for member in kind.types for choice in _choices(member)]
    return [kind]
