"""marshmallow fields that read as `iudex.parsing` does, and so word their mistakes alike.

The stock ones would take 2.5 for 2 and "yes" for true, and know no tolerated form. A field's
`unsent` values count as leaving it out, if it is optional.
"""

from collections.abc import Callable, Collection
from typing import Any

from marshmallow import ValidationError, fields, validate

from iudex.api.extensions import current_game, max_seats
from iudex.api.validation import Body, RequestSchema
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import InvalidRequest
from iudex.core.model.shapes import MAX_SEATS
from iudex.parsing import forms, setups, words
from iudex.parsing.diagnostics import Result, checked


def reading(reader: Callable[..., Result], *args: Any, **kwargs: Any) -> Result:
    """Calls one of the readers of `iudex.parsing`, and hands its violations to marshmallow."""
    try:
        return checked("", reader, *args, **kwargs)
    except InvalidRequest as error:
        raise ValidationError(error.errors) from None


class Integer(fields.Integer):
    def __init__(self, least: int, most: int, **kwargs: Any) -> None:
        super().__init__(validate=validate.Range(least, most), **kwargs)
        self.least, self.most = least, most

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        return reading(forms.whole_number, value, self.least, self.most)


class Boolean(fields.Boolean):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> bool:
        return reading(forms.flag, value)


class String(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return reading(forms.text, value)


class Choice(fields.String):
    def __init__(self, choices: Collection[str], **kwargs: Any) -> None:
        super().__init__(validate=validate.OneOf(choices), **kwargs)
        self.choices = choices

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return str(reading(forms.word, value, self.choices, typed=False))


class List(fields.List[Any]):
    """Its length is checked before its items, so that a long one is cheap to refuse."""

    unsent = forms.BLANKS

    def __init__(self, item: fields.Field[Any], most: int, least: int | None = None, **kwargs: Any):
        super().__init__(item, validate=validate.Length(least, most), **kwargs)
        self.least, self.most = least, most

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        items = reading(forms.items, value, self.least, self.most)
        return super()._deserialize(items, attr, data, **kwargs)


class PlayerSeat(fields.Integer):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        return reading(forms.whole_number, value, 0, max_seats() - 1)


class BySeat(List):
    """A list with at most an item for each seat of the game."""

    def __init__(self, item: fields.Field[Any], **kwargs: Any) -> None:
        super().__init__(item, MAX_SEATS, **kwargs)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        items = reading(forms.items, value, self.least, max_seats())
        return super()._deserialize(items, attr, data, **kwargs)


class Nested(fields.Field[Body]):
    """An object that another schema reads. `shape` is the name of its JSON Schema."""

    def __init__(self, shape: str, schema: type[RequestSchema], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.shape, self.schema = shape, schema()

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Body:
        return reading(self.schema.read, reading(forms.fields, value))


class Seed(fields.Field[str]):
    unsent = setups.NO_SEED

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return reading(forms.seed, value)


class Language(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return reading(words.language, value)


class Names(fields.List[Any]):
    unsent = forms.BLANKS

    def __init__(self, **kwargs: Any) -> None:
        name = fields.String(validate=validate.Length(1, words.MAX_NAME_LENGTH), allow_none=True)
        super().__init__(name, **kwargs)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> list[Any]:
        return list(reading(words.names, value, max_seats()))


class Document(fields.Field[Any]):
    """One of a game's own documents, which `read` reads from the game's rules and the value.

    `shape` is the name of its JSON Schema. Without `read`, the value passes as it came.
    """

    def __init__(
        self,
        shape: str,
        read: Callable[[AnyRules, Any], Any] | None = None,
        *,
        many: bool = False,
        unsent: tuple[object, ...] = forms.NULLS,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.shape, self.read, self.many, self.unsent = shape, read, many, unsent

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return value if self.read is None else reading(self.read, current_game().rules, value)


class Players(fields.Integer):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        return reading(forms.number_among, value, current_game().rules.player_counts)
