"""Naming a game's pieces, so that what is hidden of them can be dealt anew."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from iudex.core.model.bags import unseen
from iudex.core.model.chance import Stream


@dataclass(frozen=True, eq=False)
class Deck:
    """Cards or tiles, of which the game has just these, and the fields that they lie in."""

    pieces: Sequence[Any]
    _: KW_ONLY
    lies_in: Sequence[str]

    def supply(self, seen: Sequence[Any], stream: Stream) -> Iterator[Any]:
        """What the hidden places may hold, in a random order."""
        return iter(stream.shuffled(unseen(self.pieces, seen)))

    def surplus(self, found: Sequence[Any]) -> list[Any]:
        return list(Counter(found) - Counter(self.pieces))


@dataclass(frozen=True, eq=False)
class Dice:
    """Dice, each of which may show any of these faces, and the fields that they lie in."""

    faces: Sequence[Any]
    _: KW_ONLY
    lies_in: Sequence[str]

    def supply(self, seen: Sequence[Any], stream: Stream) -> Iterator[Any]:
        while True:
            yield stream.choice(self.faces)

    def surplus(self, found: Sequence[Any]) -> list[Any]:
        return [face for face in found if face not in self.faces]


Pieces = Deck | Dice
