"""A game of Trajan as one document.

`Open` and `OpenSeat` declare what everyone may see. `State` and `Seat` add the secrets; a view's
table is built from the open fields, so a new field is hidden until it is declared there.
"""

from itertools import chain
from typing import Annotated, Final, Literal

from msgspec import Meta

from iudex.games.trajan.components import (
    ALL_MARKERS,
    COLUMNS,
    QUARTERS,
    ROWS,
    TRAYS,
    BonusSide,
    BonusTile,
    Colour,
    ConstructionTile,
    Demand,
    DiscardPile,
    ForumTile,
    Good,
    Province,
    SeatNumber,
    ShipName,
    ShipSide,
    Stack,
    TrajanTile,
    Tray,
)
from iudex.kit import Count, Record
from iudex.kit.bags import bag, selections
from iudex.kit.rules import LOOSE, PER_SEAT, ByName, Mutable, Points

FORMAT: Final = 1

Markers = Annotated[tuple[Colour, ...], LOOSE]
Cards = Annotated[tuple[Good, ...], LOOSE]
Demands = Annotated[tuple[Demand, ...], LOOSE]
ForumTiles = Annotated[tuple[ForumTile, ...], LOOSE]
TrajanTiles = Annotated[tuple[TrajanTile, ...], LOOSE]
BonusTiles = Annotated[tuple[BonusTile, ...], LOOSE]
ConstructionTiles = Annotated[tuple[ConstructionTile, ...], LOOSE]
Seats = Annotated[tuple[SeatNumber, ...], LOOSE]
Quarter = Annotated[int, Meta(ge=1, le=QUARTERS)]
LapLength = Annotated[int, Meta(ge=6, le=40)]
SEAT_COUNT = Meta(min_length=2, max_length=4)

DecisionName = Annotated[
    Literal[
        "fill_tray", "starting_card", "starting_tile", "sow", "drop", "plus_two",
        "seaport", "forum", "military", "senate", "trajan", "construction",
        "discard", "extra_action", "bonus_tile",
    ],
    Meta(title="Decision"),
]  # fmt: skip
PlayCategory = Literal["trajan_tiles", "ships", "provinces", "senate", "construction", "demands"]


class Settings(Record, frozen=True):
    """The options that the game was started with."""

    lap_length: LapLength
    quick_setup: bool


class Step(Record, frozen=True):
    """A decision still to come in this turn. `tray` is where the next marker falls for `drop`,
    the action to repeat for `extra_action`, and otherwise null."""

    decision: DecisionName
    tray: Tray | None


class Trays(ByName[Tray, Markers], frozen=True):
    """The markers in each tray."""

    seaport: Markers
    forum: Markers
    military: Markers
    senate: Markers
    trajan: Markers
    construction: Markers


class Slot(Record, frozen=True):
    """A Trajan tile that lies beside a tray."""

    tray: Tray
    tile: TrajanTile


class Bonus(Record, frozen=True, order=True):
    """A bonus tile that a seat holds."""

    tile: BonusTile
    side: BonusSide


class PlayPoints(ByName[PlayCategory, int], frozen=True):
    """The points scored in play. The final scoring follows from the table."""

    trajan_tiles: Points
    ships: Points
    provinces: Points
    senate: Points
    construction: Points
    demands: Points


class OpenSeat(Mutable):
    trays: Trays
    slots: Annotated[tuple[Slot, ...], LOOSE]
    arch: Annotated[Tray | None, Meta(description="Null in the centre.")]
    plus_two: Annotated[tuple[Tray, ...], LOOSE]
    display: Cards
    forum_tiles: ForumTiles
    kept_tiles: Annotated[TrajanTiles, Meta(description="Trajan tiles that meet demands.")]
    construction_tiles: ConstructionTiles
    bonus_tiles: Annotated[tuple[Bonus, ...], LOOSE]
    leader: Annotated[Province | None, Meta(description="Null in the camp.")]
    supply: Count
    camp_workers: Count
    camp_legionnaires: Count
    points: PlayPoints

    def tile_beside(self, tray: Tray) -> TrajanTile | None:
        for slot in self.slots:
            if slot.tray == tray:
                return slot.tile
        return None


class Seat(OpenSeat):
    """What one player has."""

    hand: Cards


class Land(Record, frozen=True):
    """What is in a province. Legionnaires are given by their seats."""

    tile: ForumTile | None
    legionnaires: Seats


class Provinces(ByName[Province, Land], frozen=True):
    alpes: Land
    raetia: Land
    noricum: Land
    narbonensis: Land
    lugudunensis: Land
    belgica: Land
    germania_superior: Land
    aquitania: Land
    britannia: Land
    germania_inferior: Land


class Site(Record, frozen=True):
    """A construction site. Workers are given by their seats."""

    tile: ConstructionTile | None
    workers: Seats


SiteRow = Annotated[tuple[Site, ...], Meta(min_length=COLUMNS, max_length=COLUMNS)]


class Disc(Record, frozen=True):
    """A seat's disc on the senate track; `space` counts from 0."""

    seat: SeatNumber
    space: Count


