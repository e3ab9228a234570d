"""The bodies of the routes that start, play and examine a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from iudex.api.requests import common, fields
from iudex.api.requests.base import Request, RequestSchema
from iudex.api.requests.common import (
    PARTS,
    DescribeSchema,
    HintsSchema,
    Position,
    PositionSchema,
    StateSchema,
    Wishes,
    WishesSchema,
    told,
)
from iudex.core.model.actions import Action
from iudex.parsing.actions import MAX_BATCH_LENGTH, read_action, read_actions
from iudex.parsing.setups import NO_RECORD, read_deal, read_options


def options() -> fields.Document:
    return fields.Document("Options", read_options, unsent=NO_RECORD)


def batch() -> fields.Document:
    # No `maxItems`: a longer batch is too large, like a longer body, and not malformed.
    description = f"In order, all or none. More than {MAX_BATCH_LENGTH} are `too_large`."
    return fields.Document("Action", read_actions, many=True, metadata=told(description))


@dataclass(kw_only=True)
class Record(Wishes):
    players: int
    seed: str | None = None
    options: Any = None
    deal: Any = None
    actions: Sequence[Action] = ()


class SetupSchema(RequestSchema[Request]):
    players = fields.Players(required=True)
    seed = common.seed()
    options = options()
    deal = fields.Document("Deal", read_deal, unsent=NO_RECORD)


class NewSchema(WishesSchema[Record], SetupSchema[Record]):
    request = Record

    include = common.include(("setup", *PARTS))


class ReplaySchema(NewSchema):
    seed = common.seed(required=True)
    actions = batch()


@dataclass(kw_only=True)
class Apply(Position):
    action: Action | None = None
    actions: Sequence[Action] = ()


class ApplySchema(WishesSchema[Apply], PositionSchema[Apply]):
    request = Apply
    alternatives = (*PositionSchema.alternatives, ("action", "actions"))

    action = fields.Document("Action", read_action)
    actions = batch()


class ExamineSchema(WishesSchema[Position], PositionSchema[Position]):
    request = Position


@dataclass(kw_only=True)
class AtSeat(Position):
    seat: int | None = None


class LegalActionsSchema(WishesSchema[AtSeat], PositionSchema[AtSeat]):
    request = AtSeat

    seat = common.seat(metadata=told("Whose legal actions. By default everybody's."))


class ViewSchema(HintsSchema[AtSeat], PositionSchema[AtSeat]):
    request = AtSeat

    seat = common.seat(metadata=told("Whose view. By default a spectator's."))


class SnapshotSchema(DescribeSchema[Position], StateSchema[Position]):
    request = Position
