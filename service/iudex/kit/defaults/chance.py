"""Dice and shuffles at any time in a game."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Self, TypeVar

from msgspec import Meta

from iudex.core.errors import ImpossibleSetup
from iudex.core.model.chance import Stream
from iudex.core.model.rulebook import CommonRule
from iudex.core.model.shapes import Mutable

Item = TypeVar("Item")


class Chance(Mutable):
    """All the chance that is still to come. Each use replaces the key, which no view shows."""

    key: Annotated[str, Meta(min_length=64, max_length=64)]

    @classmethod
    def drawn_from(cls, stream: Stream) -> Self:
        return cls(f"{stream.below(2**256):064x}")

    def roll(self, dice: int, sides: int = 6) -> list[int]:
        """What so many dice show, each from 1 to `sides`."""
        stream = self._next_stream()
        return [stream.below(sides) + 1 for _ in range(dice)]

    def choice(self, items: Sequence[Item]) -> Item:
        return self._next_stream().choice(items)

    def shuffled(self, items: Iterable[Item], top: Sequence[Item] = ()) -> list[Item]:
        """The items in a random order. With a deal's `top`, the list starts with those."""
        rest = list(items)
        for item in top:
            if item not in rest:
                detail = f'This deal has more of "{item}" than the game has.'
                raise ImpossibleSetup([CommonRule.DEAL.broken_at("/deal", detail)])
            rest.remove(item)
        return [*top, *self._next_stream().shuffled(rest)]

    def _next_stream(self) -> Stream:
        stream = Stream(self.key, "chance")
        self.key = self.drawn_from(stream).key
        return stream
