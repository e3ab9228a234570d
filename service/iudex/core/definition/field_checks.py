"""The types that a game's fields may have: what can be read, and survives any JSON library."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import inspect

from iudex.core.definition.field_types import besides_null, is_nullable, is_per_seat
from iudex.core.model.shapes import Mutable, Record

# JavaScript and Lua round whole numbers beyond this.
_EXACT = 2**53 - 1
_ALLOWED = "bool, int, str, a Literal, a Record or a list of them, each with or without `| None`"


class Use(Enum):
    """How a document travels, which decides how strict its fields must be."""

    # Clients send it back after a trip through their JSON library.
    STATE = auto()
    TABLE = auto()
    # People write it: an action, the options or a deal.
    TYPED = auto()
    # It only goes out.
    EVENT = auto()


def errors(record: inspect.StructType, use: Use, within: tuple[type, ...] = ()) -> Iterator[str]:
    """A sentence for each field, at any depth, that has to change."""
    name = record.cls.__name__
    if record.cls in within:
        yield f"{name} holds itself, so its size has no bound; use a flat tuple."
        return
    if record.array_like or any(field.name != field.encode_name for field in record.fields):
        yield f"{name} is not written with its fields' names; remove `array_like` and `rename`."
    if hasattr(record.cls, "__post_init__") and use is not Use.EVENT:
        yield f"{name}.__post_init__ would run on unchecked input; use violations or a refusal."
    if use in (Use.STATE, Use.TABLE) and all(is_nullable(field.type) for field in record.fields):
        yield f"{name} has only fields that can be null, and some libraries drop it; add another."
    for field in record.fields:
        yield from _errors_at(f"{name}.{field.name}", field.type, use, (*within, record.cls))


def _errors_at(place: str, kind: inspect.Type, use: Use, within: tuple[type, ...]) -> Iterator[str]:
    if advice := _advice(kind, use):
        yield f"{place} {advice}."
    match besides_null(kind):
        case [inspect.ListType()] if use is Use.TABLE or issubclass(within[-1], Record):
            yield f"{place} is a list, in a part that never changes; use tuple[X, ...]."
        case [inspect.VarTupleType(item_type=item) | inspect.ListType(item_type=item)]:
            yield from _errors_at(f"{place}[]", item, use, within)
        case [inspect.StructType() as record]:
            yield from errors(record, use, within)


def _advice(kind: inspect.Type, use: Use) -> str | None:
    match besides_null(kind):
        case [inspect.BoolType()]:
            return None
        case [inspect.LiteralType(values=values)]:
            return _advice_on_ids(values, use)
        case [inspect.StructType(cls=cls, tag=tag)]:
            plain = tag is None and issubclass(cls, Record | Mutable)
            return None if plain else f"holds a {cls.__name__}; make that a Record with no tag"
        case [inspect.IntType() | inspect.StrType() as scalar]:
            return None if use is Use.EVENT else _advice_on_scalar(scalar)
        case [inspect.VarTupleType() | inspect.ListType() as items]:
            return None if use is Use.EVENT else _advice_on_list(items, kind, use)
    return f"has a type that clients cannot carry; use {_ALLOWED}"


def _advice_on_ids(values: tuple[object, ...], use: Use) -> str | None:
    if all(type(value) is int and abs(value) <= _EXACT for value in values):
        return None
    if not all(isinstance(value, str) for value in values):
        return "must list only strings, or only whole numbers below 2**53"
    if use is Use.TYPED and any(value != str(value).strip().lower() for value in values):
        return "is read in lower case and without outer spaces; write its ids so"
    return None


def _advice_on_scalar(kind: inspect.Type) -> str | None:
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            if max(-least, most) > _EXACT:
                return "can reach 2**53, which JavaScript rounds; lower its bounds"
        case inspect.IntType():
            return "has no bounds; use SeatNumber, Count, or Annotated[int, Meta(ge=..., le=...)]"
        case inspect.StrType(max_length=None):
            return "has no bound; use a Literal, or Annotated[str, Meta(max_length=...)]"
    return None


def _advice_on_list(items: inspect.CollectionType, declared: inspect.Type, use: Use) -> str | None:
    if items.max_length is None:
        cure = "name it in a Deck's `lies_in`, or " if use is Use.STATE else ""
        return f"has no bound on its length; {cure}wrap it in Annotated[..., Meta(max_length=...)]"
    fixed = items.min_length == items.max_length or is_per_seat(declared)
    if is_nullable(items.item_type) and not fixed:
        return "can hold null, which ends a list in Lua; set min_length to max_length, or drop it"
    if is_nullable(declared) and not items.min_length and use is Use.STATE:
        return "can be null or empty, which Go writes alike; drop `| None`, or set min_length"
    return None
