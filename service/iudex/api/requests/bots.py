"""The body of the route that lets our bots play."""

from collections.abc import Sequence
from dataclasses import dataclass

from iudex.api.requests import common, fields
from iudex.api.requests.common import (
    LONGEST_SET,
    PARTS,
    Position,
    PositionSchema,
    WishesSchema,
    told,
)
from iudex.bots.autoplay import DEFAULT_LEVEL, MOST_ACTIONS
from iudex.bots.levels import LEVELS
from iudex.reading import forms


@dataclass(kw_only=True)
class Autoplay(Position):
    seats: Sequence[int]
    level: str = DEFAULT_LEVEL
    seed: str | None = None
    limit: int = MOST_ACTIONS


class AutoplaySchema(WishesSchema[Autoplay], PositionSchema[Autoplay]):
    request = Autoplay

    include = common.include((*PARTS, "actions"))
    seats = fields.List(
        common.seat(), LONGEST_SET, required=True, metadata=told("The seats that the bot plays.")
    )
    level = fields.Choice(LEVELS, metadata=told(f"By default `{DEFAULT_LEVEL}`."))
    seed = common.seed()
    limit = fields.Integer(1, forms.LARGEST_WHOLE, metadata=told("The most actions to play."))
