"""Each round a die shows the prize. The highest card played wins it, and cards are few."""

from typing import Annotated, Self

from iudex.kit import (
    EVERYONE,
    Action,
    Chance,
    Count,
    Deck,
    Event,
    Meta,
    Own,
    PerSeat,
    Public,
    SeatNumber,
    State,
    define,
)

Card = Annotated[int, Meta(ge=1, le=12)]
CARDS = range(1, 13)
ROUNDS = 5


class PrizeRolled(Event):
    """The next prize is {prize}."""

    audience = EVERYONE
    prize: int


class Contest(State):
    chance: Chance
    deck: list[Card]
    hand: Own[list[Card]]
    played: Public[list[Card]]
    prize: Public[Annotated[int, Meta(ge=1, le=6)]]
    leader: Public[SeatNumber | None] = None
    won: Public[PerSeat[Count]]
    turn: Public[Count] = 0

    def set_up(self) -> None:
        self.deck = self.chance.shuffled(CARDS)
        self.hand = [sorted(self.deck.pop() for _ in range(3)) for _ in self.seats]
        self.played = []
        self.won = [0 for _ in self.seats]
        self.roll_prize()

    def to_act(self) -> list[int]:
        rounds_done, place = divmod(self.turn, self.players)
        return [(rounds_done + place) % self.players] if rounds_done < ROUNDS else []

    def points_of(self, seat: int) -> int:
        return self.won[seat]

    def roll_prize(self) -> None:
        [self.prize] = self.chance.roll(1)
        self.announce(PrizeRolled(self.prize))

    def end_turn(self) -> None:
        self.turn += 1
        if self.turn % self.players == 0:
            if self.leader is not None:
                self.won[self.leader] += self.prize
            self.leader = None
            if self.to_act():
                self.roll_prize()


class Play(Action):
    """Play the {card}."""

    audience = EVERYONE
    card: Card

    @classmethod
    def candidates(cls, contest: Contest, seat: int) -> list[Self]:
        return [cls(seat, card) for card in contest.hand[seat]]

    def refusal(self, contest: Contest) -> str | None:
        if contest.leader is not None and self.card < contest.played[-1]:
            return f"Beat the {contest.played[-1]}, or pass."
        return None

    def perform(self, contest: Contest) -> None:
        contest.hand[self.seat].remove(self.card)
        contest.played.append(self.card)
        contest.leader = self.seat
        contest.end_turn()


class Pass(Action):
    """Pass."""

    audience = EVERYONE

    def perform(self, contest: Contest) -> None:
        contest.end_turn()


GAME = define(
    "high-card",
    Contest,
    [Play, Pass],
    players=range(2, 5),
    events=[PrizeRolled],
    pieces=[Deck(CARDS, lies_in=["deck", "hand", "played"])],
)
