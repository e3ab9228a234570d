"""Turning parsed JSON into a declared shape, mending the forms that JSON libraries give it."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct, inspect

from iudex.core.errors import InvalidRequest
from iudex.reading import forms

Shape = TypeVar("Shape", bound=Struct)
Result = TypeVar("Result")


def read(document: object, shape: type[Shape], *, typed: bool = False) -> Shape:
    """Raises `InvalidRequest` at the first mistake. See `values.word` for `typed`."""
    return msgspec.convert(_mend(document, type_of(shape), "", typed), shape)


def checked(pointer: str, reader: Callable[..., Result], *args: Any, **kwargs: Any) -> Result:
    """Calls one of the readers in `values`, and says where its mistake is."""
    try:
        return reader(*args, **kwargs)
    except forms.Mistake as mistake:
        raise InvalidRequest.at(pointer, str(mistake)) from None


@cache
def type_of(shape: type[Struct]) -> inspect.StructType:
    kind = inspect.type_info(shape)
    assert isinstance(kind, inspect.StructType)
    return kind


def unwrapped(kind: inspect.Type) -> tuple[inspect.Type, bool]:
    """A type without its annotations and its `| None`, and whether it had the latter."""
    match kind:
        case inspect.Metadata():
            return unwrapped(kind.type)
        case inspect.UnionType():
            (other,) = (t for t in kind.types if not isinstance(t, inspect.NoneType))
            return unwrapped(other)[0], True
    return kind, False


def scalar(value: object, kind: inspect.Type, typed: bool) -> object:
    match kind:
        case inspect.LiteralType(values=(str(), *_)):
            return forms.word(value, cast("tuple[str, ...]", kind.values), typed=typed)
        case inspect.LiteralType(values=(int(only),)):
            return forms.whole_number(value, only, only)
        case inspect.IntType(ge=int(least), le=int(most)):
            return forms.whole_number(value, least, most)
        case inspect.BoolType():
            return forms.flag(value)
    raise TypeError(f"No client's value can be read as {kind}")


def _mend(value: object, kind: inspect.Type, pointer: str, typed: bool) -> object:
    kind, nullable = unwrapped(kind)
    if value is None and nullable:
        return None
    if isinstance(kind, inspect.StructType):
        return _mend_record(value, kind, pointer, typed)
    if isinstance(kind, inspect.VarTupleType):
        items = checked(pointer, forms.items, value, kind.min_length, kind.max_length)
        return [
            _mend(item, kind.item_type, f"{pointer}/{index}", typed)
            for index, item in enumerate(items)
        ]
    return checked(pointer, scalar, value, kind, typed)


def _mend_record(
    value: object, kind: inspect.StructType, pointer: str, typed: bool
) -> dict[str, object]:
    given = checked(pointer, forms.fields, value)
    names = [field.name for field in kind.fields]
    for name in map(str, given):
        if name not in names:
            raise InvalidRequest.at(pointer + forms.token(name), forms.unknown_field(name, names))
    mended = {}
    for field in kind.fields:
        name, place = field.name, f"{pointer}/{field.name}"
        if name not in given and field.required and not unwrapped(field.type)[1]:
            raise InvalidRequest.at(place, forms.missing_field(name))
        if field.required or given.get(name) is not None:
            mended[name] = _mend(given.get(name), field.type, place, typed)
    return mended
