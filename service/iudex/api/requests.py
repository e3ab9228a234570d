"""The fields that request bodies can have, and reading a body with them."""

from collections.abc import Collection
from functools import partial
from typing import Any

import msgspec
from msgspec import UNSET

from iudex.api.fields import Input, load, read_action, read_list, read_record, schema_of
from iudex.api.operations import Operation, Request
from iudex.bots.autoplay import DEFAULT_LEVEL
from iudex.bots.levels import LEVELS
from iudex.core.actions import Action
from iudex.core.errors import Fault, InvalidRequest, TooLarge, pointing_into
from iudex.core.rules import AnyRules
from iudex.core.shapes import MOST_SEATS
from iudex.reading import forms, json_text, states

LONGEST_BATCH = 5000
# Exactly one field of a pair is sent, where a route has both.
ALTERNATIVES = (("state", "snapshot"), ("action", "actions"))
# A field of the route, the fields of a body that give a newcomer's mistake away, and the cure.
_MISPLACED = (
    ("state", {"game", "format"}, 'This is a bare state; put it under the field "state".'),
    ("state", {"state", "status"}, 'This is a whole reply; of its fields send only "state".'),
    ("state", {"table"}, "This is a view, which lacks the hidden pieces; send the state."),
    ("view", {"table"}, 'This is a bare view; put it under the field "view".'),
    ("action", {"type"}, 'The fields of an action go under the field "action".'),
    ("players", {"setup"}, 'The fields of "setup" go at the top of the body, not under it.'),
)


class BodyReader:
    """Reads the body of one route of one game."""

    def __init__(self, rules: AnyRules, operation: Operation) -> None:
        available = _inputs(rules, operation.parts)
        inputs = {name: available[name] for name in operation.fields}
        for name in operation.required:
            inputs[name].required, inputs[name].nullable = True, False
        self.schema = schema_of(operation.name, inputs)
        self.alternatives = [pair for pair in ALTERNATIVES if set(pair) <= set(inputs)]
        self._rules = rules
        # One pass decodes a clean state into its shape, and leaves the rest to marshmallow.
        shapes = [(name, rules.shapes.state if name == "state" else Any, UNSET) for name in inputs]
        envelope = msgspec.defstruct("Envelope", shapes, forbid_unknown_fields=True)
        self._decoder = msgspec.json.Decoder(envelope)

    def read(self, body: bytes) -> Request:
        given = self._parse(body)
        if isinstance(given, dict) and isinstance(given.get("state"), dict):
            # A state of another game or release explains any mistakes in the action too.
            with pointing_into("/state"):
                states.check_header(self._rules, given["state"])
        try:
            request, faults = load(self.schema, given), []
        except InvalidRequest as error:
            faults = error.errors
        if isinstance(given, dict):
            faults += [fault for pair in self.alternatives if (fault := _not_one_of(pair, given))]
        if faults:
            raise InvalidRequest([*self._misplaced(given), *faults])
        return request

    def _misplaced(self, given: object) -> list[Fault]:
        """The one mistake behind many, where a document was posted at the wrong depth."""
        options = (
            ("options", {name}, f'The option "{name}" goes under the field "options".')
            for name in self._rules.shapes.options.__struct_fields__
        )
        names = given.keys() if isinstance(given, dict) else set()
        return [
            Fault("", advice)
            for field, telltales, advice in (*_MISPLACED, *options)
            if field in self.schema.fields and telltales <= names
        ][:1]

    def _parse(self, body: bytes) -> Any:
        try:
            envelope = msgspec.structs.asdict(self._decoder.decode(body))
        except (msgspec.DecodeError, RecursionError):
            return json_text.parse(body)
        return {name: value for name, value in envelope.items() if value is not UNSET}


def _not_one_of(pair: tuple[str, str], given: dict[str, Any]) -> Fault | None:
    first, second = pair
    if first in given and second in given:
        return Fault(f"/{second}", f'Send "{first}" or "{second}", and leave the other out.')
    if first not in given and second not in given:
        return Fault(f"/{first}", f'The field "{first}" is required, or "{second}" in its place.')
    return None


def _inputs(rules: AnyRules, parts: Collection[str]) -> dict[str, Input]:
    seat = _whole(0, MOST_SEATS - 1)
    seed = {
        "anyOf": [
            {"type": "string", "minLength": 1, "maxLength": forms.LONGEST_SEED},
            {"type": "integer", "minimum": 0, "maximum": forms.LARGEST_WHOLE},
        ]
    }
    # No `maxItems`: a longer batch is too large, like a longer body, and not malformed.
    batch = {"type": "array", "items": _ref("Action")}
    in_order = f"In order, all or none. More than {LONGEST_BATCH} are `too_large`."
    flag = Input(forms.flag, {"type": "boolean"})
    return {
        # States and views are large and written by a machine, so msgspec reads them later.
        "state": Input(lambda state: state, _ref("State")),
        "view": Input(lambda view: view, _ref("SeatAndTable")),
        "snapshot": _told(Input(forms.text, {"type": "string"}), "An id in place of `state`."),
        "action": Input(partial(read_action, rules), _ref("Action")),
        "actions": _told(Input(partial(_read_batch, rules), batch), in_order),
        "players": _whole(rules.player_counts[0], rules.player_counts[-1]),
        "seed": _optional(Input(forms.seed, seed), "Where it may be left out, one is drawn."),
        "options": _optional(Input(partial(read_record, rules.shapes.options), _ref("Options"))),
        "deal": _optional(Input(partial(read_record, rules.shapes.deal), _ref("Deal"))),
        "seat": _optional(seat, "Whose legal actions, or whose view."),
        "seats": _told(_set(seat), "The seats that the bot plays."),
        "level": _optional(_word(LEVELS), f"By default `{DEFAULT_LEVEL}`."),
        "limit": _optional(_whole(1, forms.LARGEST_WHOLE), "The most actions to play."),
        "include": _optional(_set(_word(parts)), "Replaces the default parts of the reply."),
        "describe": _optional(flag, "Adds an English `text` to each action and event."),
        "hints": _optional(flag, "Adds `hints` to each player's view, or without views as a part."),
    }


def _read_batch(rules: AnyRules, document: object) -> tuple[Action, ...]:
    if isinstance(document, list) and len(document) > LONGEST_BATCH:
        raise TooLarge(f"A request takes {LONGEST_BATCH} actions at most, not {len(document)}.")
    return read_list(document, partial(read_action, rules), None, None)


def _ref(name: str) -> dict[str, Any]:
    return {"$ref": name}


def _whole(least: int, most: int) -> Input:
    json_schema = {"type": "integer", "minimum": least, "maximum": most}
    return Input(partial(forms.whole_number, least=least, most=most), json_schema)


def _word(allowed: Collection[str]) -> Input:
    json_schema = {"type": "string", "enum": list(allowed)}
    return Input(partial(forms.word, allowed=allowed, typed=False), json_schema)


def _set(item: Input) -> Input:
    most = 32  # Only a guard: repeats are harmless, so they are let through.
    json_schema = {"type": "array", "items": item.json_schema, "maxItems": most}
    return Input(partial(read_list, item=item.read, least=None, most=most), json_schema)


def _told(field: Input, description: str) -> Input:
    return Input(field.read, field.json_schema | {"description": description})


def _optional(field: Input, description: str | None = None) -> Input:
    json_schema = _told(field, description).json_schema if description else field.json_schema
    return Input(field.read, json_schema, nullable=True)
