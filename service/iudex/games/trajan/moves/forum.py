"""The forum action."""

from iudex.games.trajan import events, refusals
from iudex.games.trajan.actions import TakeForumTile
from iudex.games.trajan.state import State
from iudex.kit import Refusal
from iudex.kit.bags import minus, plus
from iudex.kit.rules import Log, Move


def _refuse_taking(state: State, action: TakeForumTile) -> Refusal | None:
    if action.tile not in state.forum:
        return refusals.NotInForum(action.tile, tuple(dict.fromkeys(state.forum)))
    return None


def _take(state: State, action: TakeForumTile, log: Log) -> None:
    player = state.seats[action.seat]
    state.forum = minus(state.forum, action.tile)
    player.forum_tiles = plus(player.forum_tiles, action.tile)
    log.append(events.ForumTileTaken(action.seat, action.tile, None))


TAKE_FORUM_TILE = Move(
    TakeForumTile,
    lambda state, seat: [TakeForumTile(seat, tile) for tile in dict.fromkeys(state.forum)],
    _refuse_taking,
    _take,
    exact=True,
)
