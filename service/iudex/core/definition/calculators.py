"""Questions about part of a game, which need no state."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from iudex.core.model.events import Event
from iudex.core.model.shapes import Record

Q = TypeVar("Q", bound=Record)


@dataclass(frozen=True, kw_only=True, eq=False)
class Calculator(Generic[Q]):
    """One kind of question that a game answers. It gets a route, and `calculate` in the library."""

    name: str
    # A few words for the API's reference, in the imperative.
    summary: str
    # Its docstring describes the route.
    question: type[Q]
    # It explains itself in fields called `events`, at any depth, which `describe` words.
    answer: type[Struct]
    # Every kind of event in an answer. All are open to everyone, and the game words them.
    events: tuple[type[Event], ...]
    # Raises `ImpossibleState` for what cannot lie on a table.
    calculate: Callable[[Q], Struct]
    example: Q


AnyCalculator = Calculator[Any]
