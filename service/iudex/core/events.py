"""The events that all games have."""

from iudex.core.shapes import Action, Event, SeatNumber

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
