"""The forum tiles. Those in play must have had time to leave their two piles."""

from collections.abc import Iterator
from itertools import chain, islice

from iudex.games.trajan import components as c
from iudex.games.trajan.compose.given import Given, GivenSeats, lands, listed_in
from iudex.games.trajan.quarter import forum_tiles_drawn
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import ForumTiles, Land, State
from iudex.kit.bags import bag_of, excess, too_many, unseen
from iudex.kit.rules import Stream, Violation

# The forum pile has one of each extra_ tile, so any more are from the extra pile.
_ALSO_IN_FORUM_PILE = list(c.EXTRA_PILE)


def violations(given: Given, seats: GivenSeats, quarter: int) -> Iterator[Violation]:
    size = c.FORUM_SIZE[len(seats)] + c.EXTRA_TILES_PER_QUARTER
    what = f"tiles in the forum of {len(seats)} players"
    yield from too_many(Rule.CLOCK, what, size, {"/forum": len(given.forum or ())})
    named = _named(given, seats)
    if beyond_the_box := list(excess(Rule.FORUM_TILE_COUNT, "{} tiles", c.ALL_FORUM_TILES, named)):
        yield from beyond_the_box
        return

    tiles = list(chain(*named.values()))
    later = "give a later quarter" if quarter < c.QUARTERS else None
    repeats, pile = {}, _ALSO_IN_FORUM_PILE
    for pointer, here in named.items():
        repeats[pointer] = len(unseen([tile for tile in here if tile in c.EXTRA_PILE], pile))
        pile = unseen(pile, here)
    what = f"extra_ tiles beyond one of each kind in quarter {quarter}"
    yield from too_many(Rule.CLOCK, what, c.EXTRA_TILES_PER_QUARTER * quarter, repeats, later)

    most = forum_tiles_drawn(len(seats), quarter)[-1] + len(_from_extra_pile(tiles, quarter))
    counts = {pointer: len(here) for pointer, here in named.items()}
    what = f"forum tiles of these kinds in play in quarter {quarter}"
    yield from too_many(Rule.CLOCK, what, most, counts, later)


def lay(state: State, given: Given, seats: GivenSeats, stream: Stream) -> None:
    """The leaders and legionnaires must be in place."""
    tiles = list(chain(*_named(given, seats).values()))
    from_extras = _from_extra_pile(tiles, state.quarter)
    extras = stream.shuffled(unseen(bag_of(c.EXTRA_PILE), from_extras))
    gone = c.EXTRA_TILES_PER_QUARTER * state.quarter - len(from_extras)
    spare_extras, state.extra_pile = iter(extras[:gone]), extras[gone:]

    pile = stream.shuffled(unseen(bag_of(c.FORUM_PILE), unseen(tiles, from_extras)))
    drawn = len(tiles) - len(from_extras)
    allowed = forum_tiles_drawn(len(seats), state.quarter)
    spare = list(pile[: allowed[-1] - drawn])
    state.forum_pile = pile[len(spare) :]

    leaders = [player.leader for player in state.seats]
    for name in c.PROVINCES:
        if name not in lands(given) and name not in leaders and spare:
            state.provinces = state.provinces.having(name, Land(spare.pop(), ()))
    if given.forum is None:
        size = c.FORUM_SIZE[len(seats)]
        state.forum = (*spare[:size], *islice(spare_extras, c.EXTRA_TILES_PER_QUARTER))
        del spare[:size]
    else:
        state.forum = given.forum
    for player, wish in zip(state.seats, seats, strict=True):
        player.forum_tiles = wish.forum_tiles or ()

    # As many as may go back to the pile, so that later quarters do not run short.
    room = sum(c.FORUM_PILE.values()) - allowed[0] - len(state.forum_pile)
    state.forum_pile += tuple(spare[:room])
    state.out_forum_tiles = (*spare[room:], *spare_extras)


def _named(given: Given, seats: GivenSeats) -> dict[str, ForumTiles]:
    in_provinces = tuple(land.tile for land in lands(given).values() if land.tile)
    board = {"/provinces": in_provinces, "/forum": given.forum or ()}
    return board | listed_in(seats, "forum_tiles")


def _from_extra_pile(tiles: list[c.ForumTile], quarter: int) -> list[c.ForumTile]:
    """Those of `tiles` that must be from the extra pile, and then as many as can be."""
    must = unseen([tile for tile in tiles if tile in c.EXTRA_PILE], _ALSO_IN_FORUM_PILE)
    can = [kind for kind, copies in c.EXTRA_PILE.items() if 0 < tiles.count(kind) <= copies]
    return (must + can)[: c.EXTRA_TILES_PER_QUARTER * quarter]
