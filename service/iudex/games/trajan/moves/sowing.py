"""Sowing the markers of a tray, and completing the Trajan tile at the target."""

from collections.abc import Iterable
from functools import cache
from itertools import compress

from msgspec import UNSET

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import Drop, PlacePlusTwo, Sow
from iudex.games.trajan.components import (
    COLOURS,
    DEMANDS,
    MAX_SEATS,
    TRAJAN_FACES,
    TRAYS,
    Colour,
    TrajanFace,
    Tray,
)
from iudex.games.trajan.state import Slot, State
from iudex.kit import Refusal
from iudex.kit.bags import bag, holds, minus, plus, unseen
from iudex.kit.rules import Log, Move

_RECRUITS: dict[str, tuple[events.Token, int]] = {
    "workers_1": ("worker", 1),
    "workers_2": ("worker", 2),
    "legionnaires_1": ("legionnaire", 1),
    "legionnaires_2": ("legionnaire", 2),
}
# Actions never change, so these few are made once.
_SOWINGS = [[Sow(seat, tray) for tray in TRAYS] for seat in range(MAX_SEATS)]


@cache
def tray_after(tray: Tray, steps: int = 1) -> Tray:
    return TRAYS[(TRAYS.index(tray) + steps) % len(TRAYS)]


def outlook(state: State, next_tray: Tray) -> tuple[Tray, bool]:
    """The target of the sowing under way, and whether some order of drops completes its tile."""
    player = state.seats[state.turn]
    later_drops = len(state.lifted) - 1
    target = tray_after(next_tray, later_drops)
    tile = player.tile_beside(target)
    if tile is None:
        return target, False
    missing = unseen(TRAJAN_FACES[tile].colours, player.trays[target])
    drops_into_target = 1 + later_drops // len(TRAYS)
    return target, len(missing) <= drops_into_target and holds(state.lifted, missing)


def _filled_trays(state: State, seat: int) -> Iterable[Sow]:
    return compress(_SOWINGS[seat], state.seats[seat].trays.values())


def _refuse_sowing(state: State, action: Sow) -> Refusal | None:
    markers = state.seats[action.seat].trays[action.tray]
    if not markers:
        filled = tuple([sow.tray for sow in _filled_trays(state, action.seat)])
        return refusals.EmptyTray(action.tray, filled)
    if action.order is not UNSET and bag(action.order) != markers:
        return refusals.WrongOrder(action.tray, markers)
    return None


def _sow(state: State, action: Sow, log: Log) -> None:
    state.answered()
    player = state.seats[action.seat]
    state.lifted = player.trays[action.tray]
    player.trays = player.trays.having(action.tray, ())
    steps = len(state.lifted)
    state.time += steps
    target = tray_after(action.tray, steps)
    log.append(events.MarkersLifted(action.seat, action.tray, state.lifted, target))
    log.append(events.TimeAdvanced(steps, state.time))
    _drop_markers(state, tray_after(action.tray), action.order or (), log)


def _refuse_drop(state: State, action: Drop) -> Refusal | None:
    if action.colour not in state.lifted:
        return refusals.NotLifted(action.colour, tuple(dict.fromkeys(state.lifted)))
    return None


def _drop(state: State, action: Drop, log: Log) -> None:
    tray = state.answered().tray
    assert tray is not None
    _drop_markers(state, tray, (action.colour,), log)


def _drop_markers(state: State, tray: Tray, chosen: tuple[Colour, ...], log: Log) -> None:
    """Drops the `chosen` markers from `tray` on, and then the rest if they leave no choice."""
    player = state.seats[state.turn]
    rest = minus(state.lifted, *chosen) if chosen else state.lifted
    if rest and rest[0] == rest[-1]:  # Markers are sorted, so these are all of one colour.
        chosen, rest = chosen + rest, ()
    state.lifted = rest
    for colour in chosen:
        player.trays = player.trays.having(tray, plus(player.trays[tray], colour))
        log.append(events.MarkerDropped(state.turn, tray, colour))
        target, tray = tray, tray_after(tray)
    if rest:
        state.ask("drop", tray)
    else:
        state.ask(target)
        _complete_tile(state, target, log)


def _complete_tile(state: State, target: Tray, log: Log) -> None:
    player = state.seats[state.turn]
    tile = player.tile_beside(target)
    if tile is None or not holds(player.trays[target], TRAJAN_FACES[tile].colours):
        return
    face = TRAJAN_FACES[tile]
    player.slots = minus(player.slots, Slot(target, tile))
    if kept := face.effect in DEMANDS:
        player.kept_tiles = plus(player.kept_tiles, tile)
    else:
        state.out_trajan_tiles = plus(state.out_trajan_tiles, tile)
    log.append(events.TrajanTileCompleted(state.turn, target, tile, kept))
    pieces.score(state, state.turn, "trajan_tiles", face.points, log)
    if player.arch is None:
        player.arch = target
        log.append(events.ArchMoved(state.turn, target))
    _take_effect(state, face, log)


def _take_effect(state: State, face: TrajanFace, log: Log) -> None:
    if face.effect == "cards":
        pieces.draw(state, state.turn, 2, log)
    elif face.effect in _RECRUITS:
        pieces.recruit(state, state.turn, *_RECRUITS[face.effect], log)
    elif face.effect == "plus_two" and len(state.seats[state.turn].plus_two) < len(TRAYS):
        state.ask("plus_two")


def _refuse_plus_two(state: State, action: PlacePlusTwo) -> Refusal | None:
    marked = state.seats[action.seat].plus_two
    if action.tray in marked:
        return refusals.HasPlusTwo(action.tray, tuple([t for t in TRAYS if t not in marked]))
    return None


def _place_plus_two(state: State, action: PlacePlusTwo, log: Log) -> None:
    state.answered()
    player = state.seats[action.seat]
    player.plus_two = plus(player.plus_two, action.tray)
    log.append(events.PlusTwoPlaced(action.seat, action.tray))


SOW = Move(
    Sow,
    _filled_trays,
    _refuse_sowing,
    _sow,
    attempts=lambda state, seat: [Sow(seat, tray) for tray in TRAYS],
    exact=True,
)
DROP = Move(
    Drop,
    lambda state, seat: [Drop(seat, colour) for colour in COLOURS if colour in state.lifted],
    _refuse_drop,
    _drop,
    attempts=lambda state, seat: [Drop(seat, colour) for colour in COLOURS],
    exact=True,
)
PLACE_PLUS_TWO = Move(
    PlacePlusTwo,
    lambda state, seat: [PlacePlusTwo(seat, tray) for tray in TRAYS],
    _refuse_plus_two,
    _place_plus_two,
)
