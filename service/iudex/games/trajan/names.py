"""The pieces' names in English."""

from iudex.core.english import listed, spaced
from iudex.games.trajan.components import (
    CONSTRUCTION_FACES,
    TRAJAN_FACES,
    VOTES,
    BonusTile,
    ConstructionTile,
    ForumTile,
    Province,
    TrajanTile,
)

_EFFECTS = {
    "cards": "2 cards",
    "plus_two": "a +2",
    "workers_1": "1 worker",
    "workers_2": "2 workers",
    "legionnaires_1": "1 legionnaire",
    "legionnaires_2": "2 legionnaires",
}


def province(name: Province | None) -> str:
    return spaced(name).title() if name else "the camp"


def forum_tile(tile: ForumTile) -> str:
    return f"{VOTES[tile]} votes" if tile in VOTES else spaced(tile)


def trajan_tile(tile: TrajanTile) -> str:
    face = TRAJAN_FACES[tile]
    return f"a tile for {_EFFECTS.get(face.effect, face.effect)} ({listed(face.colours)})"


def construction_tile(tile: ConstructionTile) -> str:
    face = CONSTRUCTION_FACES[tile]
    return f"{face.type} {face.points}"


def bonus_tile(tile: BonusTile) -> str:
    return spaced(tile) if tile == "yellow_tiles" else tile.replace("_", "/")


def site(row: int, column: int) -> str:
    return f"row {row}, column {column}"
