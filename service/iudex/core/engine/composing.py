"""Making a position from its description, and what the games' composers share."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, TypeVar

from msgspec import to_builtins

from iudex.core.definition.rules import Rules, S
from iudex.core.errors import ImpossibleSetup, Violation, pointing_into
from iudex.core.model.box import too_many
from iudex.core.model.rulebook import Rulebook
from iudex.core.model.shapes import Record

Entry = TypeVar("Entry")


def compose(
    rules: Rules[S, Any], given: Record, players: int, seed: str, options: Record | None = None
) -> S:
    """A valid state with all that is `given`. Violations point into a request that has it there."""
    assert rules.composer is not None
    settings = rules.fill_options(players, options or rules.shapes.options())
    with pointing_into("/given"):
        state = rules.composer.compose(players, seed, settings, given)
        rules.normalize(state)
        # Whatever a game's composer overlooks, no invalid state goes out.
        refuse(violation.within(to_builtins(given)) for violation in rules.violations(state))
    return state


def by_seat(
    entries: tuple[Entry, ...] | None, seats: int, blank: Entry, rule: Rulebook, pointer: str
) -> tuple[Entry, ...]:
    """An entry for each seat, from a list that may be short."""
    entries = entries or ()
    refuse(too_many(rule, "entries, one for each seat", seats, {pointer: len(entries)}))
    return entries + (blank,) * (seats - len(entries))


def refuse(*violations: Iterable[Violation]) -> None:
    """Raises all of these violations together, if there are any."""
    if found := list(chain(*violations)):
        raise ImpossibleSetup(found)
