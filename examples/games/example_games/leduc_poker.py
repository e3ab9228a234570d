"""Leduc poker. Each player has one card, and bets before and after a shared card is turned up."""

from typing import Annotated, Literal

from iudex.kit import (
    EVERYONE,
    Action,
    Chance,
    Deck,
    Meta,
    Own,
    PerSeat,
    Public,
    Record,
    State,
    define,
)

Card = Literal["jack", "queen", "king"]
RANKS: list[Card] = ["jack", "queen", "king"]
Bet = Literal["fold", "call", "raise"]


class Deal(Record):
    """The first cards of the deck: that of seat 0, that of seat 1, and the shared one."""

    cards: Annotated[tuple[Card, ...], Meta(max_length=3)] = ()


class Poker(State):
    """One deal. `stakes` are the chips put in, and `bets` what was said in this round."""

    chance: Chance
    deck: list[Card]
    hand: Own[list[Card]]
    board: Public[list[Card]]
    shown: Public[PerSeat[list[Card]]]
    stakes: Public[PerSeat[Annotated[int, Meta(ge=1, le=13)]]]
    bets: Public[Annotated[list[Bet], Meta(max_length=4)]]

    def set_up(self, deal: Deal) -> None:
        self.deck = self.chance.shuffled(RANKS * 2, top=deal.cards)
        self.hand = [[self.deck.pop(0)], [self.deck.pop(0)]]
        self.board, self.shown = [], [[], []]
        self.stakes, self.bets = [1, 1], []

    def to_act(self) -> list[int]:
        over = "fold" in self.bets or any(self.shown)
        return [] if over else [len(self.bets) % 2]

    def points_of(self, seat: int) -> int:
        """The chips won or lost."""
        mine, theirs = self.strength(seat), self.strength(1 - seat)
        if mine == theirs:
            return 0
        return self.stakes[1 - seat] if mine > theirs else -self.stakes[seat]

    def strength(self, seat: int) -> int:
        """A pair beats any single card, and whoever folds has lost."""
        if "fold" in self.bets:
            return -1 if self.bets.index("fold") % 2 == seat else 0
        if not self.shown[seat]:
            return 0
        return len(RANKS) if self.shown[seat] == self.board else RANKS.index(self.shown[seat][0])

    def end_round(self) -> None:
        self.bets = []
        if self.board:
            self.shown, self.hand = self.hand, [[], []]
        else:
            self.board = [self.deck.pop(0)]


class Fold(Action):
    """Fold, and give up the pot."""

    audience = EVERYONE

    def refusal(self, poker: Poker) -> str | None:
        return None if "raise" in poker.bets else "Nobody has raised, so you can call for free."

    def perform(self, poker: Poker) -> None:
        poker.bets.append("fold")


class Call(Action):
    """Call, matching the other stake."""

    audience = EVERYONE

    def perform(self, poker: Poker) -> None:
        poker.stakes[self.seat] = max(poker.stakes)
        poker.bets.append("call")
        if len(poker.bets) > 1:
            poker.end_round()


class Raise(Action):
    """Raise by 2 chips, or by 4 in the second round."""

    audience = EVERYONE

    def refusal(self, poker: Poker) -> str | None:
        return "A round has two raises at most." if poker.bets.count("raise") >= 2 else None

    def perform(self, poker: Poker) -> None:
        poker.stakes[self.seat] = max(poker.stakes) + (4 if poker.board else 2)
        poker.bets.append("raise")


GAME = define(
    "leduc-poker",
    Poker,
    [Fold, Call, Raise],
    name="Leduc poker",
    players=2,
    pieces=[Deck(RANKS * 2, lies_in=["deck", "hand", "board", "shown"])],
)
