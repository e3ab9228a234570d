"""Making a position from its description, and what the games' composers share."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, TypeVar

from msgspec import Meta, to_builtins

from iudex.core.box import too_many
from iudex.core.errors import Fault, ImpossibleSetup, pointing_into
from iudex.core.rulebook import Rulebook
from iudex.core.rules import Rules, S
from iudex.core.shapes import MOST_SEATS, Record

Entry = TypeVar("Entry")

# A loose guard, so that a seat too many is told how many there are.
BY_SEAT = Meta(max_length=2 * MOST_SEATS)


def compose(
    rules: Rules[S, Any], given: Record, players: int, seed: str, options: Record | None = None
) -> S:
    """A valid state with all that is `given`. Faults point into a request that has it there."""
    assert rules.composer is not None
    settings = rules.fill_options(players, options or rules.shapes.options())
    with pointing_into("/given"):
        state = rules.composer.compose(players, seed, settings, given)
        rules.tidy(state)
        # Whatever a game's composer overlooks, no invalid state goes out.
        refuse(fault.within(to_builtins(given)) for fault in rules.faults(state))
    return state


def by_seat(
    entries: tuple[Entry, ...] | None, seats: int, blank: Entry, rule: Rulebook, pointer: str
) -> tuple[Entry, ...]:
    """An entry for each seat, from a list that may be short."""
    entries = entries or ()
    refuse(too_many(rule, "entries, one for each seat", seats, {pointer: len(entries)}))
    return entries + (blank,) * (seats - len(entries))


def refuse(*faults: Iterable[Fault]) -> None:
    """Raises all of these faults together, if there are any."""
    if found := list(chain(*faults)):
        raise ImpossibleSetup(found)
