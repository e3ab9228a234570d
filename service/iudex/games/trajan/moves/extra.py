"""Repeating an action with an extra tile."""

from dataclasses import replace
from typing import TypeVar

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import UseExtra
from iudex.games.trajan.components import EXTRA_TILE_OF, ForumTile, Tray
from iudex.games.trajan.state import State
from iudex.kit import Action, Refusal
from iudex.kit.rules import Log, Move

A = TypeVar("A", bound=Action)


def repeatable(tray: Tray, move: Move[State, A]) -> Move[State, A]:
    """`move` as an answer to the action of `tray`, which an extra action may then repeat."""

    def perform(state: State, action: A, log: Log) -> None:
        state.answered()
        # It waits below whatever the move itself asks, and is dropped if the seat has no tile then.
        if not state.extra_spent:
            state.ask("extra_action", tray)
        move.perform(state, action, log)

    return replace(move, perform=perform)


def _offered(state: State) -> Tray:
    tray = state.pending[0].tray
    assert tray is not None
    return tray


def usable_tiles(state: State) -> list[ForumTile]:
    """The tiles that answer the `extra_action` which is pending first."""
    fitting: tuple[ForumTile, ...] = (EXTRA_TILE_OF[_offered(state)], "wild_extra")
    return [tile for tile in fitting if tile in state.seats[state.turn].forum_tiles]


def _refuse_tile(state: State, action: UseExtra) -> Refusal | None:
    usable = usable_tiles(state)
    if action.tile not in usable:
        return refusals.WrongExtra(_offered(state), action.tile, tuple(usable))
    return None


def _use(state: State, action: UseExtra, log: Log) -> None:
    tray = state.answered().tray
    assert tray is not None
    pieces.spend(state, action.seat, action.tile)
    state.extra_spent = True
    # All that can wait below is the offer to repeat a construction action, which lapses now.
    state.pending = ()
    times = 2 if tray in state.seats[action.seat].plus_two else 1
    for _ in range(times):
        state.ask(tray)
    log.append(events.ExtraActionGranted(action.seat, action.tile, tray, times))


USE_EXTRA = Move(
    UseExtra,
    lambda state, seat: [UseExtra(seat, tile) for tile in usable_tiles(state)],
    _refuse_tile,
    _use,
    attempts=lambda state, seat: [
        UseExtra(seat, tile) for tile in dict.fromkeys(state.seats[seat].forum_tiles)
    ],
)
