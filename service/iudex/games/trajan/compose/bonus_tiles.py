"""The bonus tiles. How many the seats hold in all follows from the quarter."""

from collections.abc import Iterator
from itertools import cycle

from iudex.games.trajan import components as c
from iudex.games.trajan.compose.given import Given, GivenSeats, listed_in
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import Bonus, State
from iudex.kit.bags import excess, left_in
from iudex.kit.rules import Stream, Violation


def violations(given: Given, seats: GivenSeats, quarter: int) -> Iterator[Violation]:
    yield from excess(Rule.BONUS_TILE_COUNT, "{} bonus tiles", c.ALL_BONUS_TILES, _named(seats))
    missing = _missing(seats, quarter)
    if missing < 0 or (missing and not _open_seats(seats)):
        *earlier, last = (_held(len(seats), each) for each in range(1, c.QUARTERS + 1))
        held = _held(len(seats), quarter)
        here = f", so {held} in quarter {quarter}" if given.quarter else ""
        advice = (
            f"take {-missing} away" + (", or give a later quarter" if quarter < c.QUARTERS else "")
            if missing < 0
            else "change their number, or leave out the bonus_tiles of one seat"
        )
        detail = (
            f"The seats hold {', '.join(map(str, earlier))} or {last} bonus tiles in all in the "
            f"quarters 1 to {c.QUARTERS}{here}, not {held - missing}; {advice}."
        )
        seat = max(seat for seat, wish in enumerate(seats) if wish.bonus_tiles is not None)
        yield Rule.CLOCK.broken_at(f"/seats/{seat}/bonus_tiles", detail)


def go_round(seats: GivenSeats, quarter: int) -> bool:
    """Whether each seat whose tiles are not given can have one, as it would in play."""
    return _missing(seats, quarter) >= len(_open_seats(seats))


def lay(state: State, seats: GivenSeats, stream: Stream) -> None:
    tiles = stream.shuffled(left_in(c.ALL_BONUS_TILES, _named(seats)))
    missing, open_seats = _missing(seats, state.quarter), _open_seats(seats)
    for player, wish in zip(state.seats, seats, strict=True):
        player.bonus_tiles = wish.bonus_tiles or ()
    # A seat's first tile is yellow, and each election adds one of either side.
    later_sides: Iterator[c.BonusSide] = cycle(("yellow", "grey"))
    for tile, seat in zip(tiles[:missing], cycle(open_seats)):
        player = state.seats[seat]
        player.bonus_tiles += (Bonus(tile, next(later_sides) if player.bonus_tiles else "yellow"),)
    offered = missing + c.BONUS_TILES_PER_QUARTER
    state.senate_bonus_tiles, state.bonus_pile = tiles[missing:offered], tiles[offered:]


def _named(seats: GivenSeats) -> dict[str, list[c.BonusTile]]:
    held = listed_in(seats, "bonus_tiles")
    return {pointer: [bonus.tile for bonus in tiles] for pointer, tiles in held.items()}


def _held(players: int, quarter: int) -> int:
    return players + c.BONUS_TILES_PER_QUARTER * (quarter - 1)


def _missing(seats: GivenSeats, quarter: int) -> int:
    return _held(len(seats), quarter) - sum(len(wish.bonus_tiles or ()) for wish in seats)


def _open_seats(seats: GivenSeats) -> list[int]:
    return [seat for seat, wish in enumerate(seats) if wish.bonus_tiles is None]
