"""Reading parsed JSON as a declared shape. Every tolerated form follows from the declaration.

What people have *typed* (actions, options, deals) gets all its mistakes at once, and its ids may be
in any case. What a machine wrote (states, tables) gets its first mistake, and exact ids.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import NODEFAULT, UNSET, Struct, inspect

from iudex.core.definition.field_types import besides_null, is_nullable, type_of
from iudex.core.errors import MAX_VIOLATIONS, InvalidRequest, Violation
from iudex.core.model.shapes import LONG
from iudex.parsing import diagnostics, forms
from iudex.parsing.diagnostics import ParseError, checked

Shape = TypeVar("Shape", bound=Struct)
# Takes a client's value and gives the clean one, or raises `ParseError` or `InvalidRequest`.
Reader = Callable[[Any], Any]


class Field(NamedTuple):
    read: Reader
    required: bool = False
    # The values that count as leaving the field out.
    unsent: tuple[object, ...] = ()
    # What is read in place of a required field that is left out, if that can mean only one thing.
    stand_in: object = UNSET


def read(document: object, shape: type[Shape], *, typed: bool = False) -> Shape:
    """Raises `InvalidRequest`, with pointers into the document."""
    return cast(Shape, checked("", _record_reader(shape, typed), document))


def read_fields(document: object, known: Mapping[str, Field], typed: bool = True) -> dict[str, Any]:
    """The clean values of an object's fields, without the optional ones that were not sent."""
    given = forms.fields(document, known)
    # typescript-fetch writes each field twice: under its name, and under that in camel case.
    twins = {_camel_case(name) for name in known if "_" in name and name in given}
    violations = list(unknown_fields((name for name in given if name not in twins), known))
    values = {}
    for name, field in known.items():
        if violations and not typed:
            break
        value = given.get(name, UNSET)
        if hasattr(value, "tolist"):  # NumPy's numbers and arrays
            value = value.tolist()
        if value is UNSET or value in field.unsent:
            value = field.stand_in
        if value is UNSET:
            if field.required:
                violations.append(Violation(f"/{name}", diagnostics.missing_field(name)))
            continue
        try:
            values[name] = field.read(value)
        except (ParseError, InvalidRequest) as error:
            violations += _violations_at(f"/{name}", error)
    if violations:
        refusal = InvalidRequest(violations if typed else violations[:1])
        raise refusal.under("/0") if isinstance(document, list) and document else refusal
    return values


def read_list(
    document: object,
    read_item: Reader,
    least: int | None = None,
    most: int | None = None,
    typed: bool = True,
    of_text: bool = False,
) -> tuple[Any, ...]:
    """The length is checked first and the mistakes are capped, so that a long list is cheap."""
    items = forms.items(document, least, most, of_text=of_text)
    if items and items is not document:
        # A list of one came as its item, and that is where a mistake is.
        return (read_item(document),)
    values = []
    violations: list[Violation] = []
    for index, item in enumerate(items):
        try:
            values.append(read_item(item))
        except (ParseError, InvalidRequest) as error:
            violations += _violations_at(f"/{index}", error)
            if len(violations) >= MAX_VIOLATIONS or not typed:
                break
    if violations:
        raise InvalidRequest(violations)
    return tuple(values)


def unknown_fields(given: Iterable[object], known: Collection[str]) -> Iterator[Violation]:
    for name in islice((str(name) for name in given if name not in known), MAX_VIOLATIONS):
        yield Violation(diagnostics.token(name), diagnostics.unknown_field(name, known))


@cache
def field_readers(shape: type[Struct], typed: bool) -> Mapping[str, Field]:
    return {field.encode_name: _field(field, typed) for field in type_of(shape).fields}


def unwrapped(kind: inspect.Type) -> tuple[inspect.Type, bool]:
    """A type without its annotations and its `| None`, and whether it had the latter."""
    return besides_null(kind)[0], is_nullable(kind)


@cache
def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def _violations_at(pointer: str, error: ParseError | InvalidRequest) -> list[Violation]:
    if isinstance(error, ParseError):
        return [Violation(pointer, str(error))]
    return error.under(pointer).errors


@cache
def _record_reader(shape: type[Struct], typed: bool) -> Reader:
    known = field_readers(shape, typed)

    def read_record(document: object) -> Struct:
        return document if type(document) is shape else shape(**read_fields(document, known, typed))

    return read_record


