"""Tokens, discs, arches and tiles stand as the rules can have left them."""

from collections.abc import Iterator
from itertools import chain

from iudex.games.trajan import components as c
from iudex.games.trajan.components import MAX_SEATS
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import State
from iudex.kit.bags import selections
from iudex.kit.rules import Violation

_SITE_POINTERS = [f"/sites/{row}/{column}" for row in range(c.ROWS) for column in range(c.COLUMNS)]
# By the number of players. These need no closer look.
_USUAL_OCCUPANTS = [selections(range(players)) for players in range(MAX_SEATS + 1)]


def seating_faults(state: State) -> Iterator[Violation]:
    players = len(state.seats)
    if state.turn >= players:
        yield Rule.SEATS.broken_at("/turn", f"There is no seat {state.turn}.")
    spaces = [disc.space for disc in state.senate]
    if (
        sorted([disc.seat for disc in state.senate]) != list(range(players))
        or spaces != sorted(spaces, reverse=True)
        or spaces[0] >= len(c.SENATE_TRACK)
    ):
        yield Rule.SENATE.broken_at("/senate")


def violations(state: State) -> Iterator[Violation]:
    yield from _tokens(state)
    yield from _circles(state)
    if state.deck and not all(state.discards.values()):
        yield Rule.DISCARDS.broken_at("/discards")


def _tokens(state: State) -> Iterator[Violation]:
    placed: list[int] = []
    usual = _USUAL_OCCUPANTS[len(state.seats)]
    leaders = [player.leader for player in state.seats]
    for name, land in zip(c.PROVINCES, state.provinces.values(), strict=True):
        if land.tile and (land.legionnaires or name in leaders):
            yield Rule.PROVINCES.broken_at(f"/provinces/{name}")
        if land.legionnaires:
            placed += land.legionnaires
            if land.legionnaires not in usual:
                yield from _occupants(state, land.legionnaires, f"/provinces/{name}/legionnaires")
    for pointer, site in zip(_SITE_POINTERS, chain(*state.sites), strict=True):
        if site.tile and not site.workers:
            continue
        if site.tile or not site.workers:
            yield Rule.SITES.broken_at(pointer)
        placed += site.workers
        if site.workers not in usual:
            yield from _occupants(state, site.workers, f"{pointer}/workers")
    for seat, player in enumerate(state.seats):
        tokens = player.supply + player.camp_workers + player.camp_legionnaires + placed.count(seat)
        if tokens != c.TOKENS_PER_PLAYER:
            detail = f"Seat {seat} has {tokens} tokens in all instead of {c.TOKENS_PER_PLAYER}."
            yield Rule.TOKEN_COUNT.broken_at(f"/seats/{seat}/supply", detail)


def _occupants(state: State, seats: tuple[int, ...], pointer: str) -> Iterator[Violation]:
    if max(seats) >= len(state.seats):
        yield Rule.SEATS.broken_at(pointer, f"There is no seat {max(seats)}.")
    if len(set(seats)) < len(seats):
        yield Rule.TOKEN_COUNT.broken_at(pointer, "A seat has two tokens here.")


def _circles(state: State) -> Iterator[Violation]:
    plus_twos = int(state.decision == "plus_two")
    for seat, player in enumerate(state.seats):
        taken = {slot.tray for slot in player.slots}
        if len(taken) < len(player.slots):
            yield Rule.ARCH.broken_at(f"/seats/{seat}/slots", "Two tiles lie beside one tray.")
        if player.arch in taken or (player.arch is None and len(taken) < len(c.TRAYS)):
            yield Rule.ARCH.broken_at(f"/seats/{seat}/arch")
        if len(player.plus_two) > 1 and len(set(player.plus_two)) < len(player.plus_two):
            yield Rule.PLUS_TWO.broken_at(f"/seats/{seat}/plus_two")
        plus_twos += len(player.plus_two)
    if plus_twos and plus_twos > [*map(c.STACK_OF.get, state.out_trajan_tiles)].count("plus_two"):
        yield Rule.PLUS_TWO.broken_at("/seats", "There are more +2s than completed +2 tiles.")
