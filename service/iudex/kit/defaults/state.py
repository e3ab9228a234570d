"""The base of an author's state, and the marks that say who sees its fields."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, dataclass_transform

from msgspec import Meta, StructMeta, field

from iudex.core.model.events import Event
from iudex.core.model.shapes import PER_SEAT, Mutable
from iudex.kit.defaults.chance import Chance

T = TypeVar("T")

# Everybody sees it.
Public = Annotated[T, Meta(extra={"public": True})]
# A list with an entry for each seat.
PerSeat = Annotated[list[T], PER_SEAT]
# A list with an entry for each seat, which that seat alone sees.
Own = Annotated[list[T], PER_SEAT, Meta(extra={"own": True})]

# Where events go while a set-up or an action is performed.
listener: ContextVar[Callable[[Event], None]] = ContextVar("listener")


class MissingField(Exception):
    """A rule read a field that is hidden from it, or not yet set. Its name is the argument."""


class _KeywordsOnly(StructMeta):
    """Lets fields with and without a default stand in any order."""

    def __new__(cls, *definition: Any, **config: Any) -> "_KeywordsOnly":
        config["kw_only"] = True
        return super().__new__(cls, *definition, **config)


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
class State(Mutable, metaclass=_KeywordsOnly):
    """A whole game at one moment. A field is hidden from everybody unless it has a mark."""

    game: str
    format: int
    players: int

    # Gives each field that has no default its first value. It may take a `deal`.
    set_up: ClassVar[Callable[..., None]]

    def to_act(self) -> Iterable[int]:
        """The seats that are asked now. With none, the game is over."""
        raise NotImplementedError

    def points_of(self, seat: int) -> int:
        """A seat's points so far. At the end, the most points win."""
        raise NotImplementedError

    def decision_of(self, seat: int) -> str:
        """What a seat is asked, in a game that groups its actions by decision."""
        raise NotImplementedError

    def guess(self, chance: Chance) -> None:
        """Gives likely values to the hidden fields that hold no named pieces, for a sample."""
        raise NotImplementedError

    def violations(self) -> Iterable[str]:
        """A sentence for each thing that is impossible in a state that a client has sent."""
        return ()

    def normalize(self) -> None:
        """Sorts the lists whose order means nothing."""

    @property
    def seats(self) -> range:
        return range(self.players)

    def announce(self, event: Event) -> None:
        """Tells an event to its audience. Only `set_up` and `perform` can."""
        listener.get()(event)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name in self.__struct_fields__:
                raise MissingField(name)
            return object.__getattribute__(self, name)
