"""Reading the states, views and actions that clients send."""

from collections.abc import Mapping
from typing import Any

import msgspec

from iudex.core.actions import Action
from iudex.core.errors import ImpossibleState, InvalidRequest, UnsupportedFormat, pointing_into
from iudex.core.rules import AnyRules, Rules, S, T
from iudex.core.shapes import FORMAT, MOST_SEATS
from iudex.reading import forms, json_text
from iudex.reading.mending import Shape, checked, read

# What newcomers post in place of a state, by a field that gives it away.
_NOT_STATES = {
    "state": "This is a whole reply; send only what is under its state field.",
    "table": "This is a view, which lacks the hidden pieces; send the state, or sample one.",
    "seed": "This is a setup or a record; send it to replay to get its state.",
}


def read_state(rules: Rules[S, Any], document: object) -> S:
    """A valid state in its clean form, from JSON as bytes, parsed, or already decoded."""
    state = _decode(rules, document, rules.shapes.state)
    rules.tidy(state)
    if faults := list(rules.faults(state)):
        raise ImpossibleState(faults)
    return state


def read_view(rules: Rules[Any, T], document: object) -> tuple[T, int | None]:
    """A view's table and seat. Nothing else in it is read."""
    view = checked("", forms.fields, document)
    if "table" not in view:
        advice = forms.missing_field("table")
        if _is_table(rules, view):
            advice = "This is only the table of a view; send the whole view."
        elif "game" in view:
            advice = "This is a state, not a view; get a view from the view route."
        raise InvalidRequest.at("/table", advice)
    seat = view.get("seat")
    if seat is not None:
        seat = checked("/seat", forms.whole_number, seat, 0, MOST_SEATS - 1)
    with pointing_into("/table"):
        return _decode(rules, view["table"], rules.shapes.table), seat


def _decode(rules: AnyRules, document: object, shape: type[Shape]) -> Shape:
    if isinstance(document, shape):
        return document
    if isinstance(document, bytes):
        try:
            return msgspec.json.decode(document, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            # The strict decoder is fast. What it refuses is mended or explained below.
            document = json_text.parse(document)
    check_header(rules, document)
    if shape is rules.shapes.state and _is_table(rules, forms.fields(document)):
        raise InvalidRequest.at("", _NOT_STATES["table"])
    return read(document, shape)


def _is_table(rules: AnyRules, fields: Mapping[str, Any]) -> bool:
    state, table = (set(s.__struct_fields__) for s in (rules.shapes.state, rules.shapes.table))
    return fields.keys() >= table - state and fields.keys().isdisjoint(state - table)


def check_header(rules: AnyRules, document: object) -> None:
    """Refuses a state or table of another game or of a later format."""
    fields = checked("", forms.fields, document)
    if "game" not in fields:
        for telltale, advice in _NOT_STATES.items():
            if telltale in fields:
                raise InvalidRequest.at("", advice)
        raise InvalidRequest.at("/game", forms.missing_field("game"))
    if fields["game"] != rules.id:
        raise InvalidRequest.at(
            "/game",
            f"This belongs to the game {forms.quote(fields['game'])}, not to {rules.id}; "
            "send it to its own game.",
        )
    if "format" not in fields:
        raise InvalidRequest.at("/format", forms.missing_field("format"))
    version = checked("/format", forms.whole_number, fields["format"], 1, forms.LARGEST_WHOLE)
    if version > FORMAT:
        raise UnsupportedFormat(
            f"This has format {version}, from a later release; this release reads format {FORMAT}, "
            "so upgrade Iudex."
        )


def read_action(rules: AnyRules, document: object) -> Action:
    kind, fields = action_fields(rules, document)
    return read(fields, kind, typed=True).tidied()


def action_fields(rules: AnyRules, document: object) -> tuple[type[Action], dict[str, Any]]:
    """The kind of action that a document's `type` names, and its other fields."""
    fields = dict(checked("", forms.fields, document))
    # An action may be posted back with the text that described it.
    checked("/text", forms.text, fields.pop("text", ""))
    if "type" not in fields:
        raise InvalidRequest.at("/type", forms.missing_field("type"))
    name = checked("/type", forms.word, fields.pop("type"), rules.actions, typed=True)
    return rules.actions[name], fields
