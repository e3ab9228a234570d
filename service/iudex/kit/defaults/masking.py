"""A state as one viewer knows it. Rules that run on it cannot leak, since they cannot look."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn, TypeVar

from iudex.core.errors import GameError
from iudex.kit.defaults.fields import StateField, Visibility
from iudex.kit.defaults.state import MissingField, State

S = TypeVar("S", bound=State)


class WouldLeak(GameError):
    """A rule whose result a viewer is told has read what that viewer cannot see."""


class MaskedList(Sequence[Any]):
    """A list of which the length is known, and only some entries."""

    def __init__(self, field: str, length: int, known: Mapping[int, Any]) -> None:
        self._field, self._places, self._known = field, range(length), known

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[place] for place in self._places[index]]
        if self._places[index] not in self._known:
            raise MissingField(self._field)
        return self._known[self._places[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == other

    def __add__(self, other: list[Any]) -> list[Any]:
        return [*self, *other]

    def __radd__(self, other: list[Any]) -> list[Any]:
        return [*other, *self]

    def __str__(self) -> str:
        return str(list(self))

    def __getattr__(self, method: str) -> NoReturn:
        raise MissingField(self._field)


def masked(state: S, secrets: Sequence[StateField], viewer: int | None) -> S:
    """A shallow copy, in which reading what the viewer cannot see raises `MissingField`."""
    twin = state.__copy__()
    for field in secrets:
        if field.pieces or field.visibility is Visibility.OWN:
            setattr(twin, field.name, _mask(field, getattr(state, field.name), viewer))
        else:
            delattr(twin, field.name)
    return twin


def _mask(field: StateField, value: list[Any], viewer: int | None) -> MaskedList:
    known: dict[int, Any] = {}
    if field.per_seat and field.pieces:
        known = {seat: MaskedList(field.name, len(pile), {}) for seat, pile in enumerate(value)}
    if field.visibility is Visibility.OWN and viewer is not None:
        known[viewer] = value[viewer]
    return MaskedList(field.name, len(value), known)
