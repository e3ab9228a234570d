"""The pieces of each kind that everyone can see. Invariants count them; samples deal the rest."""

from collections.abc import Sequence

from iudex.games.trajan.components import BonusTile, ForumTile, Good, TrajanTile
from iudex.games.trajan.state import Open, OpenSeat


def cards(board: Open, seats: Sequence[OpenSeat]) -> list[Good]:
    found = [*board.discards.left, *board.discards.right]
    for player in seats:
        found += player.display
    return found


def forum_tiles(board: Open, seats: Sequence[OpenSeat]) -> list[ForumTile]:
    found = [*board.out_forum_tiles, *board.forum]
    found += [land.tile for land in board.provinces.values() if land.tile]
    for player in seats:
        found += player.forum_tiles
    return found


def bonus_tiles(board: Open, seats: Sequence[OpenSeat]) -> list[BonusTile]:
    held = [bonus.tile for player in seats for bonus in player.bonus_tiles]
    return [*held, *board.senate_bonus_tiles]


def trajan_tiles(board: Open, seats: Sequence[OpenSeat]) -> list[TrajanTile]:
    """Those that have left their stacks."""
    found = [slot.tile for player in seats for slot in player.slots]
    found += board.out_trajan_tiles
    for player in seats:
        found += player.kept_tiles
    return found
