"""Rows of text in columns, for a terminal."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from unicodedata import combining, east_asian_width


def columns(rows: Iterable[Sequence[object]], indent: str = "") -> list[str]:
    """A line for each row. Its last cell is not padded, so that is the place for names."""
    cells = [[str(cell) for cell in row] for row in rows]
    padded = zip_longest(*(row[:-1] for row in cells), fillvalue="")
    widths = [max(map(_width, column)) + 2 for column in padded]
    lines = []
    for *others, last in cells:
        start = "".join(cell + " " * (widths[n] - _width(cell)) for n, cell in enumerate(others))
        lines.append(indent + (start + last if last else start.rstrip()))
    return lines


def _width(text: str) -> int:
    return sum(2 if east_asian_width(c) in "WF" else 0 if combining(c) else 1 for c in text)
