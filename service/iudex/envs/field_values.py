"""Which values a declared type has."""

from typing import Any

from msgspec import NODEFAULT, inspect

from iudex.core.definition.field_types import bare, is_seat

# A whole number with more values than this is taken as an amount, not as one of a set of choices.
MAX_CHOICES = 64


def without_null(kind: inspect.Type) -> inspect.Type | None:
    """The `X` of an `X | None`."""
    if not isinstance(union := bare(kind), inspect.UnionType):
        return None
    return next(member for member in union.types if not isinstance(member, inspect.NoneType))


def choices(kind: inspect.Type, seats: int, viewer: int) -> dict[Any, str] | None:
    """The values of a type that has few, each with its name. Seats are counted from the viewer."""
    if is_seat(kind) and not without_null(kind):
        return {(viewer + offset) % seats: seat_name(offset) for offset in range(seats)}
    match bare(kind):
        case inspect.BoolType():
            return {False: "false", True: "true"}
        case inspect.LiteralType(values=values):
            return {value: str(value) for value in values}
        case inspect.IntType(ge=int(least), le=int(most)) if most - least < MAX_CHOICES:
            return {value: str(value) for value in range(least, most + 1)}
    return None


def seat_name(offset: int) -> str:
    return f"me+{offset}" if offset else "me"


def may_be_unset(field: inspect.Field) -> bool:
    return not field.required and field.default is field.default_factory is NODEFAULT
