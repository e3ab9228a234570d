"""From a state to a viewer's table by the marks on its fields, and back to a state that fits."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, Generic

import msgspec

from iudex.core.errors import ImpossibleState
from iudex.core.model.chance import Stream
from iudex.core.model.rulebook import CommonRule
from iudex.kit.defaults.chance import Chance
from iudex.kit.defaults.fields import StateField, Visibility
from iudex.kit.defaults.masking import S
from iudex.kit.defaults.model import Model
from iudex.kit.defaults.pieces import Pieces
from iudex.kit.defaults.state import State


class Viewing(Generic[S]):
    def __init__(self, model: Model[S], table_class: Any) -> None:
        self._model, self._table_class = model, table_class
        self._pieces = list(dict.fromkeys(field.pieces for field in model.fields if field.pieces))
        # The secrets that only the author's `guess` can fill.
        self._guessed = [f for f in model.secrets if not f.pieces and not f.is_chance]

    @property
    def can_sample(self) -> bool:
        return not self._guessed or self._model.state_class.guess is not State.guess

    def table(self, state: S, viewer: int | None) -> Any:
        shown = {name: getattr(state, name) for name in State.__struct_fields__}
        for field in self._model.fields:
            value = getattr(state, field.name)
            if field.visibility is Visibility.PUBLIC:
                shown[field.name] = value
                continue
            if field.visibility is Visibility.OWN:
                shown[field.name] = None if viewer is None else value[viewer]
            if field.pieces:
                shown[field.count_name] = list(map(len, value)) if field.per_seat else len(value)
        return msgspec.convert(shown, self._table_class)

    def sample(self, table: Any, viewer: int | None, stream: Stream) -> S:
        state = self._model.blank(table.players, stream)
        for field in self._model.fields:
            if field.visibility is Visibility.PUBLIC:
                setattr(state, field.name, getattr(table, field.name))
        for pieces in self._pieces:
            self._deal(pieces, state, table, viewer, stream)
        if self._guessed:
            self._guess(state, table, viewer, stream)
        try:
            return msgspec.convert(msgspec.to_builtins(state), type(state))
        except msgspec.ValidationError as error:
            detail = f"No state shows this table to this seat: {error}."
            raise ImpossibleState([CommonRule.VIEW.broken_at("/table", detail)]) from None

    def _deal(
        self, pieces: Pieces, state: S, table: Any, viewer: int | None, stream: Stream
    ) -> None:
        fields = [field for field in self._model.fields if field.pieces is pieces]
        seen = list(chain.from_iterable(_in_sight(field, table) for field in fields))
        supply = pieces.supply(seen, stream)
        for field in fields:
            if field.visibility is Visibility.PUBLIC:
                continue
            counts = getattr(table, field.count_name)
            if not field.per_seat:
                setattr(state, field.name, list(islice(supply, counts)))
                continue
            owner = viewer if field.visibility is Visibility.OWN else None
            piles = [
                list(_in_sight(field, table) if seat == owner else islice(supply, count))
                for seat, count in enumerate(counts)
            ]
            setattr(state, field.name, piles)

    def _guess(self, state: S, table: Any, viewer: int | None, stream: Stream) -> None:
        with self._model.filling("guess", state):
            state.guess(Chance.drawn_from(stream))
        for field in self._guessed:
            if field.visibility is Visibility.OWN and viewer in state.seats:
                getattr(state, field.name)[viewer] = getattr(table, field.name)


def _in_sight(field: StateField, table: Any) -> Iterator[Any]:
    """The pieces of a field that the table shows."""
    if field.visibility is Visibility.PUBLIC:
        yield from chain.from_iterable(field.piles(getattr(table, field.name)))
    elif field.visibility is Visibility.OWN:
        yield from getattr(table, field.name) or ()
