"""Pieces kept as sorted tuples, and checks that hold them to what the box has."""

from iudex.core.model.bags import (
    Stock,
    bag,
    bag_of,
    holds,
    minus,
    miscounts,
    plus,
    replaced,
    selections,
    unseen,
)
from iudex.core.model.box import excess, left_in, span, too_many

__all__ = [
    "Stock",
    "bag",
    "bag_of",
    "excess",
    "holds",
    "left_in",
    "minus",
    "miscounts",
    "plus",
    "replaced",
    "selections",
    "span",
    "too_many",
    "unseen",
]
