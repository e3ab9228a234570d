"""The components as one document, so that a frontend needs no copy of them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from iudex.games.trajan import components as c
from iudex.kit import Record


class Construction(Record, frozen=True):
    rows: int
    columns: int
    points: tuple[int, ...]
    free_action: dict[str, c.Tray]
    points_by_set_size: dict[str, int]


class ShipFace(Record, frozen=True):
    front: tuple[int, ...]
    back: tuple[int, ...]


class Components(Record, frozen=True):
    """Every count, value and id. `lap_length` and `forum_size` are by the number of players."""

    quarters: int
    demands_per_quarter: int
    bonus_tiles_per_quarter: int
    starting_cards: int
    starting_slots: tuple[c.Tray, ...]
    trays: tuple[c.Tray, ...]
    colours: tuple[c.Colour, ...]
    markers_per_colour: int
    tokens_per_player: int
    lap_length: dict[str, int]
    forum_size: dict[str, int]
    extra_tiles_per_quarter: int
    goods: tuple[c.Good, ...]
    cards_per_good: int
    demand_tiles: dict[str, int]
    unmet_demand_points: tuple[int, ...]
    senate_track: tuple[int, ...]
    votes: dict[str, int]
    forum_pile: dict[str, int]
    extra_pile: dict[str, int]
    camp_borders: tuple[c.Province, ...]
    provinces: tuple[c.ProvinceFace, ...]
    rival_legionnaire_points: int
    ships: dict[str, ShipFace]
    ship_loads: dict[str, tuple[int, ...]]
    construction: Construction
    construction_tiles: dict[str, c.ConstructionFace]
    bonus_tiles: dict[str, c.BonusFace]
    trajan_stacks: dict[str, tuple[c.TrajanFace, ...]]


Value = TypeVar("Value")


def _named(table: Mapping[Any, Value]) -> dict[str, Value]:
    return {str(key): value for key, value in table.items()}


COMPONENTS = Components(
    quarters=c.QUARTERS,
    demands_per_quarter=c.DEMANDS_PER_QUARTER,
    bonus_tiles_per_quarter=c.BONUS_TILES_PER_QUARTER,
    starting_cards=c.STARTING_CARDS,
    starting_slots=c.STARTING_SLOTS,
    trays=c.TRAYS,
    colours=c.COLOURS,
    markers_per_colour=c.MARKERS_PER_COLOUR,
    tokens_per_player=c.TOKENS_PER_PLAYER,
    lap_length=_named(c.LAP_LENGTH),
    forum_size=_named(c.FORUM_SIZE),
    extra_tiles_per_quarter=c.EXTRA_TILES_PER_QUARTER,
    goods=c.GOODS,
    cards_per_good=c.CARDS_PER_GOOD,
    demand_tiles=_named(c.DEMAND_TILES),
    unmet_demand_points=c.UNMET_DEMAND_POINTS,
    senate_track=c.SENATE_TRACK,
    votes=_named(c.VOTES),
    forum_pile=_named(c.FORUM_PILE),
    extra_pile=_named(c.EXTRA_PILE),
    camp_borders=c.CAMP_BORDERS,
    provinces=tuple(c.PROVINCES.values()),
    rival_legionnaire_points=c.RIVAL_LEGIONNAIRE_POINTS,
    ships={ship: ShipFace(sides["front"], sides["back"]) for ship, sides in c.SHIP_POINTS.items()},
    ship_loads=_named(c.SHIP_LOADS),
    construction=Construction(
        c.ROWS,
        c.COLUMNS,
        c.CONSTRUCTION_POINTS,
        c.FREE_ACTION,
        _named(c.SET_POINTS),
    ),
    construction_tiles=c.CONSTRUCTION_FACES,
    bonus_tiles=_named(c.BONUS_FACES),
    trajan_stacks={
        stack: tuple(c.TRAJAN_FACES[tile] for tile in tiles)
        for stack, tiles in c.STACK_TILES.items()
    },
)
