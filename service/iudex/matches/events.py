"""What a match tells every viewer about its seats, among the events of the game."""

from typing import get_args

from iudex.core.model.events import EVERYONE, Event
from iudex.core.model.shapes import SeatNumber


class SeatLeft(Event, tag="seat_left"):
    """In a match: the player gave the seat to a bot."""

    audience = EVERYONE
    seat: SeatNumber


class SeatTimedOut(Event, tag="seat_timed_out"):
    """In a match: the player's time ran out, and a bot has the seat."""

    audience = EVERYONE
    seat: SeatNumber


class SeatReplaced(Event, tag="seat_replaced"):
    """In a match: a rival gave the seat of a silent player to a bot."""

    audience = EVERYONE
    seat: SeatNumber


class SeatReturned(Event, tag="seat_returned"):
    """In a match: the player took the seat back from a bot."""

    audience = EVERYONE
    seat: SeatNumber


class SeatResigned(Event, tag="seat_resigned"):
    """In a match: the seat can no longer win."""

    audience = EVERYONE
    seat: SeatNumber


class TokenReplaced(Event, tag="token_replaced"):
    """In a match: the operator gave the seat a new token."""

    audience = EVERYONE
    seat: SeatNumber


SeatEvent = SeatLeft | SeatTimedOut | SeatReplaced | SeatReturned | SeatResigned | TokenReplaced
SEAT_EVENTS: tuple[type[Event], ...] = get_args(SeatEvent)
