"""All randomness: labelled streams drawn from a seed with SHA-256.

Records replay through these functions, so their results may never change. The method is in
docs/formats.md.
"""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from iudex.core.errors import ImpossibleSetup, Violation
from iudex.core.model.rulebook import CommonRule

Piece = TypeVar("Piece", bound=str | int)
Item = TypeVar("Item")


def fresh_seed() -> str:
    return secrets.token_hex(16)


class Stream:
    """The numbers that one use draws from a seed."""

    def __init__(self, seed: str, label: str) -> None:
        self._prefix = sha256(seed.encode()).digest() + sha256(label.encode()).digest()
        self._drawn = 0

    def below(self, bound: int) -> int:
        digest = sha256(self._prefix + self._drawn.to_bytes(8)).digest()
        self._drawn += 1
        # With 256 bits the remainder's bias is far too small ever to be seen.
        return int.from_bytes(digest) % bound

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> tuple[Item, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)


class Dealer:
    """Shuffles the piles of a new game, and gathers what is wrong with its deal."""

    def __init__(self, game: str, seed: str) -> None:
        self._game = game
        self._seed = seed
        self._violations: list[Violation] = []

    def stream(self, name: str) -> Stream:
        return Stream(self._seed, f"{self._game}/{name}")

    def pile(self, name: str, pieces: Iterable[Piece], top: Sequence[Piece]) -> tuple[Piece, ...]:
        """The pile at `name` in the deal: `top`, then its other pieces shuffled."""
        if not top:
            return self.stream(name).shuffled(sorted(pieces))
        whole = Counter(pieces)
        rest = whole.copy()
        for index, piece in enumerate(top):
            rest[piece] -= 1
            if rest[piece] == -1:
                has = f"only {whole[piece]}" if whole[piece] else "none"
                self.refuse(f"{name}/{index}", f'This pile has {has} of "{piece}".')
        return (*top, *self.stream(name).shuffled(sorted(rest.elements())))

    def refuse(self, name: str, detail: str) -> None:
        self._violations.append(CommonRule.DEAL.broken_at(f"/deal/{name}", detail))

    def check(self) -> None:
        if self._violations:
            raise ImpossibleSetup(self._violations)
