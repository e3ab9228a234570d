"""What must hold in a state that a client sends: what its fields imply, and the author's rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import inspect

from iudex.core import english
from iudex.core.definition.field_types import besides_null, is_per_seat, is_seat
from iudex.core.errors import Violation
from iudex.core.model.rulebook import Rulebook
from iudex.kit.defaults.fields import StateField
from iudex.kit.defaults.state import State


class StateRule(Rulebook):
    SEATS = "state.seats"
    PIECES = "state.pieces"
    OWN_RULES = "state.rules"


def violations(fields: Sequence[StateField], state: State) -> list[Violation]:
    """The author's checks get only states that have passed the others."""
    found = list(_pieces(fields, state))
    for field in fields:
        found += _seats(field.kind, getattr(state, field.name), f"/{field.name}", state.players)
    return found or [StateRule.OWN_RULES.broken_at("", detail) for detail in state.violations()]


def _pieces(fields: Sequence[StateField], state: State) -> Iterator[Violation]:
    for pieces in dict.fromkeys(field.pieces for field in fields if field.pieces):
        found = [
            piece
            for field in fields
            if field.pieces is pieces
            for pile in field.piles(getattr(state, field.name))
            for piece in pile
        ]
        for piece in pieces.surplus(found):
            places = english.listed(pieces.lies_in)
            detail = f'There are more of "{piece}" in {places} than the game has.'
            yield StateRule.PIECES.broken_at(f"/{pieces.lies_in[0]}", detail)


def _seats(kind: inspect.Type, value: Any, pointer: str, players: int) -> Iterator[Violation]:
    if value is None:
        return
    if is_seat(kind) and value >= players:
        yield StateRule.SEATS.broken_at(pointer, f"Seat {value} is not among {players} players.")
    if is_per_seat(kind) and len(value) != players:
        yield StateRule.SEATS.broken_at(
            pointer, f"This needs an entry for each of {players} seats."
        )
    match besides_null(kind):
        case [inspect.CollectionType(item_type=item)]:
            for index, each in enumerate(value):
                yield from _seats(item, each, f"{pointer}/{index}", players)
        case [inspect.StructType(fields=parts)]:
            for part in parts:
                inner = getattr(value, part.name)
                yield from _seats(part.type, inner, f"{pointer}/{part.name}", players)
