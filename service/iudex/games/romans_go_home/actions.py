"""The actions that a player can post."""

from typing import Annotated

from msgspec import Meta

from iudex.games.romans_go_home.components import Card, SeatNumber
from iudex.games.romans_go_home.state import Position
from iudex.kit import Action

Row = Annotated[tuple[Card, ...], Meta(min_length=1, max_length=18)]


class Place(Action, frozen=True, tag="place"):
    """Lays hand cards face down at the next free positions. More than one is a shorthand."""

    cards: Row


class Seduce(Action, frozen=True, tag="seduce"):
    """The queen takes the strength of a rival's card for this battle."""

    target: SeatNumber
    card: Card


class TakeFort(Action, frozen=True, tag="take_fort"):
    """The druid takes any fort that still stands; the contested one fills the gap."""

    position: Position


class KeepAxe(Action, frozen=True, tag="keep_axe"):
    """The axe stays face up after its clan's capture."""


class Discard(Action, frozen=True, tag="discard"):
    """Discards the face-up card that a rider without a capture costs."""

    card: Card


class Reorder(Action, frozen=True, tag="reorder"):
    """Puts the face-down cards in a new order, the next to be revealed first."""

    cards: Row


class Skip(Action, frozen=True, tag="skip"):
    """Declines to seduce, to keep the axe, or to reorder."""