def _field(field: inspect.Field, typed: bool) -> Field:
    kind, nullable = unwrapped(field.type)
    reader = _reader(field.type, typed)
    if field.required:
        # Lua, Go and Firebase leave out nulls, and the last two empty lists too.
        stand_in: object = None if nullable else {} if _can_be_empty(kind) else UNSET
        return Field(reader, required=True, stand_in=stand_in)
    if nullable and field.default is NODEFAULT:
        # Its default is UNSET, so the shape tells a null from a field that is left out.
        return Field(reader)
    if isinstance(kind, inspect.CollectionType) and kind.min_length:
        # Typed clients send [] unasked, and here it could not be meant.
        return Field(reader, unsent=forms.BLANKS)
    return Field(reader, unsent=_nulls(kind))


def _nulls(kind: inspect.Type) -> tuple[object, ...]:
    """The forms of null, but for those that are a value of this kind too."""
    match kind:
        case inspect.CollectionType():
            item, nullable = unwrapped(kind.item_type)
            # Go writes an empty row as null.
            holds_null = nullable or isinstance(item, inspect.CollectionType)
            return (None, "") if holds_null else (None, "", [None])
        case inspect.StructType() if _can_be_empty(kind):
            return None, "", [None]
        case inspect.StructType():
            return *forms.NULLS, []
        case inspect.StrType() if not kind.min_length:
            return None, {}, [None]
    return forms.NULLS


def _can_be_empty(kind: inspect.Type) -> bool:
    """Whether `{}` reads as a value of this kind: a list, or a record of lists and nulls."""
    if isinstance(kind, inspect.CollectionType):
        return not kind.min_length
    return isinstance(kind, inspect.StructType) and all(
        not field.required or unwrapped(field.type)[1] or _can_be_empty(unwrapped(field.type)[0])
        for field in kind.fields
    )


def _reader(declared: inspect.Type, typed: bool) -> Reader:
    kind, nullable = unwrapped(declared)
    if nullable:
        nulls, reader = _nulls(kind), _reader(kind, typed)
        return lambda value: None if value in nulls else reader(value)
    match kind:
        case inspect.StructType():
            return _record_reader(kind.cls, typed)
        case inspect.VarTupleType():
            return _list_reader(kind, typed)
        case inspect.ListType():
            read_items = _list_reader(kind, typed)
            return lambda value: list(read_items(value))
        case inspect.LiteralType(values=(str(), *_)):
            return partial(forms.word, allowed=cast("tuple[str, ...]", kind.values), typed=typed)
        case inspect.LiteralType(values=(int(), *_)):
            return partial(forms.number_among, allowed=cast("tuple[int, ...]", kind.values))
        case inspect.IntType(ge=int(least), le=int(most)):
            return partial(forms.whole_number, least=least, most=most)
        case inspect.StrType():
            return partial(forms.text, least=kind.min_length or 0, most=kind.max_length)
        case inspect.BoolType():
            return forms.flag
    raise TypeError(f"No client's value can be read as {kind}")


def _list_reader(kind: inspect.CollectionType, typed: bool) -> Reader:
    item, _ = unwrapped(kind.item_type)
    read_item = _reader(kind.item_type, typed)
    if isinstance(item, inspect.CollectionType):
        return _rows_reader(kind, read_item, typed)
    return partial(
        read_list,
        read_item=read_item,
        least=kind.min_length,
        most=kind.max_length,
        typed=typed,
        of_text=isinstance(item, inspect.StrType),
    )


def _rows_reader(kind: inspect.CollectionType, read_row: Reader, typed: bool) -> Reader:
    """A list of lists. Where a level is missing, its items could be one row, or each a row."""
    long_rows = isinstance(kind.item_type, inspect.Metadata) and kind.item_type.extra == LONG.extra

    def read_whole_row(value: object) -> object:
        # Where there must be several rows, each item can only be one.
        if _is_item(value) and (kind.min_length or 0) < 2:
            raise ParseError(
                f"Expected a list, but got {diagnostics.quote(value)}; a level of brackets is "
                "missing, which leaves two readings here, so write them all."
            )
        return read_row(value)

    def read_rows(value: object) -> tuple[Any, ...]:
        if long_rows and isinstance(value, list) and value and all(map(_is_item, value)):
            return (read_row(value),)
        return read_list(value, read_whole_row, kind.min_length, kind.max_length, typed)

    return read_rows


def _is_item(value: object) -> bool:
    """Whether a value can only be an item: no list, no form of an empty one, no flattened one."""
    if isinstance(value, str):
        return forms.is_one_word(value)
    return value not in (None, {}) and not isinstance(value, list | tuple)
