"""What is in the box: ids, counts and values, with no rules."""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from iudex.kit import Record
from iudex.kit.bags import bag, bag_of
from iudex.kit.rules import ids_of, seat_among

Tray = Annotated[
    Literal["seaport", "forum", "military", "senate", "trajan", "construction"], Meta(title="Tray")
]
Colour = Annotated[
    Literal["yellow", "orange", "green", "white", "pink", "blue"], Meta(title="Colour")
]
Good = Annotated[
    Literal[
        "columns", "furs", "scrolls", "oil", "fruit", "ceramics",
        "wine", "fish", "jewellery", "gems", "cattle", "wheat",
    ],
    Meta(title="Good"),
]  # fmt: skip
Demand = Annotated[Literal["bread", "games", "religion"], Meta(title="Demand")]
ForumTile = Annotated[
    Literal[
        "bread", "games", "religion",
        "senate_2", "senate_3", "senate_4", "senate_5",
        "extra_seaport", "extra_forum", "extra_military",
        "extra_senate", "extra_trajan", "extra_construction",
        "wild_commodity", "wild_demand", "wild_construction", "wild_extra",
    ],
    Meta(title="ForumTile"),
]  # fmt: skip
Province = Annotated[
    Literal[
        "alpes", "raetia", "noricum", "narbonensis", "lugudunensis", "belgica",
        "germania_superior", "aquitania", "britannia", "germania_inferior",
    ],
    Meta(title="Province"),
]  # fmt: skip
BonusTile = Annotated[
    Literal[
        "columns_furs", "scrolls_oil", "fruit_ceramics", "wine_fish", "jewellery_gems",
        "cattle_wheat", "bread", "games", "religion", "workers", "legionnaires", "yellow_tiles",
    ],
    Meta(title="BonusTile"),
]  # fmt: skip
BonusSide = Annotated[Literal["yellow", "grey"], Meta(title="BonusSide")]
ShipName = Annotated[Literal["identical", "pairs", "different"], Meta(title="ShipName")]
ShipSide = Annotated[Literal["front", "back"], Meta(title="ShipSide")]
Stack = Annotated[
    Literal["points", "cards", "plus_two", "workers", "legionnaires", "demand"], Meta(title="Stack")
]
DiscardPile = Annotated[Literal["left", "right"], Meta(title="DiscardPile")]
CardPile = Annotated[Literal["deck", "left", "right"], Meta(title="CardPile")]

TRAYS: tuple[Tray, ...] = ids_of(Tray)  # clockwise
COLOURS: tuple[Colour, ...] = ids_of(Colour)
GOODS: tuple[Good, ...] = ids_of(Good)
DEMANDS: tuple[Demand, ...] = ids_of(Demand)
STACKS: tuple[Stack, ...] = ids_of(Stack)
DISCARD_PILES: tuple[DiscardPile, ...] = ids_of(DiscardPile)
CARD_PILES: tuple[CardPile, ...] = ids_of(CardPile)

MAX_SEATS = 4
SeatNumber = Annotated[int, seat_among(MAX_SEATS)]
# A loose guard, so that a seat too many is told how many there are.
BY_SEAT = Meta(max_length=2 * MAX_SEATS)

QUARTERS = 4
DEMANDS_PER_QUARTER = 3
BONUS_TILES_PER_QUARTER = 2
EXTRA_TILES_PER_QUARTER = 3
MARKERS_PER_COLOUR = 2
TOKENS_PER_PLAYER = 15
CARDS_PER_GOOD = 5
STARTING_CARDS = 3
STARTING_SLOTS: tuple[Tray, ...] = ("forum", "senate", "construction")
RIVAL_LEGIONNAIRE_POINTS = -3
LAP_LENGTH = {2: 11, 3: 16, 4: 21}
FORUM_SIZE = {2: 6, 3: 9, 4: 12}
UNMET_DEMAND_POINTS = (0, -4, -9, -15)
SENATE_TRACK = (0, 2, 3, 4, 5, 6, 7, 8)

