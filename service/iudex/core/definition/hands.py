"""What lets a sample keep the cards that are known to be in a hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct, defstruct

from iudex.core.model.chance import Stream
from iudex.core.model.shapes import Mutable, Record, SeatNumber

S = TypeVar("S", bound=Mutable)
T = TypeVar("T", bound=Mutable)

# By seat, some of the cards in its hand.
Known = Mapping[int, tuple[Any, ...]]
NOTHING_KNOWN: Known = MappingProxyType({})


@dataclass(frozen=True, kw_only=True, eq=False)
class Hands(Generic[S, T]):
    """A game's hands of cards. Everyone knows how many cards each has."""

    # The type of a hand in the state.
    cards: Any
    hand: Callable[[S, int], Sequence[Any]]
    # Like the game's `sample`, but each hidden hand starts with its known cards, which are no more
    # than it holds. If they cannot be there, any state with violations will do.
    sample: Callable[[T, int | None, Stream, Known], S]


@cache
def known_hand(hands: Hands[Any, Any] | None) -> type[Struct]:
    """The shape of an entry in a request's `known`."""
    cards = hands.cards if hands else Annotated[tuple[str, ...], Meta(max_length=0)]
    meaning = Meta(description="Some or all of its cards. A card named twice is there twice.")
    fields: list[Any] = [("seat", SeatNumber), ("hand", Annotated[cards, meaning], ())]
    return defstruct("KnownHand", fields, bases=(Record,), frozen=True)
