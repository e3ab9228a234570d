"""Tic-tac-toe. The first to have three marks in a line wins."""

from typing import Annotated, Literal

from iudex.kit import Action, Meta, State, define

Mark = Literal["x", "o"]
MARKS: tuple[Mark, Mark] = ("x", "o")
THREE = Meta(min_length=3, max_length=3)


class Grid(State):
    """Three rows of three cells. Seat 0 plays x, and begins."""

    rows: Annotated[list[Annotated[list[Mark | None], THREE]], THREE]

    def set_up(self) -> None:
        self.rows = [[None, None, None] for _ in range(3)]

    def to_act(self) -> list[int]:
        marks = sum(cell is not None for row in self.rows for cell in row)
        over = marks == 9 or self.has_line(0) or self.has_line(1)
        return [] if over else [marks % 2]

    def points_of(self, seat: int) -> int:
        return self.has_line(seat) - self.has_line(1 - seat)

    def has_line(self, seat: int) -> bool:
        (a, b, c), (d, e, f), (g, h, i) = self.rows
        lines = [*self.rows, [a, d, g], [b, e, h], [c, f, i], [a, e, i], [c, e, g]]
        return [MARKS[seat]] * 3 in lines


class Place(Action):
    """Mark row {row}, column {column}."""

    row: Literal[1, 2, 3]
    column: Literal[1, 2, 3]

    def refusal(self, grid: Grid) -> str | None:
        return "That cell is taken." if grid.rows[self.row - 1][self.column - 1] else None

    def perform(self, grid: Grid) -> None:
        grid.rows[self.row - 1][self.column - 1] = MARKS[self.seat]


GAME = define("tic-tac-toe", Grid, [Place], name="Tic-tac-toe", players=2, hides_nothing=True)
