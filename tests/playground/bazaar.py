"""Trade <b>goods</b> at the bazaar.

A game for the tests, with a field of each kind, and markup wherever an author can write.
"""

from typing import Annotated, Literal

from iudex.kit import (
    EVERYONE,
    Action,
    Chance,
    Count,
    Deck,
    Meta,
    Own,
    PerSeat,
    Public,
    Record,
    SeatNumber,
    State,
    define,
)

Good = Literal["red", "saffron", "constructor", "<b>silk</b>"]
GOODS: list[Good] = ["red", "saffron", "constructor", "<b>silk</b>"]


class Offer(Record):
    goods: Annotated[tuple[Good, ...], Meta(max_length=2)]
    price: Count


class Market(State):
    chance: Chance
    # Nothing can guess it, so only the random bot plays.
    omen: bool
    pile: list[Good]
    hand: Own[list[Good]]
    savings: Own[Count]
    coins: Public[PerSeat[Count]]
    stalls: Public[Annotated[list[SeatNumber | None], Meta(min_length=9, max_length=9)]]
    offers: Public[Annotated[list[Offer], Meta(max_length=10)]]
    sign: Public[Annotated[str, Meta(max_length=60)]]
    is_open: Public[bool]
    turn: Public[Count]

    def set_up(self) -> None:
        self.pile = self.chance.shuffled(GOODS * 12)
        self.hand = [[self.pile.pop() for _ in range(4)] for _ in self.seats]
        self.savings, self.coins = [7] * self.players, [3] * self.players
        self.stalls, self.offers = [None] * 9, []
        self.sign, self.is_open, self.omen, self.turn = "<b>No haggling</b>", True, False, 0

    def to_act(self) -> list[int]:
        return [self.turn % self.players] if self.turn < 2 * self.players else []

    def points_of(self, seat: int) -> int:
        return self.stalls.count(seat)


class Rent(Action):
    """Rent <b>stall</b> {stall}."""

    audience = EVERYONE
    stall: Annotated[int, Meta(ge=1, le=9)]

    def refusal(self, market: Market) -> str | None:
        return None if market.stalls[self.stall - 1] is None else "It is <b>taken</b>."

    def perform(self, market: Market) -> None:
        market.stalls[self.stall - 1] = self.seat
        market.turn += 1


class Sell(Action):
    """Make the offer {offer}."""

    audience = EVERYONE
    offer: Offer

    @classmethod
    def candidates(cls, market: Market, seat: int) -> list["Sell"]:
        lots = [*((good,) for good in GOODS), *(("red", good) for good in GOODS)]
        return [cls(seat, Offer(lot, price)) for lot in lots for price in (1, 2, 3)]

    def perform(self, market: Market) -> None:
        market.offers = [*market.offers[-2:], self.offer]
        market.turn += 1


GAME = define(
    "bazaar",
    Market,
    [Rent, Sell],
    name="The <b>Bazaar</b>",
    author="<b>A model</b>",
    players=range(2, 11),
    pieces=[Deck(GOODS * 12, lies_in=["pile", "hand"])],
)
