"""marshmallow fields and schemas, for what people type: all mistakes at once, up to a limit."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, missing
from msgspec import Struct, inspect

from iudex.core.actions import Action
from iudex.core.errors import MOST_FAULTS, Fault, InvalidRequest
from iudex.core.rules import AnyRules
from iudex.reading import forms, mending, states
from iudex.reading.mending import checked

# Takes a client's value and gives the clean one, or raises `Mistake` or `InvalidRequest`.
Reader = Callable[[Any], Any]


class Input(fields.Field[Any]):
    """A field that `read` reads. marshmallow's own take 2.5 for 2, and "yes" for true."""

    def __init__(
        self,
        read: Reader,
        json_schema: dict[str, Any] | None = None,
        *,
        required: bool = False,
        nullable: bool = False,
    ) -> None:
        super().__init__(required=required)
        self.read = read
        self.json_schema = json_schema or {}
        # Whether null is the same as leaving the field out.
        self.nullable = nullable

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing and self.required:
            raise ValidationError([Fault("", forms.missing_field(attr))])
        if value is missing or (value is None and self.nullable):
            return missing
        try:
            return checked("", self.read, value)
        except InvalidRequest as error:
            raise ValidationError(error.errors) from None


def schema_of(name: str, inputs: dict[str, Input]) -> Schema:
    # `load` reports unknown fields itself: in the client's order, and with the nearest name.
    return Schema.from_dict(dict(inputs), name=name)(unknown=EXCLUDE)


def load(schema: Schema, document: object) -> dict[str, Any]:
    given = checked("", forms.fields, document)
    known = schema.load_fields
    faults = [
        Fault(forms.token(name), forms.unknown_field(name, known))
        for name in islice((name for name in given if name not in known), MOST_FAULTS)
    ]
    try:
        loaded: dict[str, Any] = schema.load(given)
    except ValidationError as error:
        faults += _pointed(error)
    if faults:
        raise InvalidRequest(faults)
    return loaded


def _pointed(error: ValidationError) -> Iterator[Fault]:
    assert isinstance(error.messages, dict)
    for name, faults in error.messages.items():
        yield from InvalidRequest(faults).under(f"/{name}").errors


def read_list(
    document: object, item: Reader, least: int | None, most: int | None
) -> tuple[Any, ...]:
    """The length is checked first and the mistakes are capped, so that a long list is cheap."""
    result = []
    faults: list[Fault] = []
    for index, value in enumerate(forms.items(document, least, most)):
        try:
            result.append(checked("", item, value))
        except InvalidRequest as error:
            faults += error.under(f"/{index}").errors
            if len(faults) >= MOST_FAULTS:
                break
    if faults:
        raise InvalidRequest(faults)
    return tuple(result)


def read_action(rules: AnyRules, document: object) -> Action:
    kind, given = states.action_fields(rules, document)
    return kind(**load(_derived_schema(kind), given)).tidied()


def read_record(shape: type[Struct], document: object) -> Struct:
    return shape(**load(_derived_schema(shape), document))


@cache
def _derived_schema(shape: type[Struct]) -> Schema:
    inputs = {
        field.name: Input(_reader(field.type), required=field.required, nullable=not field.required)
        for field in mending.type_of(shape).fields
    }
    return schema_of(shape.__name__, inputs)


def _reader(kind: inspect.Type) -> Reader:
    kind, _ = mending.unwrapped(kind)
    if isinstance(kind, inspect.StructType):
        return partial(read_record, kind.cls)
    if isinstance(kind, inspect.VarTupleType):
        item = _reader(kind.item_type)
        return partial(read_list, item=item, least=kind.min_length, most=kind.max_length)
    return partial(mending.scalar, kind=kind, typed=True)
