"""What is in the box: ids, counts and values, with no rules."""

from typing import Annotated, Literal

from msgspec import Meta

from iudex.kit import Record
from iudex.kit.bags import bag_of
from iudex.kit.rules import seat_among

Card = Annotated[
    Literal["queen", "druid", "sword", "axe", "archer", "collector", "rider", "chariot"],
    Meta(title="Card"),
]
IdleCause = Annotated[
    Literal["spent", "not_counted", "other_queen", "nothing_to_seduce", "seduced", "too_late"],
    Meta(title="IdleCause"),
]

MAX_SEATS = 4
SeatNumber = Annotated[int, seat_among(MAX_SEATS)]
# A loose guard, so that a seat too many is told how many there are.
BY_SEAT = Meta(max_length=2 * MAX_SEATS)

ROUNDS = 3
POSITIONS = 6
LAST_POSITION = POSITIONS - 1
CARDS_DRAWN = 7
LEGION_FORTS_TO_WIN = 3
CLAN_COUNTS = range(2, 5)
SOLO_NEUTRALS = 2
# A house rule: the printed values are not known to us.
DEFAULT_FORTS = (-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8)


class CardFace(Record, frozen=True):
    id: Card
    german_name: str
    english_name: str
    strength: int
    copies: int
    power: str


CARDS = (
    CardFace("queen", "Königin", "Qween", 1, 1, "May take a rival card's strength."),
    CardFace("druid", "Dru'hid", "Dru'hid", 2, 1, "On a capture, picks the fort."),
    CardFace("sword", "Svert", "Svord", 3, 1, "Reorders its clan's face-down cards."),
    CardFace("axe", "Axel", "Axx", 4, 1, "On a capture, may stay."),
    CardFace("archer", "Archie", "Arch'r", 5, 1, "Wins a tie."),
    CardFace("collector", "Sammla", "Filchy", 6, 1, "Makes its clan's total 0."),
    CardFace("rider", "Gaulie", "Horsie", 7, 1, "Without a capture, costs a card."),
    CardFace("chariot", "Ch'ariott", "Ch'ariott", 9, 2, "Collides with other chariots."),
)
STRENGTH: dict[Card, int] = {face.id: face.strength for face in CARDS}
CLAN_CARDS: tuple[Card, ...] = bag_of({face.id: face.copies for face in CARDS})
_SPENT: dict[str, IdleCause] = dict.fromkeys(
    ("queen", "druid", "sword", "axe", "collector", "rider"), "spent"
)
IDLE_WHEN_OLDER: dict[str, dict[str, IdleCause]] = {
    "face_up": _SPENT,
    "revealed": _SPENT | {"archer": "not_counted", "chariot": "not_counted"},
}


class Components(Record, frozen=True):
    """Every count, value and id. `forts` is the default deck. `idle_when_older` has, for each value
    of the option `powers`, the cards whose power is idle after their own battle, and why."""

    cards: tuple[CardFace, ...]
    forts: tuple[int, ...]
    rounds: int
    positions: int
    cards_drawn: int
    legion_forts_to_win: int
    idle_when_older: dict[str, dict[str, IdleCause]]


COMPONENTS = Components(
    CARDS, DEFAULT_FORTS, ROUNDS, POSITIONS, CARDS_DRAWN, LEGION_FORTS_TO_WIN, IDLE_WHEN_OLDER
)
