"""What makes a state of Trajan valid. Every legal action keeps all of it true."""

from collections.abc import Iterator

from iudex.games.trajan.invariants import board, counts, progress
from iudex.games.trajan.state import State
from iudex.kit.rules import Violation


def violations(state: State) -> Iterator[Violation]:
    # The other checks look seats up by number.
    if unseated := list(board.seating_faults(state)):
        yield from unseated
        return
    yield from counts.violations(state)
    yield from board.violations(state)
    yield from progress.violations(state)
