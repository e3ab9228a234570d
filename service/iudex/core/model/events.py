"""What an event is, who may see it, and the events that all games have."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Final, Literal, Self, final

from msgspec import Struct, structs

from iudex.core.model.actions import Action
from iudex.core.model.shapes import SeatNumber, default_tag, tag_of


@dataclass(frozen=True, kw_only=True)
class Secret:
    """The audience of an event that only some seats see whole."""

    # The event's fields that hold those seats.
    known_to: tuple[str, ...] = ("seat",)
    # The fields that everybody else sees. Any other field is null for them.
    others_see: tuple[str, ...] = ("seat",)


Audience = Literal["everyone"] | Secret
EVERYONE: Final[Audience] = "everyone"


class Event(Struct, tag=default_tag, tag_field="type"):
    """Something that happened, told fully enough to be narrated without the state."""

    # Each class declares its own. One that does not is shown to nobody.
    audience: ClassVar[Audience | None] = None
    # Whether it moves a piece from a place that some seat cannot see to one that it can.
    reveals: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        # A subclass may add a secret, so it must not inherit the audience of its base.
        cls.audience = vars(cls).get("audience")

    @property
    def type(self) -> str:
        return tag_of(type(self))

    @final
    def seen_by(self, seat: int | None) -> Self:
        """What a seat, or a spectator, learns of this."""
        audience = self.audience
        if audience == EVERYONE:
            return self
        if not isinstance(audience, Secret):
            raise TypeError(f"{type(self).__name__} declares no audience, so nobody may see it.")
        if seat is not None:
            for field in audience.known_to:
                if getattr(self, field) == seat:
                    return self
        return structs.replace(self, **_blanks(type(self)))


@cache
def _blanks(kind: type[Event]) -> dict[str, None]:
    assert isinstance(kind.audience, Secret)
    return {name: None for name in kind.__struct_fields__ if name not in kind.audience.others_see}


Log = list[Event]


class Acted(Event, tag="acted"):
    """Opens each action's events. `action` is null in the view of a seat that may not know it."""

    audience: ClassVar[Audience] = EVERYONE
    seat: SeatNumber
    action: Action | None
    revealed: bool


class ActedInSecret(Acted, tag="acted"):
    """Written out exactly like `Acted`."""

    audience = Secret(known_to=("seat",), others_see=("seat", "revealed"))


class Scored(Event, tag="scored"):
    """A seat's points change."""

    audience = EVERYONE
    seat: SeatNumber
    category: str
    points: int


class GameEnded(Event, tag="game_ended"):
    """The last event of a game."""

    audience = EVERYONE
    winners: tuple[SeatNumber, ...]


COMMON_EVENTS: tuple[type[Event], ...] = (Acted, Scored, GameEnded)
