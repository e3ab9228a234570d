"""The three passes of the set-up: markers, cards and Trajan tiles."""

from collections.abc import Iterable
from itertools import chain, combinations, combinations_with_replacement

from iudex.games.trajan import events, refusals
from iudex.games.trajan.actions import FillTray, TakeCard, TakeTrajanTile
from iudex.games.trajan.components import (
    ALL_MARKERS,
    COLOURS,
    STACK_OF,
    STACKS,
    STARTING_CARDS,
    STARTING_SLOTS,
    TRAYS,
    Colour,
    Tray,
)
from iudex.games.trajan.moves import seaport, trajan
from iudex.games.trajan.state import DecisionName, OpenSeat, Seat, State
from iudex.kit import Refusal
from iudex.kit.bags import bag, holds, unseen
from iudex.kit.rules import Log, Move, never_refused

# How many times each seat is asked each decision, in the order of the passes.
PASSES: dict[DecisionName, int] = {
    "fill_tray": len(TRAYS),
    "starting_card": STARTING_CARDS,
    "starting_tile": len(STARTING_SLOTS),
}


def choices_made(player: Seat) -> dict[DecisionName, int]:
    return {
        "fill_tray": sum(map(bool, player.trays.values())),
        "starting_card": len(player.hand),
        "starting_tile": len(player.slots),
    }


def unplaced_markers(player: Seat) -> list[Colour]:
    return unseen(ALL_MARKERS, chain(*player.trays.values()))


def next_empty_tray(player: OpenSeat) -> Tray:
    return next(tray for tray in TRAYS if not player.trays[tray])


def _ask_next_choice(state: State, log: Log) -> None:
    decision = state.answered().decision
    if choices_made(state.seats[state.turn])[decision] < PASSES[decision]:
        state.ask(decision)
        return
    made = [choices_made(player) for player in state.seats]
    for decision, times in PASSES.items():
        for seat, choices in enumerate(made):
            if choices[decision] < times:
                state.turn = seat
                state.ask(decision)
                return
    state.turn = 0
    state.ask("sow")
    log.append(events.TurnStarted(0))


def _any_two_markers(state: State, seat: int) -> Iterable[FillTray]:
    return [FillTray(seat, pair) for pair in combinations_with_replacement(COLOURS, 2)]


def _pairs_left(state: State, seat: int) -> Iterable[FillTray]:
    unplaced = sorted(unplaced_markers(state.seats[seat]), key=COLOURS.index)
    return [FillTray(seat, pair) for pair in dict.fromkeys(combinations(unplaced, 2))]


def _refuse_filling(state: State, action: FillTray) -> Refusal | None:
    unplaced = unplaced_markers(state.seats[action.seat])
    if not holds(unplaced, action.colours):
        return refusals.MarkersPlaced(action.colours, tuple(unplaced))
    return None


def _fill_tray(state: State, action: FillTray, log: Log) -> None:
    player = state.seats[action.seat]
    tray = next_empty_tray(player)
    player.trays = player.trays.having(tray, bag(action.colours))
    log.append(events.TrayFilled(action.seat, tray, action.colours))
    _ask_next_choice(state, log)


def _take_card(state: State, action: TakeCard, log: Log) -> None:
    seaport.take_card(state, action, log)
    _ask_next_choice(state, log)


def _refuse_stack(state: State, action: TakeTrajanTile) -> Refusal | None:
    taken = [STACK_OF[slot.tile] for slot in state.seats[action.seat].slots]
    if action.stack in taken:
        return refusals.SameStack(action.stack, tuple([s for s in STACKS if s not in taken]))
    return None


def _take_tile(state: State, action: TakeTrajanTile, log: Log) -> None:
    trajan.lay_tile(state, action, STARTING_SLOTS[len(state.seats[action.seat].slots)], log)
    _ask_next_choice(state, log)


FILL_TRAY = Move(
    FillTray, _pairs_left, _refuse_filling, _fill_tray, attempts=_any_two_markers, exact=True
)
# No pile can run out during the set-up.
STARTING_CARD = Move(TakeCard, seaport.any_pile, never_refused, _take_card)
STARTING_TILE = Move(TakeTrajanTile, trajan.any_stack, _refuse_stack, _take_tile)
