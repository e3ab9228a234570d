"""Dealing many states behind one view, with the cards that are known to be in each hand."""

from collections.abc import Sequence
from typing import Any, Generic

from iudex.core import english
from iudex.core.definition.hands import Known
from iudex.core.definition.rules import Rules, S, T
from iudex.core.errors import ImpossibleState
from iudex.core.model.bags import holds
from iudex.core.model.chance import Stream
from iudex.core.model.rulebook import CommonRule
from iudex.core.viewing import views
from iudex.parsing.diagnostics import quote

MAX_SAMPLES = 100


class Sampler(Generic[S, T]):
    """The samples of a view and a seed, by number. The view is checked once, when it is made."""

    def __init__(self, rules: Rules[S, T], table: T, seat: int | None, seed: str) -> None:
        self.rules, self.seat, self.seed = rules, seat, seed
        self._table = table
        self._first = views.sample(rules, table, seat, seed)
        self._known: Known = {}

    def know(self, entries: Sequence[Any]) -> None:
        """Adds each entry's `hand` to what is known of its `seat`. Errors point into `entries`."""
        # A neutral seat is at the table too.
        seats = len(self.rules.scores(self._first))
        for index, entry in enumerate(entries):
            if entry.seat >= seats:
                raise _ruled_out(f"/{index}/seat", f"This table has no seat {entry.seat}.")
            if entry.hand:
                self._add(entry.seat, entry.hand, f"/{index}/hand")

    def sample(self, number: int) -> S:
        if number == 0 and not self._known:
            return self.rules.copy(self._first)
        return self._deal(number, self._known)

    def _add(self, seat: int, cards: tuple[Any, ...], pointer: str) -> None:
        earlier = self._known.get(seat, ())
        size, count = len(self._hand(self._first, seat)), len(earlier + cards)
        if count > size:
            held = english.counted(size, "card")
            raise _ruled_out(pointer, f"Seat {seat} holds {held}, which is fewer than {count}.")
        for place, card in enumerate(cards):
            hand = earlier + cards[: place + 1]
            known = {**self._known, seat: hand}
            state = self._deal(0, known)
            if any(self.rules.violations(state)) or not holds(self._hand(state, seat), hand):
                raise _ruled_out(f"{pointer}/{place}", self._why_not(seat, card))
            self._known = known

    def _why_not(self, seat: int, card: object) -> str:
        which = "another" if card in self._known.get(seat, ()) else "the card"
        cause = "each one is in sight, or known to be in a hand"
        if seat == self.seat:
            cause = "the view shows that whole hand"
        return f"Seat {seat} cannot hold {which} {quote(card)}: {cause}."

    def _hand(self, state: S, seat: int) -> Sequence[Any]:
        assert self.rules.hands is not None
        return self.rules.hands.hand(state, seat)

    def _deal(self, number: int, known: Known) -> S:
        rules = self.rules
        stream = Stream(self.seed, f"{rules.id}/sample/{number}")
        if known and rules.hands:
            state = rules.hands.sample(self._table, self.seat, stream, known)
        else:
            state = rules.require_sample()(self._table, self.seat, stream)
        rules.normalize(state)
        return state


def _ruled_out(pointer: str, detail: str) -> ImpossibleState:
    return ImpossibleState([CommonRule.VIEW.broken_at(pointer, detail)])
