"""High Card, a small honest game on the kit, and a way to define variants of it.

Each seat is dealt two cards. In turn they play one, swap one for the top of the deck, or pass.
After six turns the higher sum of played cards wins.
"""

from typing import Annotated

from iudex.kit import (
    EVERYONE,
    Action,
    Chance,
    Deck,
    Event,
    Meta,
    Own,
    PerSeat,
    Public,
    SeatNumber,
    Secret,
    State,
    define,
)

CARDS = list(range(11, 23))
Card = Annotated[int, Meta(ge=11, le=22)]
Cards = Annotated[list[Card], Meta(max_length=12)]


class Dealt(Event):
    """{seat} is dealt {card}."""

    audience = Secret()
    seat: SeatNumber
    card: Card | None


class Hands(State):
    chance: Chance
    deck: Cards
    hand: Own[Cards]
    played: Public[PerSeat[Cards]]
    turn: Public[Annotated[int, Meta(ge=0, le=6)]] = 0

    def set_up(self):
        self.deck = self.shuffled()
        self.hand, self.played = [[] for _ in self.seats], [[] for _ in self.seats]
        for seat in [*self.seats] * 2:
            self.draw(seat)

    def shuffled(self):
        return self.chance.shuffled(CARDS)

    def draw(self, seat):
        self.hand[seat].append(self.deck.pop())
        self.tell(seat, self.hand[seat][-1])

    def tell(self, seat, card):
        self.announce(Dealt(seat, card))

    def end_turn(self, seat):
        self.turn += 1

    def to_act(self):
        return [self.turn % self.players] if self.turn < 6 else []

    def points_of(self, seat):
        return sum(self.played[seat])


class Play(Action):
    """Play {card}."""

    audience = EVERYONE
    card: Card

    def refusal(self, state):
        return None if self.card in state.hand[self.seat] else "You do not hold that card."

    def perform(self, state):
        state.hand[self.seat].remove(self.card)
        state.played[self.seat].append(self.card)
        state.end_turn(self.seat)


class Swap(Action):
    """Put {card} under the deck, and draw."""

    card: Card

    def refusal(self, state):
        return None if self.card in state.hand[self.seat] else "You do not hold that card."

    def perform(self, state):
        state.hand[self.seat].remove(self.card)
        state.deck.insert(0, self.card)
        state.draw(self.seat)
        state.end_turn(self.seat)


class Pass(Action):
    """Pass."""

    audience = EVERYONE

    def perform(self, state):
        state.end_turn(self.seat)


def high_card(state=Hands, actions=(Play, Swap, Pass), events=(), *, sampled=False):
    """Unless it is `sampled` it names no pieces, and so has no sampler."""
    pieces = [Deck(CARDS, lies_in=["deck", "hand", "played"])] if sampled else []
    events = [Dealt, *events]
    return define("high-card", state, list(actions), players=2, events=events, pieces=pieces)
