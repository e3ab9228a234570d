"""The reasons for a tally's points. No game sends these."""

from iudex.games.trajan.components import BonusSide, BonusTile, ConstructionType, SeatNumber
from iudex.kit import EVERYONE, Event


class TrackCounted(Event, tag="track_counted"):
    """A seat's points before the final scoring."""

    audience = EVERYONE
    seat: SeatNumber
    points: int


class SetCounted(Event, tag="set_counted"):
    """The seat's `tiles` of one type of `construction` make a set, with the help of `wildcards`."""

    audience = EVERYONE
    seat: SeatNumber
    construction: ConstructionType
    tiles: int
    wildcards: int
    points: int


class BonusTileCounted(Event, tag="bonus_tile_counted"):
    """A bonus tile pays `count` times for what the seat has, and once for each of `wildcards`."""

    audience = EVERYONE
    seat: SeatNumber
    tile: BonusTile
    side: BonusSide
    count: int
    wildcards: int
    points: int


class TieBroken(Event, tag="tie_broken"):
    """`seats` have equal points, and rank in this order, as they placed in the last election."""

    audience = EVERYONE
    seats: tuple[SeatNumber, ...]
    points: int
