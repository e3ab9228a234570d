"""What all request schemas share: the way from bytes to a typed request, or to its violations."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar, cast

import msgspec
from marshmallow import EXCLUDE, Schema, ValidationError, fields, post_load, pre_load
from msgspec import UNSET

from iudex.api.requests.misplaced import misplaced
from iudex.core import english
from iudex.core.errors import InvalidRequest, Violation, pointing_into
from iudex.parsing import diagnostics, forms, json_text, states
from iudex.parsing.diagnostics import checked
from iudex.parsing.tolerant import unknown_fields
from iudex.referee import Game

Request = TypeVar("Request")
Alternatives = tuple[tuple[str, ...], ...]


class RequestSchema(Schema, Generic[Request]):
    """The body of one route of one game."""

    # The dataclass that it loads, whose defaults stand for the fields that are not sent.
    request: ClassVar[type]
    # Of each group, exactly one field is sent.
    alternatives: Alternatives = ()

    class Meta:
        # `read` reports unknown fields itself: in the client's order, and with the nearest name.
        unknown = EXCLUDE

    def __init__(self, game: Game) -> None:
        self.game = game
        super().__init__()
        self._required = {name for name, field in self.fields.items() if field.required}
        self._unsent = {
            name: getattr(field, "unsent", forms.NULLS)
            for name, field in self.fields.items()
            if not field.required and not any(name in group for group in self.alternatives)
        }
        # One pass decodes a clean state into its shape, and leaves the rest as parsed JSON.
        state = game.rules.shapes.state
        shapes = [(name, state if name == "state" else Any, UNSET) for name in self.fields]
        envelope = msgspec.defstruct("Envelope", shapes, forbid_unknown_fields=True)
        self._decoder = msgspec.json.Decoder(envelope)

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.error_messages = field_obj.error_messages | {
            "required": diagnostics.missing_field(field_name),
            "null": f"The field {diagnostics.quote(field_name)} cannot be null.",
        }

    def read(self, body: bytes) -> Request:
        """Raises `InvalidRequest` with all the mistakes at once."""
        given = self._parse(body)
        violations = (
            [] if given.keys() <= self.fields.keys() else [*unknown_fields(given, self.fields)]
        )
        unchosen = [
            violation for group in self.alternatives if (violation := _choose(group, given))
        ]
        if isinstance(given.get("state"), dict):
            # A state of another game or release explains any mistakes in the action too.
            with pointing_into("/state"):
                states.check_header(self.game.rules, given["state"])
        try:
            if not violations and not unchosen:
                # With all that is required at hand, marshmallow need not look at each absent field.
                return cast(Request, self.load(given, partial=given.keys() >= self._required))
            violations += _violations(self.validate(given))
        except ValidationError as error:
            violations += _violations(error.messages)
        raise InvalidRequest(
            [*misplaced(self.game.rules, self.fields, given), *violations, *unchosen]
        )

    def read_query(self, query: Mapping[str, str]) -> Request:
        """Unknown parameters are ignored, since proxies and caches add their own."""
        try:
            return cast(Request, self.load(dict(query)))
        except ValidationError as error:
            raise InvalidRequest(_violations(error.messages)) from None

    @pre_load
    def drop_unsent(self, given: dict[str, Any], **kwargs: object) -> dict[str, Any]:
        return {
            # Go writes an empty list as null.
            name: [] if value is None and _is_list(self.fields.get(name)) else value
            for name, value in given.items()
            if value not in self._unsent.get(name, ())
        }

    @post_load
    def make_request(self, values: dict[str, Any], **kwargs: object) -> Request:
        return cast(Request, self.request(**self.completed(values)))

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        """For the checks that are worth their cost only once the request is well formed."""
        return values

    def _parse(self, body: bytes) -> dict[str, Any]:
        try:
            envelope = msgspec.structs.asdict(self._decoder.decode(body))
        except (msgspec.DecodeError, RecursionError):
            return dict(checked("", forms.fields, json_text.parse(body)))
        return {name: value for name, value in envelope.items() if value is not UNSET}


def _is_list(field: fields.Field[Any] | None) -> bool:
    return isinstance(field, fields.List) or getattr(field, "many", False)


def _choose(group: tuple[str, ...], given: dict[str, Any]) -> Violation | None:
    """Takes out the blanks that typed clients send beside the alternative that they fill."""
    if len(given.keys() & group) == 1:
        return None
    sent = [name for name in group if name in given]
    if len(sent) > 1:
        for name in [name for name in sent if given[name] in forms.BLANKS]:
            sent.remove(name)
            del given[name]
    if len(sent) > 1:
        return Violation(
            f"/{sent[1]}", f'Send "{sent[0]}" or "{sent[1]}", and leave the other out.'
        )
    if not sent:
        others = english.listed((f'"{name}"' for name in group[1:]), "or")
        return Violation(
            f"/{group[0]}", f'The field "{group[0]}" is required, or {others} in its place.'
        )
    return None


def _violations(messages: object, pointer: str = "") -> Iterator[Violation]:
    """marshmallow's tree of messages, as violations with their pointers."""
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _violations(inner, pointer if key == "_schema" else f"{pointer}/{key}")
    elif isinstance(messages, list):
        for message in messages:
            yield from _violations(message, pointer)
    elif isinstance(messages, Violation):
        yield Violation(pointer + messages.pointer, messages.detail, messages.rule)
    else:
        yield Violation(pointer, str(messages))
