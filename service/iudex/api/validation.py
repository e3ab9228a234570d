"""The base of all request schemas: from a body or a query to a dict, or to all that is wrong."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, cast

import msgspec
from marshmallow import EXCLUDE, Schema, ValidationError, fields
from msgspec import UNSET
from werkzeug.datastructures import MultiDict

from iudex.core import english
from iudex.core.errors import InvalidRequest, Violation
from iudex.parsing import diagnostics, forms, json_text
from iudex.parsing.diagnostics import checked
from iudex.parsing.tolerant import unknown_fields

# A request's fields once they are checked. One that was not sent, and has no default, is absent.
Body = dict[str, Any]
Alternatives = tuple[tuple[str, ...], ...]

_NUMBER = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


class RequestSchema(Schema):
    """Its `read` methods raise `InvalidRequest`, with all the mistakes at once."""

    # Of each group of fields, exactly one is sent.
    alternatives: Alternatives = ()

    class Meta:
        # `read` reports unknown fields itself: in the client's order, and with the nearest name.
        unknown = EXCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.error_messages = field_obj.error_messages | {
            "required": diagnostics.missing_field(field_name),
            "null": f"The field {diagnostics.quote(field_name)} cannot be null.",
        }

    def read_json(self, text: bytes) -> Body:
        return self.read(self.decode(text))

    def decode(self, text: bytes, state: type | None = None) -> Mapping[str, Any]:
        """The fields of a JSON object. One with mistakes is left as it is, to be explained."""
        try:
            body = msgspec.structs.asdict(_decoder(type(self), state).decode(text))
        except (msgspec.DecodeError, RecursionError):
            return checked("", forms.fields, json_text.parse(text))
        return {name: value for name, value in body.items() if value is not UNSET}

    def read_query(self, query: MultiDict[str, str]) -> Body:
        return self.read({name: _typed(self.fields[name], query.getlist(name)) for name in query})

    def read(self, given: Mapping[str, Any]) -> Body:
        sent = self._without_blanks(given)
        violations = [*unknown_fields(given, self.fields)]
        try:
            body = cast(Body, self.load(sent))
        except ValidationError as error:
            violations += _violations(error.messages)
        for group in self.alternatives:
            violations += _exactly_one(group, sent)
        if violations:
            raise InvalidRequest([*self.diagnose(given), *violations])
        return body

    def diagnose(self, given: Mapping[str, Any]) -> list[Violation]:
        """The one mistake that lies behind the many of a refused request, if there is one."""
        return []

    def _without_blanks(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Typed clients send null, or an empty value, for the fields that they do not fill."""
        sent = {}
        for name, value in given.items():
            if (field := self.fields.get(name)) and not self._is_blank(name, field, given):
                # Go writes an empty list as null.
                sent[name] = [] if value is None and _is_list(field) else value
        return sent

    def _is_blank(self, name: str, field: fields.Field[Any], given: Mapping[str, Any]) -> bool:
        for group in self.alternatives:
            if name in group:
                return len(given.keys() & group) > 1 and given[name] in forms.BLANKS
        return not field.required and given[name] in getattr(field, "unsent", forms.NULLS)


@cache
def _decoder(schema: type[RequestSchema], state: type | None) -> msgspec.json.Decoder[Any]:
    """It reads just a schema's fields, as they come, but `state` into that class."""
    types = dict.fromkeys(schema().fields, Any) | ({"state": state} if state else {})
    optional = [(name, kind, UNSET) for name, kind in types.items()]
    return msgspec.json.Decoder(msgspec.defstruct("Body", optional, forbid_unknown_fields=True))


def _is_list(field: fields.Field[Any]) -> bool:
    return isinstance(field, fields.List) or getattr(field, "many", False)


def _typed(field: fields.Field[Any], texts: list[str]) -> object:
    """A query has only text, and writes a list by repeating its name."""
    if _is_list(field) or len(texts) > 1:
        return texts
    [text] = texts
    if isinstance(field, fields.Number) and _NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return _FLAGS.get(text.lower(), text) if isinstance(field, fields.Boolean) else text


def _exactly_one(group: tuple[str, ...], sent: Mapping[str, Any]) -> Iterator[Violation]:
    match [name for name in group if name in sent]:
        case []:
            others = english.listed((f'"{name}"' for name in group[1:]), "or")
            detail = f'The field "{group[0]}" is required, or {others} in its place.'
            yield Violation(f"/{group[0]}", detail)
        case [first, second, *_]:
            yield Violation(f"/{second}", f'Send "{first}" or "{second}", and leave the other out.')


def _violations(messages: object, pointer: str = "") -> Iterator[Violation]:
    """marshmallow's tree of messages, as violations with their pointers."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _violations(inner, pointer if key == "_schema" else f"{pointer}/{key}")
    elif isinstance(messages, list):
        for message in messages:
            yield from _violations(message, pointer)
    elif isinstance(messages, Violation):
        yield messages.under(pointer)
    else:
        yield Violation(pointer, str(messages))
