"""What a seat's pieces may yet earn, in points, given time enough to use them.

The weights share out a reward among the actions that lead to it, so that each of those looks
worth taking. They are estimates: `iudex arena` shows whether a change is for the better.
"""

from functools import lru_cache
from math import fsum

from iudex.games.trajan import components as c
from iudex.games.trajan.moves.construction import PLACES, within_reach
from iudex.games.trajan.moves.military import borders, deployment_points
from iudex.games.trajan.state import Bonus, Cards, Markers, Seat, SiteRow, State
from iudex.kit.bags import unseen

# These are indexed by a number of pieces, and stay at their last entry.
CARDS_OF_A_GOOD = (0, 0.3, 2.2, 5.5, 10.5)
CAMP_WORKERS = (0, 3.2, 5.8, 7.6, 8.6)
CAMP_LEGIONNAIRES = (0, 1.6, 3, 4, 4.6)
TILES_OF_A_TYPE = (0, 1.5, 5.5, 3.5, 0)
# The share of a Trajan tile's reward that is as good as earned, by the markers that it lacks.
TILE_SHARE = (0.6, 0.42, 0.3)

EFFECTS = {
    "points": 0,
    "cards": 3.5,
    "plus_two": 2,
    "workers_1": 3.5,
    "workers_2": 7,
    "legionnaires_1": 3,
    "legionnaires_2": 5.5,
}
DEMAND_EFFECT_A_QUARTER = 2.8
FORUM_TILES: dict[c.ForumTile, float] = {
    **dict.fromkeys(c.EXTRA_PILE, 3.2),
    "wild_extra": 4.5,
    "wild_commodity": 3.5,
    "wild_construction": 3,
}
PLUS_TWO: dict[c.Tray, float] = {
    "seaport": 1.5,
    "forum": 1.8,
    "military": 2,
    "senate": 2.2,
    "trajan": 1.4,
    "construction": 1.9,
}
EXTRA_TILE_WITH_PLUS_TWO = 3
# Beyond its points, by the tiles of its type held: a free action at first, and then a set.
SITE_TILE = (5, 4, 8, 7)
# The shares that are as good as earned of a province, and of a tile next to a worker.
PROVINCE_SHARE = (0.2, 0.28)  # by the legionnaires in the camp
NEXT_PROVINCE_SHARE = 0.3
SITE_SHARE = 0.15
# A card that one of the seat's bonus tiles would pay for.
WANTED_CARD = 0.7
# How many more times a bonus tile is likely to score.
BONUS_GROWTH = {
    "displayed_cards": 1.5,
    "holding_forum_tile": 0.6,
    "workers_on_sites": 4,
    "legionnaires_in_provinces": 2,
    "yellow_bonus_tiles": 1,
}

# For functions of immutable parts of a state, which most actions leave as they are. The hits come
# within one decision, so a larger cache would only hold on to old states.
remembered = lru_cache(maxsize=128)


def entry(table: tuple[float, ...], count: int) -> float:
    return table[min(count, len(table) - 1)]


@remembered
def wanted_goods(bonus_tiles: tuple[Bonus, ...]) -> tuple[c.Good, ...]:
    return tuple(good for bonus in bonus_tiles for good in c.BONUS_FACES[bonus.tile].goods or ())


@remembered
def cards(hand: Cards, bonus_tiles: tuple[Bonus, ...]) -> float:
    sets = fsum(entry(CARDS_OF_A_GOOD, hand.count(good)) for good in set(hand))
    return sets + WANTED_CARD * sum(map(hand.count, wanted_goods(bonus_tiles)))


@remembered
def lacking(tile: c.TrajanTile, markers: Markers) -> Markers:
    return tuple(unseen(c.TRAJAN_FACES[tile].colours, markers))


@remembered
def trajan_tile(tile: c.TrajanTile, markers: Markers, quarters_left: int) -> float:
    face = c.TRAJAN_FACES[tile]
    effect = EFFECTS.get(face.effect, DEMAND_EFFECT_A_QUARTER * quarters_left)
    return (face.points + effect) * TILE_SHARE[len(lacking(tile, markers))]


@remembered
def forum_tiles(tiles: tuple[c.ForumTile, ...], plus_two: tuple[c.Tray, ...]) -> float:
    """All but those that meet demands or give votes."""
    doubled = sum(c.EXTRA_TILE_OF[tray] in tiles or "wild_extra" in tiles for tray in plus_two)
    return (
        fsum(FORUM_TILES.get(tile, 0) for tile in tiles)
        + fsum(PLUS_TWO[tray] for tray in plus_two)
        + EXTRA_TILE_WITH_PLUS_TWO * min(doubled, 2)
    )


@remembered
def bonus_tiles(held: tuple[Bonus, ...], forum_tiles: tuple[c.ForumTile, ...]) -> float:
    faces = [(c.BONUS_FACES[bonus.tile], bonus.side) for bonus in held]
    return fsum(
        BONUS_GROWTH[face.counts] * face.points(side)
        for face, side in faces
        if face.tile not in forum_tiles
    )


def army(state: State, seat: int, player: Seat) -> float:
    """The legionnaires in the camp, and the provinces where the leader is or can go."""

    def prize(province: c.Province) -> int:
        there = state.provinces[province].legionnaires
        return 0 if seat in there else deployment_points(province, len(there))

    here = prize(player.leader) if player.leader else 0
    near = max(map(prize, borders(player.leader)))
    ready = player.camp_legionnaires
    provinces = entry(PROVINCE_SHARE, ready) * (here + NEXT_PROVINCE_SHARE * near)
    return entry(CAMP_LEGIONNAIRES, ready) + provinces


def site_tile(tile: c.ConstructionTile, held: tuple[c.ConstructionTile, ...]) -> float:
    """What taking a construction tile brings."""
    face = c.CONSTRUCTION_FACES[tile]
    return face.points + SITE_TILE[_types(held).count(face.type)]


@remembered
def _types(tiles: tuple[c.ConstructionTile, ...]) -> tuple[str, ...]:
    return tuple(c.CONSTRUCTION_FACES[tile].type for tile in tiles)


@remembered
def building(
    sites: tuple[SiteRow, ...], seat: int, held: tuple[c.ConstructionTile, ...]
) -> tuple[float, bool]:
    """The sets begun and the best tiles within reach, and whether any tile is left."""
    left = {(row, col): tile for row, col in PLACES if (tile := sites[row][col].tile)}
    types, types_left = _types(held), _types(tuple(left.values()))
    sets = fsum(
        entry(TILES_OF_A_TYPE, types.count(kind))
        for kind in set(types)
        if kind in types_left and types.count(kind) + types_left.count(kind) >= min(c.SET_POINTS)
    )
    reach = within_reach(sites, seat)
    prizes = sorted(site_tile(left[place], held) for place in reach if place in left)
    return sets + SITE_SHARE * fsum(prizes[-2:]), bool(left)
