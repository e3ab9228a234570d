"""The Trajan action."""

from collections.abc import Iterable

from iudex.games.trajan import events, refusals
from iudex.games.trajan.actions import TakeTrajanTile
from iudex.games.trajan.components import STACKS, TRAYS, Tray
from iudex.games.trajan.moves.sowing import tray_after
from iudex.games.trajan.state import Slot, State, slot_order
from iudex.kit import Refusal
from iudex.kit.rules import Log, Move


def any_stack(state: State, seat: int) -> Iterable[TakeTrajanTile]:
    return [TakeTrajanTile(seat, stack) for stack in STACKS]


def lay_tile(state: State, action: TakeTrajanTile, tray: Tray, log: Log) -> None:
    player = state.seats[action.seat]
    tile, *rest = state.trajan_stacks[action.stack]
    state.trajan_stacks = state.trajan_stacks.having(action.stack, tuple(rest))
    player.slots = tuple(sorted([*player.slots, Slot(tray, tile)], key=slot_order))
    log.append(events.TrajanTileTaken(action.seat, action.stack, tile, tray))
    if rest:
        log.append(events.StackTopRevealed(action.stack, rest[0]))


def _refuse_taking(state: State, action: TakeTrajanTile) -> Refusal | None:
    if state.seats[action.seat].arch is None:
        return refusals.NoFreeSlot()
    if not state.trajan_stacks[action.stack]:
        others = tuple([stack for stack in STACKS if state.trajan_stacks[stack]])
        return refusals.EmptyStack(action.stack, others)
    return None


def _take(state: State, action: TakeTrajanTile, log: Log) -> None:
    player = state.seats[action.seat]
    assert player.arch is not None
    lay_tile(state, action, player.arch, log)
    clockwise = [tray_after(player.arch, steps) for steps in range(1, len(TRAYS))]
    player.arch = next((tray for tray in clockwise if not player.tile_beside(tray)), None)
    log.append(events.ArchMoved(action.seat, player.arch))


TAKE_TRAJAN_TILE = Move(TakeTrajanTile, any_stack, _refuse_taking, _take)
