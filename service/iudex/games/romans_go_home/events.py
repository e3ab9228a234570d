"""What can happen in a game of Romans Go Home!"""

from typing import Literal

from msgspec import UNSET, UnsetType

from iudex.games.romans_go_home.components import Card, IdleCause, SeatNumber
from iudex.kit import EVERYONE, Event, Record, Secret

DiscardCause = Literal["collision", "capture", "rider", "round_end"]


class ClanEvent(Event):
    """The base by which `EVENTS` finds the classes below."""


class RoundStarted(ClanEvent, tag="round_started"):
    """`wall` has the forts' values by position. Every clan has all its cards again."""

    audience = EVERYONE
    reveals = True
    round: int
    wall: tuple[int, ...]


class CardsDrawn(ClanEvent, tag="cards_drawn"):
    """`cards` is null for all but that seat."""

    audience = Secret(known_to=("seat",), others_see=("seat", "count"))
    reveals = True
    seat: SeatNumber
    count: int
    cards: tuple[Card, ...] | None


class CardsPlaced(ClanEvent, tag="cards_placed"):
    """`count` more cards lie face down, `placed` in all."""

    audience = EVERYONE
    seat: SeatNumber
    count: int
    placed: int


class BattleStarted(ClanEvent, tag="battle_started"):
    audience = EVERYONE
    position: int
    fort: int


class CardRevealed(ClanEvent, tag="card_revealed"):
    """`face_up` has all the clan's face-up cards, this one too."""

    audience = EVERYONE
    reveals = True
    seat: SeatNumber
    card: Card
    face_up: tuple[Card, ...]


class ChariotsCollided(ClanEvent, tag="chariots_collided"):
    """`seats` has one entry for each chariot."""

    audience = EVERYONE
    seats: tuple[SeatNumber, ...]


class CardSeduced(ClanEvent, tag="card_seduced"):
    audience = EVERYONE
    seat: SeatNumber
    target: SeatNumber
    card: Card
    strength: int


class CollectorActed(ClanEvent, tag="collector_acted"):
    """A fresh collector makes its clan's total 0."""

    audience = EVERYONE
    seat: SeatNumber


class Total(Record, frozen=True):
    seat: SeatNumber
    cards: tuple[Card, ...]
    total: int


class IdlePower(Record, frozen=True):
    """A fresh card whose power cannot act in this battle."""

    seat: SeatNumber
    card: Card
    cause: IdleCause


class TotalsCounted(ClanEvent, tag="totals_counted"):
    """`idle` is left out when no fresh card's power is idle."""

    audience = EVERYONE
    totals: tuple[Total, ...]
    idle: tuple[IdlePower, ...] | UnsetType = UNSET


class BattleTied(ClanEvent, tag="battle_tied"):
    """`archers` are the tied seats whose archer counts. If there is just one, it captures.
    `idle_archers`, left out if there are none, are those whose older archer does not count."""

    audience = EVERYONE
    seats: tuple[SeatNumber, ...]
    total: int
    archers: tuple[SeatNumber, ...]
    idle_archers: tuple[SeatNumber, ...] | UnsetType = UNSET


class BattleWon(ClanEvent, tag="battle_won"):
    audience = EVERYONE
    seat: SeatNumber
    total: int


class FortChosen(ClanEvent, tag="fort_chosen"):
    """The druid picks the fort at `position`, and the `contested` one fills any gap."""

    audience = EVERYONE
    seat: SeatNumber
    position: int
    fort: int
    contested: int


class FortCaptured(ClanEvent, tag="fort_captured"):
    """`position` is the battle's. `legion_forts` counts those that the clan now has."""

    audience = EVERYONE
    seat: SeatNumber
    position: int
    fort: int
    legion_forts: int


class FortDiscarded(ClanEvent, tag="fort_discarded"):
    audience = EVERYONE
    position: int
    fort: int


class LegionWin(ClanEvent, tag="legion_win"):
    audience = EVERYONE
    seat: SeatNumber


class CardStayed(ClanEvent, tag="card_stayed"):
    """A card of the capturing clan stays face up."""

    audience = EVERYONE
    seat: SeatNumber
    card: Card
    cause: Literal["seduced", "axe"]


class CardsDiscarded(ClanEvent, tag="cards_discarded"):
    audience = EVERYONE
    seat: SeatNumber
    cards: tuple[Card, ...]
    cause: DiscardCause


class SwordActed(ClanEvent, tag="sword_acted"):
    """The clan may have reordered its face-down cards. This is the same if it has not."""

    audience = EVERYONE
    seat: SeatNumber


class RoundEnded(ClanEvent, tag="round_ended"):
    audience = EVERYONE
    round: int


EVENTS = tuple(ClanEvent.__subclasses__())
