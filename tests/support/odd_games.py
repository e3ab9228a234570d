"""Games at the edges of what the kit admits. `install` gives a process any of them."""

import os
from typing import Annotated, Literal

from iudex.kit import (
    EVERYONE,
    Action,
    Chance,
    Count,
    Event,
    Meta,
    Own,
    PerSeat,
    Public,
    Record,
    SeatNumber,
    Secret,
    State,
    define,
)


def install(folder, entry_points, package="odd-games"):
    """The environment of a process that has a package with these entry points, as pip leaves it."""
    about = folder / f"{package.replace('-', '_')}-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(f"[iudex.games]\n{entry_points}\n")
    return {"PYTHONPATH": os.pathsep.join([str(folder), __file__.rpartition("/tests/")[0]])}


# Its classes have the names of the API's own schemas, and its fields every type.


class Score(Record):
    seat: SeatNumber
    note: Annotated[str, Meta(max_length=5)] | None


class Problem(Record):
    level: Annotated[Literal["Low", "very high", "-"], Meta(title="View")]
    scores: Annotated[tuple[Score, ...], Meta(max_length=2)]


class Reply(Record):
    quick: bool = False
    first: Score = Score(0, None)


class Unknown(Event):
    audience = Secret()
    seat: SeatNumber
    problems: list[Problem] | None


class View(State):
    options: Reply
    chance: Chance
    number: Own[Literal[1, 2, 3]]
    problem: Public[Problem | None] = None
    grid: Public[
        PerSeat[Annotated[list[Literal["a", "b"] | None], Meta(min_length=2, max_length=2)]]
    ]
    last: Public[PerSeat[SeatNumber | None]]
    turn: Public[Count] = 0

    def set_up(self):
        self.number = self.chance.roll(self.players, sides=3)
        self.grid = [["a", None] for _ in self.seats]
        self.last = [None for _ in self.seats]

    def to_act(self):
        return [self.turn] if self.turn < self.players else []

    def points_of(self, seat):
        return self.last.count(seat)


class Game(Action):
    audience = EVERYONE
    target: SeatNumber
    loud: bool = False

    def perform(self, view):
        view.last[self.seat] = self.target
        view.problem = Problem("very high", (Score(self.target, "<b>"),))
        view.announce(Unknown(self.seat, [view.problem]))
        view.turn += 1


AWKWARD = define("awkward", View, [Game], players=range(2, 11), events=[Unknown])


class Fuse(State):
    secret: Literal["ace of spades"] = "ace of spades"
    turn: Public[Count] = 0

    def set_up(self):
        pass

    def to_act(self):
        return [self.turn % 2] if self.turn < 4 else []

    def points_of(self, seat):
        return 0


class Wait(Action):
    audience = EVERYONE

    def perform(self, fuse):
        fuse.turn += 1


class Light(Action):
    audience = EVERYONE

    def perform(self, fuse):
        fuse.turn += 1
        raise KeyError(fuse.secret)


FAULTY = define("faulty", Fuse, [Wait, Light], players=2)


class Dud(Fuse):
    def set_up(self):
        raise ValueError


DUD = define("dud", Dud, [Wait], players=2)
