"""The classes of a game's state and table, derived from the author's fields."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from types import GenericAlias, new_class
from typing import Annotated, Any, Literal

from msgspec import Meta, inspect

from iudex.core.definition.field_types import bare
from iudex.core.model.shapes import PER_SEAT, Mutable
from iudex.kit.defaults.fields import StateField, Visibility
from iudex.kit.defaults.pieces import Deck
from iudex.kit.defaults.state import State

_CONSTRAINTS = ("ge", "le", "multiple_of", "pattern", "min_length", "max_length")


def header(game: str, version: int, players: range) -> dict[str, Any]:
    count = Annotated[int, Meta(ge=players[0], le=players[-1])]
    return {"game": Literal[game], "format": Literal[version], "players": count}


def state_class(author: type[State], head: dict[str, Any], fields: Sequence[StateField]) -> Any:
    """The author's class, with exact bounds, and with no default for a field that JSON lacks."""
    hints = head | {field.name: annotation(field.kind) for field in fields}
    return _derived(author, author.__name__, author, hints, author.__doc__)


def table_class(author: type[State], head: dict[str, Any], fields: Sequence[StateField]) -> Any:
    hints = head | dict(entry for field in fields for entry in _shown(field))
    return _derived(author, "Table", Mutable, hints, "All that one viewer sees of a state.")


def _shown(field: StateField) -> Iterator[tuple[str, Any]]:
    if field.visibility is Visibility.PUBLIC:
        yield field.name, annotation(field.kind, frozen=True)
        return
    if field.visibility is Visibility.OWN:
        yield field.name, annotation(field.entry, frozen=True) | None
    if field.pieces:
        whole, pile = bare(field.kind), bare(field.entry)
        assert isinstance(whole, inspect.ListType)
        assert isinstance(pile, inspect.ListType)
        count: Any = Annotated[int, Meta(ge=0, le=pile.max_length)]
        counts = Annotated[tuple[count, ...], _constraints(whole), PER_SEAT]
        yield field.count_name, counts if field.per_seat else count


def table_marks(fields: Sequence[StateField]) -> Iterator[tuple[str, dict[str, Any]]]:
    for field in fields:
        pieces = field.pieces and ("cards" if isinstance(field.pieces, Deck) else "dice")
        yield field.name, {"own": field.visibility is Visibility.OWN, "pieces": pieces}
        if pieces and field.visibility is not Visibility.PUBLIC:
            yield field.count_name, {"counts": field.name, "pieces": pieces}


def _derived(
    author: type[State], name: str, base: type, hints: dict[str, Any], doc: str | None
) -> type:
    # It hangs on the author's class, since pickle finds a class by its qualified name.
    attribute = f"_derived_{base.__name__}"
    body = {
        "__annotations__": hints,
        "__doc__": doc,
        "__module__": author.__module__,
        "__qualname__": f"{author.__qualname__}.{attribute}",
    }
    derived = new_class(name, (base,), exec_body=lambda namespace: namespace.update(body))
    setattr(author, attribute, derived)
    return derived


def annotation(kind: inspect.Type, frozen: bool = False) -> Any:
    """The annotation that declares a type. If it is `frozen`, its lists are tuples."""
    match kind:
        case inspect.Metadata():
            notes = Meta(extra=kind.extra, extra_json_schema=kind.extra_json_schema)
            return Annotated[annotation(kind.type, frozen), notes]
        case inspect.UnionType():
            return reduce(or_, (annotation(member, frozen) for member in kind.types))
        case inspect.CollectionType():
            item = annotation(kind.item_type, frozen)
            changes = isinstance(kind, inspect.ListType) and not frozen
            items = GenericAlias(list, item) if changes else GenericAlias(tuple, (item, ...))
            return Annotated[items, _constraints(kind)]
        case inspect.IntType():
            return Annotated[int, _constraints(kind)]
        case inspect.StrType():
            return Annotated[str, _constraints(kind)]
        case inspect.LiteralType():
            return Literal[kind.values]
        case inspect.StructType():
            return kind.cls
        case inspect.BoolType():
            return bool
    return None


def _constraints(kind: inspect.Type) -> Meta:
    return Meta(**{name: getattr(kind, name) for name in _CONSTRAINTS if hasattr(kind, name)})
