"""Reading the fields of an author's state: who sees each, and how large it can be."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from msgspec import NODEFAULT, inspect
from msgspec.structs import replace

from iudex.core.definition.field_types import bare, is_per_seat
from iudex.kit.defaults.chance import Chance
from iudex.kit.defaults.pieces import Deck, Pieces
from iudex.kit.defaults.state import State


class Visibility(Enum):
    PUBLIC = auto()
    OWN = auto()
    HIDDEN = auto()


@dataclass(frozen=True)
class StateField:
    name: str
    # As declared, with the lengths that follow from the seats and the pieces.
    kind: inspect.Type
    visibility: Visibility
    per_seat: bool
    # Those that lie in it. Everybody then sees how many.
    pieces: Pieces | None
    declared: inspect.Field

    @property
    def is_chance(self) -> bool:
        return holds_chance(self.kind)

    @property
    def count_name(self) -> str:
        return f"{self.name}_count"

    @property
    def entry(self) -> inspect.Type:
        """The type of one seat's entry, or of the whole if it has no entry for each seat."""
        kind = bare(self.kind)
        return kind.item_type if self.per_seat and isinstance(kind, inspect.ListType) else self.kind

    def default(self) -> Any:
        """`NODEFAULT` if it has none."""
        factory = self.declared.default_factory
        return self.declared.default if factory is NODEFAULT else factory()

    def piles(self, value: Any) -> Sequence[Sequence[Any]]:
        """The lists of pieces in a value of this field."""
        return value if self.per_seat else [value]


def read_fields(
    record: inspect.StructType, players: range, pieces: Sequence[Pieces], hides_nothing: bool
) -> Iterator[StateField]:
    """The fields that the author has added to `State`."""
    for field in record.fields[len(State.__struct_fields__) :]:
        held = next((each for each in pieces if field.name in each.lies_in), None)
        kind = _bounded(field.type, players, held)
        visibility = _visibility(field, hides_nothing)
        yield StateField(field.name, kind, visibility, is_per_seat(kind), held, field)


def marks(kind: inspect.Type) -> set[str]:
    """Which of "public" and "own" a type has as a whole."""
    extra = kind.extra if isinstance(kind, inspect.Metadata) else None
    return {"public", "own"}.intersection(extra or ())


def holds_chance(kind: inspect.Type) -> bool:
    record = bare(kind)
    return isinstance(record, inspect.StructType) and issubclass(record.cls, Chance)


def _visibility(field: inspect.Field, hides_nothing: bool) -> Visibility:
    if holds_chance(field.type):
        return Visibility.HIDDEN
    if "own" in marks(field.type):
        return Visibility.OWN
    if "public" in marks(field.type) or hides_nothing or field.name == "options":
        return Visibility.PUBLIC
    return Visibility.HIDDEN


def _bounded(kind: inspect.Type, players: range, pieces: Pieces | None) -> inspect.Type:
    match kind:
        case inspect.Metadata(type=inspect.ListType() as entries) if is_per_seat(kind):
            entry = _bounded(entries.item_type, players, pieces)
            seats = inspect.ListType(entry, min_length=players[0], max_length=players[-1])
            return replace(kind, type=seats)
        case inspect.Metadata():
            return replace(kind, type=_bounded(kind.type, players, pieces))
        case inspect.ListType(max_length=None) if isinstance(pieces, Deck):
            return replace(kind, max_length=len(pieces.pieces))
        case inspect.ListType():
            return replace(kind, item_type=_bounded(kind.item_type, players, None))
    return kind
