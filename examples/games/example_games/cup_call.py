"""Cup Call, a game of hidden dice.

Each player rolls dice under a cup. In turn they bid that at least so many of all the dice show a
face, each bid above the last, until one challenges. The cups are lifted, and whichever of the two
was right scores a point. Each player opens one round.
"""

from collections.abc import Iterator
from typing import Annotated, Self

from iudex.kit import (
    EVERYONE,
    Action,
    Chance,
    Dice,
    Event,
    Meta,
    Own,
    Public,
    Record,
    SeatNumber,
    Secret,
    State,
    define,
)

FACES = range(1, 7)
Face = Annotated[int, Meta(ge=1, le=6)]
DiceCount = Annotated[int, Meta(ge=1, le=18)]


class Options(Record):
    cup_size: Annotated[int, Meta(ge=1, le=3, description="The dice under each cup.")] = 2


class StandingBid(Record):
    """The seat's word that at least `count` of all the dice show `face`."""

    seat: SeatNumber
    count: DiceCount
    face: Face


class Rolled(Event):
    """{seat} rolls {dice}."""

    audience = Secret()
    seat: SeatNumber
    dice: list[Face] | None


class CupLifted(Event):
    """{seat} shows {dice}."""

    audience = EVERYONE
    seat: SeatNumber
    dice: list[Face]


class Cups(State):
    """The dice of this round, the bid to beat, and who won each earlier round."""

    options: Options
    chance: Chance
    cup: Own[Annotated[list[Face], Meta(max_length=3)]]
    bid: Public[StandingBid | None] = None
    won_by: Public[Annotated[list[SeatNumber], Meta(max_length=6)]]

    def set_up(self) -> None:
        self.won_by = []
        self.shake()

    def to_act(self) -> list[int]:
        if len(self.won_by) >= self.players:
            return []
        return [(self.bid.seat + 1) % self.players if self.bid else len(self.won_by)]

    def points_of(self, seat: int) -> int:
        return self.won_by.count(seat)

    def violations(self) -> Iterator[str]:
        if any(len(dice) != self.options.cup_size for dice in self.cup):
            yield "Each cup holds as many dice as the option cup_size says."

    def shake(self) -> None:
        self.cup = [sorted(self.chance.roll(self.options.cup_size)) for _ in self.seats]
        for seat in self.seats:
            self.announce(Rolled(seat, self.cup[seat]))


class Bid(Action):
    """Bid {count} × face {face}."""

    audience = EVERYONE
    count: DiceCount
    face: Face

    @classmethod
    def candidates(cls, cups: Cups, seat: int) -> list[Self]:
        dice = cups.players * cups.options.cup_size
        return [cls(seat, count, face) for count in range(1, dice + 1) for face in FACES]

    def refusal(self, cups: Cups) -> str | None:
        if cups.bid and (self.count, self.face) <= (cups.bid.count, cups.bid.face):
            return f"Bid more than {cups.bid.count} × face {cups.bid.face}."
        return None

    def perform(self, cups: Cups) -> None:
        cups.bid = StandingBid(self.seat, self.count, self.face)


class Challenge(Action):
    """Challenge the bid."""

    audience = EVERYONE

    def refusal(self, cups: Cups) -> str | None:
        return None if cups.bid else "Nobody has bid yet; open the round with a bid."

    def perform(self, cups: Cups) -> None:
        assert cups.bid
        for seat in cups.seats:
            cups.announce(CupLifted(seat, cups.cup[seat]))
        found = sum(dice.count(cups.bid.face) for dice in cups.cup)
        cups.won_by.append(cups.bid.seat if found >= cups.bid.count else self.seat)
        cups.bid = None
        if cups.to_act():
            cups.shake()


GAME = define(
    "cup-call",
    Cups,
    [Bid, Challenge],
    name="Cup Call",
    players=range(2, 7),
    events=[Rolled, CupLifted],
    pieces=[Dice(FACES, lies_in=["cup"])],
)
