"""What makes a state of Trajan valid. Every legal action keeps all of it true."""

from collections.abc import Iterator

from iudex.core.errors import Fault
from iudex.games.trajan.invariants import board, counts, progress
from iudex.games.trajan.state import State


def faults(state: State) -> Iterator[Fault]:
    # The other checks look seats up by number.
    if unseated := list(board.seating_faults(state)):
        yield from unseated
        return
    yield from counts.faults(state)
    yield from board.faults(state)
    yield from progress.faults(state)
