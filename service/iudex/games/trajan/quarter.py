"""The beginning of a quarter: fresh tiles in the forum, the provinces and the senate."""

from iudex.games.trajan import events
from iudex.games.trajan.components import (
    BONUS_TILES_PER_QUARTER,
    EXTRA_TILES_PER_QUARTER,
    FORUM_SIZE,
    PROVINCES,
)
from iudex.games.trajan.state import Land, Ships, State
from iudex.kit.bags import bag, plus
from iudex.kit.rules import Log

ALL_FRONTS = Ships("front", "front", "front")


def begin(state: State, log: Log) -> None:
    state.quarter += 1
    log.append(events.QuarterStarted(state.quarter, state.forum))
    state.ships = ALL_FRONTS
    state.out_forum_tiles = plus(state.out_forum_tiles, *state.forum)

    size, extras = FORUM_SIZE[len(state.seats)], EXTRA_TILES_PER_QUARTER
    state.forum = bag(state.forum_pile[:size] + state.extra_pile[:extras])
    state.forum_pile, state.extra_pile = state.forum_pile[size:], state.extra_pile[extras:]
    log.append(events.ForumFilled(state.forum))

    leaders = [player.leader for player in state.seats]
    for province in PROVINCES:
        if (
            state.forum_pile
            and state.provinces[province] == Land(None, ())
            and province not in leaders
        ):
            tile, state.forum_pile = state.forum_pile[0], state.forum_pile[1:]
            state.provinces = state.provinces.having(province, Land(tile, ()))
            log.append(events.ProvinceSupplied(province, tile))

    state.senate_bonus_tiles = bag(state.bonus_pile[:BONUS_TILES_PER_QUARTER])
    state.bonus_pile = state.bonus_pile[BONUS_TILES_PER_QUARTER:]
    log.append(events.BonusTilesOffered(state.senate_bonus_tiles))


def forum_tiles_drawn(players: int, quarter: int) -> range:
    """How many tiles can have left the forum pile by a quarter, were it never to run out."""
    for_forums = FORUM_SIZE[players] * quarter
    return range(for_forums + len(PROVINCES), for_forums + len(PROVINCES) * quarter + 1)
