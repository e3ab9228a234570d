"""The bodies of the routes with which a client's own bot looks ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from marshmallow import validate

from iudex.api.requests import common, fields
from iudex.api.requests.base import Request
from iudex.api.requests.common import (
    PARTS,
    DescribeSchema,
    Position,
    PositionSchema,
    Wishes,
    told,
)
from iudex.bots import playouts
from iudex.bots.levels import LEVELS
from iudex.bots.sampling import MAX_SAMPLES
from iudex.core.model.actions import Action
from iudex.parsing import forms
from iudex.parsing.actions import MAX_BATCH_LENGTH, read_actions
from iudex.parsing.lookahead import MAX_KNOWN_HANDS, MAX_LINES, read_known, read_lines

# The others are as large as several states, or would fill the store.
LINE_PARTS = tuple(part for part in PARTS if part not in ("views", "hints", "snapshot"))


@dataclass(kw_only=True)
class Expand(Position):
    lines: Sequence[Any] = ()


class ExpandSchema(DescribeSchema[Expand], PositionSchema[Expand]):
    request = Expand

    lines = fields.Document(
        "Line",
        read_lines,
        many=True,
        unsent=forms.BLANKS,
        metadata=told(
            f"By default each legal action alone. More than {MAX_LINES} lines, or "
            f"{MAX_BATCH_LENGTH} actions in all, are `too_large`."
        ),
    )
    include = common.include(LINE_PARTS)


def _view(shape: str) -> fields.Document:
    return fields.Document(shape, lambda rules, view: forms.fields(view), required=True)


@dataclass(kw_only=True)
class Guess(Wishes):
    """What samples are dealt from."""

    view: Any
    seed: str | None = None
    known: Sequence[Any] = ()


class GuessSchema(DescribeSchema[Request]):
    view = _view("SeatAndTable")
    seed = common.seed()
    known = fields.Document(
        "KnownHand",
        read_known,
        many=True,
        unsent=forms.BLANKS,
        validate=validate.Length(max=MAX_KNOWN_HANDS),
        metadata=told("Cards that every sample has in a seat's hand. A seat's entries add up."),
    )


@dataclass(kw_only=True)
class Sample(Guess):
    count: int | None = None


class SampleSchema(GuessSchema[Sample]):
    request = Sample

    count = fields.Integer(1, MAX_SAMPLES, metadata=told("How many `states` to deal."))


@dataclass(kw_only=True)
class Playouts(Guess):
    actions: Sequence[Action] = ()
    count: int = playouts.DEFAULT_COUNT
    level: str = playouts.DEFAULT_LEVEL


class PlayoutsSchema(GuessSchema[Playouts]):
    request = Playouts

    view = _view("PlayerSeatAndTable")
    actions = fields.Document(
        "Action",
        read_actions,
        many=True,
        unsent=forms.BLANKS,
        metadata=told("Actions of the view's seat. By default its legal ones."),
    )
    count = fields.Integer(
        1,
        forms.MAX_WHOLE,
        metadata=told(f"The most games for each action. By default {playouts.DEFAULT_COUNT}."),
    )
    level = fields.Choice(
        LEVELS, metadata=told(f"Who plays on, in all seats. By default `{playouts.DEFAULT_LEVEL}`.")
    )
