"""The bases and bounds with which a game declares its JSON."""

import re
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    Self,
    TypeVar,
    dataclass_transform,
    get_args,
)

from msgspec import Meta, Struct, field, structs

MAX_SEATS = 10
# The key that marks a seat in a JSON Schema, until `with_seats` gives it its game's bound.
SEAT_MARK = "x-seat"


def seat_among(seats: int) -> Meta:
    """Marks a whole number as one of so many seats."""
    return Meta(ge=0, le=seats - 1, extra_json_schema={SEAT_MARK: True})


SeatNumber = Annotated[int, seat_among(MAX_SEATS)]
# Marks a list as having an entry for each seat.
PER_SEAT = Meta(extra={"per_seat": True})
# Loose guards. The true limits are invariants, so that breaking one names its rule.
Count = Annotated[int, Meta(ge=0, le=999)]
Points = Annotated[int, Meta(ge=-9999, le=9999)]
LOOSE = Meta(max_length=200)
# For the rows of a list of lists that never hold just one item. A flat list is then one row.
LONG = Meta(extra={"long": True})

Name = TypeVar("Name", bound=str)
Value = TypeVar("Value")


def ids_of(ids: Any) -> tuple[Any, ...]:
    """The ids of an `Annotated[Literal[...], ...]`, in the order written."""
    return get_args(get_args(ids)[0])


# What never changes can be in no cycle, so the garbage collector need not track it.
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False, cache_hash=True):
    """A part that never changes, so that copies of a state can share it."""


class Mutable(Struct, forbid_unknown_fields=True):
    """A part that the rules change in place. A game's `copy` must copy each of them."""

    if TYPE_CHECKING:
        # msgspec has this, in C, but does not declare it.
        def __copy__(self) -> Self: ...


class ByName(Record, Generic[Name, Value], frozen=True):
    """A record with one field for each id of a kind, indexed by that id."""

    if TYPE_CHECKING:

        def __getitem__(self, name: Name) -> Value: ...

    else:
        __getitem__ = object.__getattribute__

    def having(self, name: Name, value: Value) -> Self:
        return structs.replace(self, **{name: value})

    def values(self) -> tuple[Value, ...]:
        return structs.astuple(self)


def fields_of(base: type[Struct], source: Struct) -> dict[str, Any]:
    """The fields of `source` that `base` declares, and no others."""
    return {name: getattr(source, name) for name in base.__struct_fields__}


def with_seats(schema: Any, seats: int) -> Any:
    """A copy of a JSON Schema in which each seat is one of so many."""
    if isinstance(schema, list):
        return [with_seats(part, seats) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: with_seats(part, seats) for key, part in schema.items() if key != SEAT_MARK}
    return copy | {"maximum": seats - 1} if SEAT_MARK in schema else copy


def default_tag(qualified_name: str) -> str:
    """`play_card` for a class `PlayCard` that is given no `tag`."""
    name = qualified_name.rpartition(".")[2]
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def tag_of(kind: type[Struct]) -> str:
    """The `type` of an action or event of this class."""
    return str(kind.__struct_config__.tag)
