"""Reading actions, one at a time or as a batch."""

from functools import cache, partial

import msgspec

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import InvalidRequest, TooLarge
from iudex.core.model.actions import Action
from iudex.parsing import diagnostics, forms
from iudex.parsing.diagnostics import checked
from iudex.parsing.tolerant import Field, field_readers, read_fields, read_list

MAX_BATCH_LENGTH = 5000


def read_action(rules: AnyRules, document: object) -> Action:
    """An action in its clean form. One that the game listed itself passes as it is."""
    if isinstance(document, Action):
        if type(document) not in rules.action_classes:
            raise InvalidRequest.at("", f"This action belongs to another game, not to {rules.id}.")
        return document
    if isinstance(document, dict) and isinstance(name := document.get("type"), str):
        # The strict decoder is fast. What it refuses is mended or explained below.
        try:
            action = msgspec.convert(document, rules.actions[name])
            if action.seat < rules.max_seats:
                return rules.normalize_action(action)
        except (KeyError, msgspec.ValidationError, UnicodeError):
            pass
    fields = dict(checked("", forms.fields, document))
    # An action may be posted back with the text that described it.
    if (text := fields.pop("text", None)) not in forms.NULLS:
        checked("/text", forms.text, text)
    if "type" not in fields:
        raise InvalidRequest.at("/type", diagnostics.missing_field("type"))
    name = checked("/type", forms.word, fields.pop("type"), rules.actions, typed=True)
    kind = rules.actions[name]
    # In R a list of actions is one table, so each comes back with nulls for the others' fields.
    for other in _fields_of_others(rules, kind):
        if other in fields and fields[other] in forms.NULLS:
            del fields[other]
    seat = Field(partial(forms.whole_number, least=0, most=rules.max_seats - 1), required=True)
    known = {**field_readers(kind, typed=True), "seat": seat}
    return rules.normalize_action(kind(**checked("", read_fields, fields, known)))


def read_actions(rules: AnyRules, document: object) -> tuple[Action, ...]:
    if isinstance(document, list | tuple) and len(document) > MAX_BATCH_LENGTH:
        raise TooLarge(f"A request takes {MAX_BATCH_LENGTH} actions at most, not {len(document)}.")
    return checked("", read_list, document, partial(read_action, rules))


@cache
def _fields_of_others(rules: AnyRules, kind: type[Action]) -> set[str]:
    names = {name for other in rules.actions.values() for name in other.__struct_fields__}
    return names.difference(kind.__struct_fields__)
