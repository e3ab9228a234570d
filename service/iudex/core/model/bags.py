"""Pieces whose order means nothing, kept as sorted tuples so that a state has one form."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations
from operator import itemgetter
from typing import Generic, TypeVar

from iudex.core.errors import Violation
from iudex.core.model.chance import Piece
from iudex.core.model.rulebook import Rulebook

Item = TypeVar("Item")


def bag(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(pieces)) if pieces else ()


def bag_of(counts: Mapping[Piece, int]) -> tuple[Piece, ...]:
    return bag(Counter(counts).elements())


def plus(held: Iterable[Piece], *pieces: Piece) -> tuple[Piece, ...]:
    return tuple(sorted((*held, *pieces)))


def minus(held: Iterable[Item], *pieces: Item) -> tuple[Item, ...]:
    """`held` without one of each of `pieces`, which it must have."""
    rest = list(held)
    for piece in pieces:
        rest.remove(piece)
    return tuple(rest)


def holds(held: Sequence[Item], wanted: Sequence[Item]) -> bool:
    for piece in wanted:  # noqa: SIM110 (this runs for most candidates, and a generator is slow)
        if held.count(piece) < wanted.count(piece):
            return False
    return True


def unseen(whole: Iterable[Item], seen: Iterable[Item]) -> list[Item]:
    """What is left of `whole` without `seen`, which may hold anything."""
    rest = Counter(whole)
    rest.subtract(seen)
    return list(rest.elements())


def selections(whole: Sequence[Item]) -> frozenset[tuple[Item, ...]]:
    """Every way to take some of `whole`, keeping its order."""
    return frozenset(chain(*(combinations(whole, size) for size in range(len(whole) + 1))))


def replaced(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def miscounts(
    rule: Rulebook, pointer: str, what: str, found: Iterable[Piece], whole: tuple[Piece, ...]
) -> tuple[Violation, ...]:
    """A violation if the pieces `found` are not the bag `whole`, saying which counts are wrong."""
    present = tuple(sorted(found))
    if present == whole:
        return ()
    has, should = Counter(present), Counter(whole)
    wrong = [
        f"{has[piece]} of {piece} instead of {should[piece]}"
        for piece in sorted({*has, *should})
        if has[piece] != should[piece]
    ]
    return (rule.broken_at(pointer, f"Counting all {what} gives {', '.join(wrong[:4])}."),)


class Stock(Generic[Piece]):
    """`miscounts` for a kind of piece that is the same in every game, without the sorting.

    Each piece is a coin worth one more than all the earlier pieces together. Any other handful of
    the same value has too many of some piece, which one coin could replace, so it is larger.
    """

    def __init__(self, rule: Rulebook, what: str, whole: Iterable[Piece]) -> None:
        self._rule, self._what, self._whole = rule, what, bag(whole)
        self._coins: dict[Piece, int] = {}
        self._value = 0
        for piece in self._whole:
            self._value += self._coins.setdefault(piece, self._value + 1)

    def miscounts(self, pointer: str, found: Sequence[Piece]) -> tuple[Violation, ...]:
        """Each piece that is `found` must be of this kind."""
        if (
            len(found) == len(self._whole) > 1
            and sum(itemgetter(*found)(self._coins)) == self._value
        ):
            return ()
        return miscounts(self._rule, pointer, self._what, found, self._whole)
