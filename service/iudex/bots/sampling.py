"""Dealing many states behind one view, with the cards that are known to be in each hand."""

from collections.abc import Sequence
from typing import Any, Generic

from iudex.core import english, views
from iudex.core.bags import holds
from iudex.core.chance import Stream
from iudex.core.errors import ImpossibleState
from iudex.core.hands import Hands, Known
from iudex.core.rulebook import CommonRule
from iudex.core.rules import Rules, S, T
from iudex.reading import forms
from iudex.reading.mistakes import checked, quote

MOST_SAMPLES = 100


class Sampler(Generic[S, T]):
    """The samples of a view and a seed, by number. The view is checked once, when it is made."""

    def __init__(self, rules: Rules[S, T], table: T, seat: int | None, seed: str) -> None:
        self.rules, self.seat, self.seed = rules, seat, seed
        self._table = table
        self._first = views.sample(rules, table, seat, seed)
        self._known: Known = {}

    def know(self, entries: Sequence[Any]) -> None:
        """Puts each entry's `hand` into that of its `seat` in all samples. Faults point into
        `entries`."""
        if hands := self.rules.hands:
            for index, entry in enumerate(entries):
                # A neutral seat is at the table too.
                seats = len(self.rules.scores(self._first))
                checked(f"/{index}/seat", forms.seat, entry.seat, seats)
                self._add(hands, entry.seat, entry.hand, f"/{index}/hand")

    def sample(self, number: int) -> S:
        if number == 0 and not self._known:
            return self.rules.copy(self._first)
        return self._deal(number, self._known)

    def _add(self, hands: Hands[S, T], seat: int, cards: tuple[Any, ...], pointer: str) -> None:
        size = len(hands.hand(self._first, seat))
        if len(cards) > size:
            held = english.counted(size, "card")
            raise _ruled_out(pointer, f"Seat {seat} holds {held}, so {len(cards)} are too many.")

        def fit(count: int) -> bool:
            state = self._deal(0, {**self._known, seat: cards[:count]})
            in_hand = holds(hands.hand(state, seat), cards[:count])
            return in_hand and not any(self.rules.faults(state))

        if not fit(len(cards)):
            place = next(place for place in range(len(cards)) if not fit(place + 1))
            card = cards[place]
            which = f"{'another' if card in cards[:place] else 'the card'} {quote(card)}"
            cause = "each one is in sight, or known to be in a hand"
            if seat == self.seat:
                cause = "the view shows that whole hand"
            raise _ruled_out(f"{pointer}/{place}", f"Seat {seat} cannot hold {which}: {cause}.")
        if cards:
            self._known = {**self._known, seat: cards}

    def _deal(self, number: int, known: Known) -> S:
        rules = self.rules
        stream = Stream(self.seed, f"{rules.id}/sample/{number}")
        if known and rules.hands:
            state = rules.hands.sample(self._table, self.seat, stream, known)
        else:
            state = rules.sample(self._table, self.seat, stream)
        rules.tidy(state)
        return state


def _ruled_out(pointer: str, detail: str) -> ImpossibleState:
    return ImpossibleState([CommonRule.VIEW.broken_at(pointer, detail)])