DEMAND_TILES: dict[Demand, int] = dict.fromkeys(DEMANDS, 5)
VOTES: dict[ForumTile, int] = {"senate_2": 2, "senate_3": 3, "senate_4": 4, "senate_5": 5}
EXTRA_TILE_OF: dict[Tray, ForumTile] = {
    "seaport": "extra_seaport",
    "forum": "extra_forum",
    "military": "extra_military",
    "senate": "extra_senate",
    "trajan": "extra_trajan",
    "construction": "extra_construction",
}
EXTRA_PILE: dict[ForumTile, int] = dict.fromkeys(EXTRA_TILE_OF.values(), 2)
FORUM_PILE: dict[ForumTile, int] = {
    "bread": 14,
    "games": 14,
    "religion": 14,
    **dict.fromkeys(VOTES, 3),
    **dict.fromkeys(EXTRA_PILE, 1),
    "wild_commodity": 3,
    "wild_demand": 3,
    "wild_construction": 2,
    "wild_extra": 2,
}


class ProvinceFace(Record, frozen=True):
    id: Province
    points: int
    borders: tuple[Province, ...]


CAMP_BORDERS: tuple[Province, ...] = ("alpes", "raetia", "noricum")
PROVINCES: dict[Province, ProvinceFace] = {
    face.id: face
    for face in (
        ProvinceFace("alpes", 3, ("raetia", "belgica", "lugudunensis", "narbonensis")),
        ProvinceFace("raetia", 3, ("alpes", "belgica", "germania_superior", "noricum")),
        ProvinceFace("noricum", 5, ("raetia",)),
        ProvinceFace("narbonensis", 6, ("alpes", "lugudunensis", "aquitania")),
        ProvinceFace(
            "lugudunensis", 6, ("alpes", "narbonensis", "aquitania", "belgica", "britannia")
        ),
        ProvinceFace(
            "belgica",
            6,
            ("alpes", "raetia", "lugudunensis", "germania_superior", "germania_inferior",
             "britannia"),
        ),
        ProvinceFace("germania_superior", 6, ("raetia", "belgica", "germania_inferior")),
        ProvinceFace("aquitania", 10, ("narbonensis", "lugudunensis")),
        ProvinceFace("britannia", 10, ("lugudunensis", "belgica", "germania_inferior")),
        ProvinceFace("germania_inferior", 10, ("belgica", "germania_superior", "britannia")),
    )
}  # fmt: skip

# The sizes of load that each ship takes, and their points on each of its sides.
SHIP_LOADS: dict[ShipName, tuple[int, ...]] = {
    "identical": (1, 2, 3, 4),
    "pairs": (2, 4, 6),
    "different": (1, 2, 3, 4),
}
SHIP_POINTS: dict[ShipName, dict[ShipSide, tuple[int, ...]]] = {
    "identical": {"front": (2, 6, 12, 20), "back": (0, 1, 7, 15)},
    "pairs": {"front": (5, 10, 15), "back": (1, 6, 11)},
    "different": {"front": (2, 4, 6, 8), "back": (0, 1, 3, 5)},
}


class ConstructionFace(Record, frozen=True):
    type: str
    points: int


ROWS, COLUMNS = 4, 5
CONSTRUCTION_POINTS = (2, 3, 4, 5)
SET_POINTS = {3: 10, 4: 20}
FREE_ACTION: dict[str, Tray] = {
    "stairs": "forum",
    "door": "senate",
    "fountain": "seaport",
    "roof": "trajan",
    "window": "military",
}
CONSTRUCTION_FACES = {
    f"{kind}_{points}": ConstructionFace(kind, points)
    for kind in FREE_ACTION
    for points in CONSTRUCTION_POINTS
}


class BonusFace(Record, frozen=True):
    counts: Literal[
        "displayed_cards",
        "holding_forum_tile",
        "workers_on_sites",
        "legionnaires_in_provinces",
        "yellow_bonus_tiles",
    ]
    yellow: int
    grey: float
    goods: tuple[Good, ...] | UnsetType = UNSET
    tile: Demand | UnsetType = UNSET

    def points(self, side: BonusSide) -> float:
        return self.yellow if side == "yellow" else self.grey


