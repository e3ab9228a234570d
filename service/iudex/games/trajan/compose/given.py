"""What an author can say about a position. Null, or nothing, leaves a field to be filled in."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from iudex.games.trajan.components import (
    BY_SEAT,
    COLUMNS,
    PROVINCES,
    ROWS,
    ConstructionTile,
    ForumTile,
    Province,
    SeatNumber,
    ShipName,
    ShipSide,
    Tray,
)
from iudex.games.trajan.state import (
    Bonus,
    Cards,
    ConstructionTiles,
    Demands,
    Disc,
    ForumTiles,
    Markers,
    Quarter,
    Seats,
    Slot,
    TrajanTiles,
)
from iudex.kit import Count, Record
from iudex.kit.rules import LOOSE, ByName


class GivenTrays(ByName[Tray, Markers | None], frozen=True, omit_defaults=True):
    """The other markers are dealt round the trays that are left out."""

    seaport: Markers | None = None
    forum: Markers | None = None
    military: Markers | None = None
    senate: Markers | None = None
    trajan: Markers | None = None
    construction: Markers | None = None


class GivenSeat(Record, frozen=True, omit_defaults=True):
    trays: GivenTrays | None = None
    slots: Annotated[tuple[Slot, ...], LOOSE] | None = None
    arch: Annotated[Tray | None, Meta(description="Null in the centre.")] | UnsetType = UNSET
    plus_two: Annotated[tuple[Tray, ...], LOOSE] | None = None
    hand: Cards | None = None
    display: Cards | None = None
    forum_tiles: ForumTiles | None = None
    kept_tiles: TrajanTiles | None = None
    construction_tiles: ConstructionTiles | None = None
    bonus_tiles: Annotated[tuple[Bonus, ...], LOOSE] | None = None
    leader: Annotated[Province | None, Meta(description="Null in the camp.")] | UnsetType = UNSET
    camp_workers: Count | None = None
    camp_legionnaires: Count | None = None


class GivenLand(Record, frozen=True, omit_defaults=True):
    """All that is in a province."""

    tile: ForumTile | None = None
    legionnaires: Seats | None = None


class GivenProvinces(ByName[Province, GivenLand | None], frozen=True, omit_defaults=True):
    alpes: GivenLand | None = None
    raetia: GivenLand | None = None
    noricum: GivenLand | None = None
    narbonensis: GivenLand | None = None
    lugudunensis: GivenLand | None = None
    belgica: GivenLand | None = None
    germania_superior: GivenLand | None = None
    aquitania: GivenLand | None = None
    britannia: GivenLand | None = None
    germania_inferior: GivenLand | None = None


class GivenSite(Record, frozen=True, omit_defaults=True):
    """A tile, or workers. A site that names neither gets any tile."""

    tile: ConstructionTile | UnsetType | None = UNSET
    workers: Seats | None = None


GivenRow = Annotated[tuple[GivenSite, ...], Meta(min_length=COLUMNS, max_length=COLUMNS)]


class GivenShips(ByName[ShipName, ShipSide | None], frozen=True, omit_defaults=True):
    identical: ShipSide | None = None
    pairs: ShipSide | None = None
    different: ShipSide | None = None


class Given(Record, frozen=True, omit_defaults=True):
    """The start of a turn. What is left out or null is filled in; a list is complete."""

    quarter: Annotated[
        Quarter | None, Meta(description="By default the first that allows the tiles given.")
    ] = None
    time: Count | None = None
    turn: SeatNumber | None = None
    demands: Demands | None = None
    forum: ForumTiles | None = None
    senate: Annotated[tuple[Disc, ...], LOOSE] | None = None
    ships: GivenShips | None = None
    provinces: GivenProvinces | None = None
    sites: Annotated[tuple[GivenRow, ...], Meta(min_length=ROWS, max_length=ROWS)] | None = None
    seats: Annotated[tuple[GivenSeat, ...], BY_SEAT] | None = None


# An entry for every seat at the table.
GivenSeats = tuple[GivenSeat, ...]


def listed_in(seats: GivenSeats, *fields: str) -> dict[str, tuple[Any, ...]]:
    """What these lists of each seat name, by their pointers."""
    return {
        f"/seats/{seat}/{field}": getattr(wish, field) or ()
        for seat, wish in enumerate(seats)
        for field in fields
    }


def lands(given: Given) -> dict[Province, GivenLand]:
    """The provinces that are given."""
    provinces = given.provinces or GivenProvinces()
    return {name: land for name in PROVINCES if (land := provinces[name])}
