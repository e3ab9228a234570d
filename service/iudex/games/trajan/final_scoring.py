"""The final scoring, from what a seat holds. A game and the tally of a real table share it."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import ceil
from typing import Annotated

from msgspec import Meta

from iudex.games.trajan.components import (
    BONUS_FACES,
    FREE_ACTION,
    SET_POINTS,
    BonusFace,
    ConstructionType,
)
from iudex.games.trajan.state import Bonus, Cards, ForumTiles
from iudex.kit import Count, Record
from iudex.kit.rules import LOOSE

_SMALLEST_SET, _MAX_SET = min(SET_POINTS), max(SET_POINTS)


class Holdings(Record, frozen=True):
    """All that the final scoring counts of one seat."""

    hand_cards: Annotated[Count, Meta(description="How many cards are in the hand.")] = 0
    camp_workers: Count = 0
    camp_legionnaires: Count = 0
    unfinished_trajan_tiles: Annotated[Count, Meta(description="Tiles still beside a tray.")] = 0
    site_workers: Annotated[Count, Meta(description="Workers on construction sites.")] = 0
    province_legionnaires: Annotated[Count, Meta(description="Legionnaires in provinces.")] = 0
    construction: Annotated[
        tuple[ConstructionType, ...], LOOSE, Meta(description="The type of each tile taken.")
    ] = ()
    display: Cards = ()
    forum_tiles: ForumTiles = ()
    bonus_tiles: Annotated[tuple[Bonus, ...], LOOSE] = ()


def points(held: Holdings) -> dict[str, int]:
    """By category."""
    return {
        "hand_cards": held.hand_cards,
        "camp_workers": held.camp_workers,
        "camp_legionnaires": held.camp_legionnaires,
        "unfinished_trajan_tiles": held.unfinished_trajan_tiles,
        "construction_sets": _sets_points(with_wild_construction(held)),
        "bonus_tiles": sum(bonus_points(held)),
    }


def ranks(totals: Sequence[int], election: Sequence[int]) -> list[int]:
    """By seat. Equal totals go by the last election, and share a rank if there is none."""
    places = {seat: place for place, seat in enumerate(election)}
    standings = [(-total, places.get(seat, 0)) for seat, total in enumerate(totals)]
    return [1 + sum(other < own for other in standings) for own in standings]


def set_points(size: int) -> int:
    return SET_POINTS.get(min(size, _MAX_SET), 0)


def with_wild_construction(held: Holdings) -> tuple[ConstructionType, ...]:
    """The types of the construction tiles, with each wildcard as the type that pays best."""
    if wildcards := held.forum_tiles.count("wild_construction"):
        choices = combinations_with_replacement(FREE_ACTION, wildcards)
        return max([held.construction + wild for wild in choices], key=_sets_points)
    return held.construction


def _sets_points(types: tuple[ConstructionType, ...]) -> int:
    if len(types) < _SMALLEST_SET:
        return 0
    return sum([set_points(types.count(kind)) for kind in set(types)])


def bonus_points(held: Holdings) -> list[int]:
    """For each bonus tile, in order."""
    wildcards = bonus_wildcards(held)
    scored = []
    for bonus in held.bonus_tiles:
        face = BONUS_FACES[bonus.tile]
        count = bonus_count(held, face) + wildcards.count(bonus)
        # Only the grey workers tile gives half points.
        scored.append(ceil(face.points(bonus.side) * count))
    return scored


def bonus_count(held: Holdings, face: BonusFace) -> int:
    """How many times a bonus tile pays without wildcards."""
    match face.counts:
        case "displayed_cards":
            return sum(map(held.display.count, face.goods or ()))
        case "holding_forum_tile":
            return int(face.tile in held.forum_tiles)
        case "workers_on_sites":
            return held.site_workers
        case "legionnaires_in_provinces":
            return held.province_legionnaires
        case "yellow_bonus_tiles":
            return sum(bonus.side == "yellow" for bonus in held.bonus_tiles)


def bonus_wildcards(held: Holdings) -> list[Bonus]:
    """For each wildcard that pays, the bonus tile for which it pays best."""
    cards, demands = held.forum_tiles.count("wild_commodity"), held.forum_tiles.count("wild_demand")
    if not cards and not demands:
        return []
    for_goods, unserved = [], []
    for bonus in sorted(held.bonus_tiles, key=lambda b: -BONUS_FACES[b.tile].points(b.side)):
        face = BONUS_FACES[bonus.tile]
        if face.goods:
            for_goods.append(bonus)
        elif face.tile and not bonus_count(held, face):
            unserved.append(bonus)
    return for_goods[:1] * cards + unserved[:demands]
