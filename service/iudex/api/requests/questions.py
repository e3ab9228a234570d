"""The bodies of the questions about part of a game."""

from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, cast

from marshmallow import validates_schema
from marshmallow.fields import Raw

from iudex.api.requests import common, fields
from iudex.api.requests.common import DescribeSchema, Wishes, WishesSchema
from iudex.api.requests.referee import options
from iudex.core.definition.calculators import AnyCalculator
from iudex.core.model.shapes import Record
from iudex.parsing.questions import read_given
from iudex.parsing.tolerant import read


@dataclass(kw_only=True)
class Calculation(Wishes):
    question: dict[str, Any]


class CalculationSchema(DescribeSchema[Calculation]):
    """The fields of a calculator's question stand at the top of the body, beside the wishes."""

    request = Calculation
    question: ClassVar[type[Record]]

    @validates_schema(skip_on_field_errors=False)
    def check_question(self, values: dict[str, Any], **kwargs: object) -> None:
        """So that its mistakes are told together with those in the wishes."""
        fields.reading(read, self.completed(values)["question"], self.question, typed=True)

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        asked = {name: values[name] for name in self.question.__struct_fields__ if name in values}
        return {name: values[name] for name in values.keys() - asked} | {"question": asked}


@cache
def calculation_schema(calculator: AnyCalculator) -> type[CalculationSchema]:
    own = {name: Raw(allow_none=True) for name in calculator.question.__struct_fields__}
    schema = cast("type[CalculationSchema]", CalculationSchema.from_dict({**own}))
    schema.question = calculator.question
    return schema


@dataclass(kw_only=True)
class Compose(Wishes):
    players: int
    given: Any
    seed: str | None = None
    options: Any = None


class ComposeSchema(WishesSchema[Compose]):
    request = Compose

    players = fields.Players(required=True)
    given = fields.Document("Given", read_given, required=True)
    seed = common.seed()
    options = options()
