"""Reading the states and views that clients send."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from iudex.core.definition.rules import AnyRules, Rules, S, T
from iudex.core.errors import (
    DocumentError,
    GameError,
    ImpossibleState,
    InvalidRequest,
    MalformedJson,
    UnsupportedFormat,
    Violation,
    pointing_into,
)
from iudex.parsing import diagnostics, forms, json_text, packing
from iudex.parsing.diagnostics import checked
from iudex.parsing.packing import PREFIX
from iudex.parsing.tolerant import Shape, read

# What newcomers post in place of a state, by a field that gives it away.
_NOT_STATES = {
    "state": "This is a whole reply; send only what is under its state field.",
    "table": "This is a view, which lacks the hidden pieces; send the state, or sample one.",
    "seed": "This is a setup or a record; send it to replay to get its state.",
}
_OFFER = 'If it was changed on its way, ask for the part "packed": the state as one string.'


def read_state(rules: Rules[S, Any], document: object) -> S:
    """A valid state in its clean form, from JSON as bytes, parsed, or already decoded."""
    state = _decode(rules, document, rules.shapes.state)
    rules.normalize(state)
    if violations := list(rules.violations(state)):
        raise ImpossibleState(violations)
    return state


def read_packed(rules: Rules[S, Any], packed: object) -> S:
    """A valid state from a packed one. A pointer cannot lead into text, so `detail` says where."""
    text = checked("", packing.unpack, rules.id, packed)
    try:
        return read_state(rules, text)
    except MalformedJson:
        raise InvalidRequest.at("", "This packed state does not hold JSON.") from None
    except DocumentError as error:
        raise type(error)(
            Violation(
                "",
                f"In the state, at {violation.pointer or 'the top'}: {violation.detail}",
                violation.rule,
            )
            for violation in error.errors
        ) from None


def read_view(rules: Rules[Any, T], document: object) -> tuple[T, int | None]:
    """A view's table and seat. Nothing else in it is read."""
    view = checked("", forms.fields, document)
    if "table" not in view:
        advice = diagnostics.missing_field("table")
        if _is_table(rules, view):
            advice = "This is only the table of a view; send the whole view."
        elif "game" in view:
            advice = "This is a state, not a view; get a view from the view route."
        raise InvalidRequest.at("/table", advice)
    seat = None
    if view.get("seat") not in forms.NULLS:
        seat = checked("/seat", forms.whole_number, view["seat"], 0, rules.max_seats - 1)
    with pointing_into("/table"):
        return _decode(rules, view["table"], rules.shapes.table), seat


def _decode(rules: AnyRules, document: object, shape: type[Shape]) -> Shape:
    if isinstance(document, shape):
        return document
    # The strict decoders are fast. What they refuse is mended or explained below.
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        if isinstance(document, bytes):
            return msgspec.json.decode(document, type=shape)
        if isinstance(document, Mapping):
            return msgspec.convert(document, shape)
    if isinstance(document, bytes):
        document = json_text.parse(document)
    version = check_header(rules, document)
    is_state = shape is rules.shapes.state
    if version < rules.format:
        if not is_state:
            raise UnsupportedFormat(f"This view has the earlier format {version}; get a new one.")
        return _decode(rules, _migrated(rules, document, version), shape)
    if is_state and _is_table(rules, forms.fields(document)):
        raise InvalidRequest.at("", _NOT_STATES["table"])
    try:
        return read(document, shape)
    except InvalidRequest as error:
        raise InvalidRequest(error.errors, _OFFER if is_state else "") from None


def _migrated(rules: AnyRules, document: object, version: int) -> dict[str, Any]:
    """The state in the next format. A migration may change what it is given."""
    try:
        copy = msgspec.to_builtins(forms.fields(document))
    except (RecursionError, TypeError):
        raise InvalidRequest.at("", "This is nested too deeply, or is not JSON.") from None
    state = rules.migrations[version](copy)
    if not isinstance(state, dict):
        raise GameError.of(rules.id, f"Its migration of format {version} must give a dict.")
    return state | {"format": version + 1}


def _is_table(rules: AnyRules, fields: Mapping[str, Any]) -> bool:
    state, table = (set(s.__struct_fields__) for s in (rules.shapes.state, rules.shapes.table))
    # Empty lists may be left out of either, so only a field that is there can tell them apart.
    names = fields.keys()
    return not names.isdisjoint(table - state) and names.isdisjoint(state - table)


def check_header(rules: AnyRules, document: object) -> int:
    """The format of a state or table. One of another game or of a later format is refused."""
    if isinstance(document, str) and document.startswith(PREFIX):
        raise InvalidRequest.at("", 'This is a packed state; send it as "packed", or unpack it.')
    fields = checked("", forms.fields, document)
    if "game" not in fields:
        for telltale, advice in _NOT_STATES.items():
            if telltale in fields:
                raise InvalidRequest.at("", advice)
        raise InvalidRequest.at("/game", diagnostics.missing_field("game"))
    if (game := forms.single(fields["game"])) != rules.id:
        raise InvalidRequest.at(
            "/game",
            f"This belongs to the game {diagnostics.quote(game)}, not to {rules.id}; "
            "send it to its own game.",
        )
    if "format" not in fields:
        raise InvalidRequest.at("/format", diagnostics.missing_field("format"))
    version = checked("/format", forms.whole_number, fields["format"], 1, forms.MAX_WHOLE)
    if version > rules.format:
        raise UnsupportedFormat(
            f"This has format {version}, from a later release; this release reads format "
            f"{rules.format}, so upgrade Iudex or the package that {rules.id} comes from."
        )
    return version