BONUS_FACES: dict[BonusTile, BonusFace] = {
    "columns_furs": BonusFace("displayed_cards", 3, 2, goods=("columns", "furs")),
    "scrolls_oil": BonusFace("displayed_cards", 3, 2, goods=("scrolls", "oil")),
    "fruit_ceramics": BonusFace("displayed_cards", 3, 2, goods=("fruit", "ceramics")),
    "wine_fish": BonusFace("displayed_cards", 3, 2, goods=("wine", "fish")),
    "jewellery_gems": BonusFace("displayed_cards", 3, 2, goods=("jewellery", "gems")),
    "cattle_wheat": BonusFace("displayed_cards", 3, 2, goods=("cattle", "wheat")),
    "bread": BonusFace("holding_forum_tile", 9, 6, tile="bread"),
    "games": BonusFace("holding_forum_tile", 9, 6, tile="games"),
    "religion": BonusFace("holding_forum_tile", 9, 6, tile="religion"),
    "workers": BonusFace("workers_on_sites", 1, 0.5),
    "legionnaires": BonusFace("legionnaires_in_provinces", 2, 1),
    "yellow_tiles": BonusFace("yellow_bonus_tiles", 3, 2),
}

# Stack, effect, points, and the colours of each tile. Two tiles are plus_two:white-pink.
_TRAJAN_TILE_ROWS: tuple[tuple[Stack, str, int, str], ...] = (
    ("points", "points", 9, "blue-blue green-green orange-orange pink-pink white-white"),
    ("points", "points", 9, "yellow-yellow white-blue orange-white yellow-white"),
    ("cards", "cards", 3, "blue-blue orange-orange yellow-yellow orange-blue white-blue"),
    ("cards", "cards", 3, "green-pink yellow-green yellow-orange white-pink"),
    ("plus_two", "plus_two", 4, "pink-pink white-white pink-blue green-pink orange-pink"),
    ("plus_two", "plus_two", 4, "yellow-pink white-pink white-pink green-white"),
    ("workers", "workers_1", 5, "orange-green orange-pink orange-white yellow-orange green-blue"),
    ("workers", "workers_2", 2, "orange-orange yellow-yellow yellow-orange yellow-blue"),
    ("legionnaires", "legionnaires_1", 5, "blue-blue green-blue pink-blue white-blue yellow-blue"),
    ("legionnaires", "legionnaires_2", 2, "orange-blue yellow-green yellow-pink yellow-white"),
    ("demand", "bread", 1, "green-green orange-green pink-pink"),
    ("demand", "games", 1, "green-green green-pink yellow-green"),
    ("demand", "religion", 1, "white-white green-white orange-blue"),
)
STACK_TILES: dict[Stack, tuple[str, ...]] = {
    stack: tuple(
        f"{effect}:{colours}"
        for row_stack, effect, _, row in _TRAJAN_TILE_ROWS
        if row_stack == stack
        for colours in row.split()
    )
    for stack in STACKS
}
STACK_OF = {tile: stack for stack, tiles in STACK_TILES.items() for tile in tiles}

# These ids come from the tables above, which a type checker cannot follow.
if TYPE_CHECKING:
    TrajanTile = str
    ConstructionTile = str
    ConstructionType = str
else:
    TrajanTile = Annotated[Literal[*STACK_OF], Meta(title="TrajanTile")]
    ConstructionTile = Annotated[Literal[*CONSTRUCTION_FACES], Meta(title="ConstructionTile")]
    ConstructionType = Annotated[Literal[*FREE_ACTION], Meta(title="ConstructionType")]


class TrajanFace(Record, frozen=True):
    id: TrajanTile
    effect: str
    colours: tuple[Colour, ...]
    points: int


TRAJAN_FACES = {
    f"{effect}:{colours}": TrajanFace(
        f"{effect}:{colours}",
        effect,
        tuple(COLOURS[COLOURS.index(colour)] for colour in colours.split("-")),
        points,
    )
    for _, effect, points, row in _TRAJAN_TILE_ROWS
    for colours in row.split()
}

# Every piece of each kind, as bags.
ALL_MARKERS = bag(COLOURS * MARKERS_PER_COLOUR)
ALL_CARDS = bag(GOODS * CARDS_PER_GOOD)
ALL_DEMANDS = bag_of(DEMAND_TILES)
ALL_FORUM_TILES = bag(bag_of(FORUM_PILE) + bag_of(EXTRA_PILE))
ALL_BONUS_TILES = bag(BONUS_FACES)
ALL_CONSTRUCTION_TILES = bag(CONSTRUCTION_FACES)
ALL_TRAJAN_TILES = bag(tile for tiles in STACK_TILES.values() for tile in tiles)
