"""Each seat's action circle: its markers, its arch, its +2s and the Trajan tiles."""

from collections.abc import Iterator
from itertools import cycle

from msgspec import UNSET

from iudex.games.trajan import components as c
from iudex.games.trajan.compose.given import GivenSeat, GivenSeats, GivenTrays, listed_in
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import Markers, Slot, Stacks, State, Trays
from iudex.kit.bags import excess, left_in, minus, plus, too_many
from iudex.kit.rules import Stream, Violation

_PLUS_TWO_TILES = c.STACK_TILES["plus_two"]


def violations(seats: GivenSeats) -> Iterator[Violation]:
    for seat, wish in enumerate(seats):
        at = f"/seats/{seat}"
        yield from _marker_faults(wish, at)
        yield from _slot_faults(wish, at)
        yield from excess(
            Rule.PLUS_TWO, "+2s on the {} action", c.TRAYS, {f"{at}/plus_two": wish.plus_two or ()}
        )
        for index, tile in enumerate(wish.kept_tiles or ()):
            if c.STACK_OF[tile] != "demand":
                detail = f'Only tiles for bread, games or religion are kept; take "{tile}" away.'
                yield Rule.TRAJAN_TILE_COUNT.broken_at(f"{at}/kept_tiles/{index}", detail)

    named = _named_tiles(seats)
    yield from excess(Rule.TRAJAN_TILE_COUNT, "{} tiles", c.ALL_TRAJAN_TILES, named)
    counts = {at: sum(tile in _PLUS_TWO_TILES for tile in tiles) for at, tiles in named.items()}
    counts |= {at: len(marked) for at, marked in listed_in(seats, "plus_two").items()}
    what = "plus_two tiles, of which each +2 has used one"
    yield from too_many(Rule.PLUS_TWO, what, len(_PLUS_TWO_TILES), counts)


def _marker_faults(wish: GivenSeat, at: str) -> Iterator[Violation]:
    named = {f"{at}/trays/{tray}": markers for tray, markers in _filled_trays(wish).items()}
    yield from excess(Rule.MARKER_COUNT, "{} markers", c.ALL_MARKERS, named)
    if len(named) == len(c.TRAYS) and (missing := left_in(c.ALL_MARKERS, named)):
        detail = (
            f"The six trays hold all {len(c.ALL_MARKERS)} markers, {c.MARKERS_PER_COLOUR} of each "
            f"colour; add the missing ones ({', '.join(missing)}), or leave a tray out."
        )
        yield Rule.MARKER_COUNT.broken_at(f"{at}/trays", detail)


def _slot_faults(wish: GivenSeat, at: str) -> Iterator[Violation]:
    if wish.slots is None:
        return
    taken = [slot.tray for slot in wish.slots]
    for tray in c.TRAYS:
        beside = {f"{at}/slots": taken.count(tray)}
        yield from too_many(Rule.ARCH, f"tiles beside the {tray} tray", 1, beside)
    free = [tray for tray in c.TRAYS if tray not in taken]
    allowed = free or (None,)
    if wish.arch is not UNSET and wish.arch not in allowed:
        place = f"at a free slot ({', '.join(free)})" if free else "in the centre (null)"
        detail = f"With these slots the arch stands {place}; put it there, or leave it out."
        yield Rule.ARCH.broken_at(f"{at}/arch", detail)


def lay(state: State, seats: GivenSeats, stream: Stream) -> None:
    for player, wish in zip(state.seats, seats, strict=True):
        player.trays = _trays(wish, stream)
    tiles = stream.shuffled(left_in(c.ALL_TRAJAN_TILES, _named_tiles(seats)))

    # The tiles behind the +2s come first, since the slots can do with any.
    for player, wish in zip(state.seats, seats, strict=True):
        player.plus_two, player.kept_tiles = wish.plus_two or (), wish.kept_tiles or ()
        used = [tile for tile in tiles if tile in _PLUS_TWO_TILES][: len(player.plus_two)]
        tiles, state.out_trajan_tiles = minus(tiles, *used), plus(state.out_trajan_tiles, *used)
        points = sum(c.TRAJAN_FACES[tile].points for tile in (*used, *player.kept_tiles))
        player.points = player.points.having("trajan_tiles", points)

    for player, wish in zip(state.seats, seats, strict=True):
        if wish.slots is None:
            player.slots = _slots(wish, tiles)
            tiles = minus(tiles, *(slot.tile for slot in player.slots))
        else:
            player.slots = wish.slots
        free = (tray for tray in c.TRAYS if not player.tile_beside(tray))
        player.arch = next(free, None) if wish.arch is UNSET else wish.arch
    state.trajan_stacks = Stacks(
        *(tuple(tile for tile in tiles if c.STACK_OF[tile] == stack) for stack in c.STACKS)
    )


def _trays(wish: GivenSeat, stream: Stream) -> Trays:
    filled = _filled_trays(wish)
    markers = stream.shuffled(left_in(c.ALL_MARKERS, filled))
    trays = dict.fromkeys(c.TRAYS, ()) | filled
    for colour, tray in zip(markers, cycle([tray for tray in c.TRAYS if tray not in filled])):
        trays[tray] += (colour,)
    return Trays(*trays.values())


def _slots(wish: GivenSeat, tiles: tuple[c.TrajanTile, ...]) -> tuple[Slot, ...]:
    """Those of the set-up, as far as the arch allows. It is in the centre only if all are full."""
    trays = c.TRAYS if wish.arch is None else [t for t in c.STARTING_SLOTS if t != wish.arch]
    one_of_each_stack = {c.STACK_OF[tile]: tile for tile in tiles}.values()
    return tuple(map(Slot, trays, (*one_of_each_stack, *minus(tiles, *one_of_each_stack))))


def _filled_trays(wish: GivenSeat) -> dict[str, Markers]:
    trays = zip(c.TRAYS, (wish.trays or GivenTrays()).values(), strict=True)
    return {tray: markers for tray, markers in trays if markers is not None}


def _named_tiles(seats: GivenSeats) -> dict[str, tuple[c.TrajanTile, ...]]:
    slots = listed_in(seats, "slots")
    beside = {pointer: tuple(slot.tile for slot in held) for pointer, held in slots.items()}
    return listed_in(seats, "kept_tiles") | beside