class Ships(ByName[ShipName, ShipSide], frozen=True):
    """The side that each ship shows."""

    identical: ShipSide
    pairs: ShipSide
    different: ShipSide


class Discards(ByName[DiscardPile, Cards], frozen=True):
    """The discard piles, top first."""

    left: Cards
    right: Cards


class Stacks(ByName[Stack, TrajanTiles], frozen=True):
    """The stacks of Trajan tiles, top first."""

    points: TrajanTiles
    cards: TrajanTiles
    plus_two: TrajanTiles
    workers: TrajanTiles
    legionnaires: TrajanTiles
    demand: TrajanTiles


class Open(Mutable):
    game: Literal["trajan"]
    format: Literal[1]
    options: Settings
    quarter: Quarter
    time: Annotated[Count, Meta(description="Steps into this round; laps end with the turn.")]
    turn: SeatNumber
    pending: Annotated[
        tuple[Step, ...], LOOSE, Meta(description="The first is asked now. Empty at the end.")
    ]
    lifted: Annotated[Markers, Meta(description="Markers of a sowing that are not yet dropped.")]
    extra_spent: Annotated[bool, Meta(description="Whether this turn has had its extra action.")]
    demands: Demands
    forum: ForumTiles
    provinces: Provinces
    sites: Annotated[tuple[SiteRow, ...], Meta(min_length=ROWS, max_length=ROWS)]
    senate: Annotated[
        tuple[Disc, ...], LOOSE, Meta(description="Furthest first; in a stack, the top first.")
    ]
    senate_bonus_tiles: BonusTiles
    ships: Ships
    discards: Discards
    out_forum_tiles: ForumTiles
    out_trajan_tiles: TrajanTiles
    out_demands: Demands

    @property
    def decision(self) -> DecisionName | None:
        """What is asked now, or None at the end."""
        return self.pending[0].decision if self.pending else None

    @property
    def quarter_settled(self) -> bool:
        """Whether this quarter's demands have been met, so that at most its election is left."""
        return self.decision in (None, "bonus_tile")


class State(Open):
    """A whole game, with the secrets of all seats. Piles are top first, and the `out_` lists
    hold what has left the game."""

    seats: Annotated[tuple[Seat, ...], SEAT_COUNT, PER_SEAT]
    deck: Cards
    forum_pile: ForumTiles
    extra_pile: ForumTiles
    demand_pile: Demands
    bonus_pile: BonusTiles
    trajan_stacks: Stacks

    def ask(self, decision: DecisionName, tray: Tray | None = None) -> None:
        """Puts a decision before all that are pending."""
        self.pending = (Step(decision, tray), *self.pending)

    def answered(self) -> Step:
        """Takes the present decision off the stack."""
        step, self.pending = self.pending[0], self.pending[1:]
        return step


def players(state: State) -> int:
    return len(state.seats)


def copy(state: State) -> State:
    # Everything below a state and its seats is immutable, and so is shared.
    twin = state.__copy__()
    twin.seats = tuple(map(Seat.__copy__, state.seats))
    return twin


def slot_order(slot: Slot) -> int:
    return TRAYS.index(slot.tray)


_SORTED_MARKERS, _CLOCKWISE_TRAYS = selections(ALL_MARKERS), selections(TRAYS)


def normalize(state: State) -> None:
    state.lifted = bag(state.lifted)
    state.demands = bag(state.demands)
    state.forum = bag(state.forum)
    state.senate_bonus_tiles = bag(state.senate_bonus_tiles)
    state.out_forum_tiles = bag(state.out_forum_tiles)
    state.out_trajan_tiles = bag(state.out_trajan_tiles)
    state.out_demands = bag(state.out_demands)
    # Most lists here are in order already, and rebuilding a record costs more than a look.
    for land in state.provinces.values():
        if len(land.legionnaires) > 1 and bag(land.legionnaires) != land.legionnaires:
            state.provinces = Provinces(
                *[Land(each.tile, bag(each.legionnaires)) for each in state.provinces.values()]
            )
            break
    for site in chain(*state.sites):
        if len(site.workers) > 1 and bag(site.workers) != site.workers:
            state.sites = tuple(
                tuple(Site(each.tile, bag(each.workers)) for each in row) for row in state.sites
            )
            break
    for seat in state.seats:
        seat.plus_two = bag(seat.plus_two)
        seat.display = bag(seat.display)
        seat.forum_tiles = bag(seat.forum_tiles)
        seat.kept_tiles = bag(seat.kept_tiles)
        seat.construction_tiles = bag(seat.construction_tiles)
        seat.bonus_tiles = tuple(sorted(seat.bonus_tiles))
        seat.hand = bag(seat.hand)
        if not _SORTED_MARKERS.issuperset(seat.trays.values()):
            seat.trays = Trays(*map(bag, seat.trays.values()))
        if tuple([slot.tray for slot in seat.slots]) not in _CLOCKWISE_TRAYS:
            seat.slots = tuple(sorted(seat.slots, key=slot_order))
