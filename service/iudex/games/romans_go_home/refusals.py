"""Why an action of Romans Go Home! is refused: a class for each rule, with its `params`."""

from iudex.games.romans_go_home.components import Card, SeatNumber
from iudex.games.romans_go_home.state import Position
from iudex.kit import Record, Refusal


class ClanRefusal(Refusal, frozen=True):
    """The base by which `REFUSALS` finds the classes below."""


class NotInHand(ClanRefusal, frozen=True):
    rule = "place.not_in_hand"
    cards: tuple[Card, ...]
    hand: tuple[Card, ...]


class TooMany(ClanRefusal, frozen=True):
    """`count` cards were to go to `free` positions."""

    rule = "place.too_many"
    count: int
    free: int


class RivalCard(Record, frozen=True):
    """A card that the queen may seduce."""

    target: SeatNumber
    card: Card


class NotARival(ClanRefusal, frozen=True):
    rule = "seduce.not_a_rival"
    target: SeatNumber
    choices: tuple[RivalCard, ...]


class DoesNotCount(ClanRefusal, frozen=True):
    rule = "seduce.card_does_not_count"
    target: SeatNumber
    card: Card
    choices: tuple[RivalCard, ...]


class FortGone(ClanRefusal, frozen=True):
    """`positions` are those of the forts that still stand."""

    rule = "choose_fort.gone"
    position: Position
    positions: tuple[Position, ...]


class NotAnother(ClanRefusal, frozen=True):
    """`cards` are those that may be discarded."""

    rule = "discard.not_another_card"
    card: Card
    cards: tuple[Card, ...]


class WrongCards(ClanRefusal, frozen=True):
    rule = "reorder.wrong_cards"
    face_down: tuple[Card, ...]


REFUSALS = tuple(ClanRefusal.__subclasses__())
