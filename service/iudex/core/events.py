"""What an event is, and the events that all games have."""

from typing import ClassVar

from msgspec import Struct

from iudex.core.actions import Action
from iudex.core.shapes import SeatNumber, tag_of


class Event(Struct, tag_field="type"):
    """Something that happened, told fully enough to be narrated without the state."""

    # Whether it moves a piece from a place that some seat cannot see to one that it can.
    reveals: ClassVar[bool] = False

    @property
    def type(self) -> str:
        return tag_of(type(self))

    def seen_by(self, seat: int | None) -> "Event":
        """What a seat, or a spectator, learns of this. Events with secrets override it."""
        return self


Log = list[Event]


class Acted(Event, tag="acted"):
    """Opens each action's events. `action` is null in the view of a seat that may not know it."""

    seat: SeatNumber
    action: Action | None
    revealed: bool


class ActedInSecret(Acted, tag="acted"):
    """Written out exactly like `Acted`."""

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else Acted(self.seat, None, self.revealed)


class Scored(Event, tag="scored"):
    """A seat's points change."""

    seat: SeatNumber
    category: str
    points: int


class GameEnded(Event, tag="game_ended"):
    """The last event of a game."""

    winners: tuple[SeatNumber, ...]


COMMON_EVENTS: tuple[type[Event], ...] = (Acted, Scored, GameEnded)
