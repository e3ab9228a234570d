"""The body of the route that lets our bots play."""

from collections.abc import Sequence
from dataclasses import dataclass

from iudex.api.requests import common, fields
from iudex.api.requests.common import (
    MAX_SET_LENGTH,
    PARTS,
    Position,
    PositionSchema,
    WishesSchema,
    told,
)
from iudex.bots.autoplay import DEFAULT_LEVEL, MAX_ACTIONS
from iudex.bots.levels import LEVELS
from iudex.parsing import forms


@dataclass(kw_only=True)
class Autoplay(Position):
    seats: Sequence[int]
    level: str = DEFAULT_LEVEL
    seed: str | None = None
    limit: int = MAX_ACTIONS


class AutoplaySchema(WishesSchema[Autoplay], PositionSchema[Autoplay]):
    request = Autoplay

    include = common.include((*PARTS, "actions"))
    seats = fields.List(
        common.seat(), MAX_SET_LENGTH, required=True, metadata=told("The seats that the bot plays.")
    )
    level = fields.Choice(LEVELS, metadata=told(f"By default `{DEFAULT_LEVEL}`."))
    seed = common.seed()
    limit = fields.Integer(1, forms.MAX_WHOLE, metadata=told("The most actions to play."))
