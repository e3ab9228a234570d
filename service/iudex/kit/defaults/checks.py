"""The mistakes that only a game made by `define` can have. Each sentence says what to change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from inspect import get_annotations, ismethod
from math import prod
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from iudex.core.default_words import PLACEHOLDER, docstring_of
from iudex.core.definition import field_checks
from iudex.core.definition.field_checks import Use
from iudex.core.definition.field_types import bare, is_seat, type_of, walk
from iudex.core.model.actions import Action
from iudex.core.model.events import EVERYONE, Event
from iudex.core.model.rulebook import Refusal
from iudex.core.model.shapes import MAX_SEATS, Record
from iudex.kit.defaults.documents import annotation
from iudex.kit.defaults.fields import StateField, Visibility, holds_chance, marks
from iudex.kit.defaults.moves import MAX_CANDIDATES, values_of
from iudex.kit.defaults.pieces import Deck, Pieces
from iudex.kit.defaults.state import State

_REQUIRED = {
    "set_up": "set_up(self), which gives the fields their first values",
    "to_act": "to_act(self), which gives the seats that are asked",
    "points_of": "points_of(self, seat), which gives a seat's points",
}
_ACTION_METHODS = ("candidates", "refusal", "perform")


def argument_errors(
    players: object,
    state: object,
    actions: Iterable[object],
    events: Iterable[object],
    refusals: Iterable[object],
) -> Iterator[str]:
    """Until these are mended, the rest cannot be read."""
    if not (isinstance(players, range) and players):
        yield f"`players` is a number or a range within 1 to {MAX_SEATS}, such as range(2, 5)."
    for base, classes in (State, [state]), (Action, actions), (Event, events), (Refusal, refusals):
        for kind in classes:
            name = getattr(kind, "__name__", repr(kind))
            if not (isinstance(kind, type) and issubclass(kind, base)):
                yield f"{name} must be a class that derives from the kit's {base.__name__}."
                continue
            try:
                inspect.type_info(kind)
            except (TypeError, NameError) as error:
                yield f"{name} has a field whose type cannot be read: {error}."


def state_errors(
    state: type[State], fields: Sequence[StateField], decisions: int, hides_nothing: bool
) -> Iterator[str]:
    name, names = state.__name__, {field.name for field in fields}
    for method, advice in _REQUIRED.items():
        if getattr(state, method, None) is getattr(State, method, None):
            yield f"{name} needs the method {advice}."
    if decisions > 1 and state.decision_of is State.decision_of:
        yield f"{name} needs the method decision_of(self, seat), since it has several decisions."
    declared = {field for base in state.__mro__[:-1] for field in _annotations(base)}
    for taken in sorted(declared & {"set_up", *dir(State)}):
        yield f"{name}.{taken} is a name that State uses itself; rename the field."
    for field in fields:
        place = f"{name}.{field.name}"
        yield from _mark_errors(place, field, hides_nothing)
        if field.pieces and field.visibility is not Visibility.PUBLIC and field.count_name in names:
            yield f"{place}_count is where views count {field.name}; remove it, and use len()."
        if field.name == "options" and not _is_record(field.kind):
            yield f"{place} must be a Record, with a default for each of its fields."
    record = type_of(state)
    bounded = tuple(replace(field.declared, type=field.kind) for field in fields)
    players = inspect.Field("players", "players", inspect.IntType(ge=1, le=MAX_SEATS))
    yield from field_checks.errors(replace(record, fields=(players, *bounded)), Use.STATE)


def pieces_errors(name: str, fields: Sequence[StateField], all_: Sequence[Pieces]) -> Iterator[str]:
    by_name = {field.name: field for field in fields}
    for pieces in all_:
        if isinstance(pieces.lies_in, str):
            yield f'`lies_in` is a list of fields; write ["{pieces.lies_in}"].'
            continue
        for place in pieces.lies_in:
            if place not in by_name:
                yield f'`lies_in` names "{place}", which is no field of {name}.'
            elif not _can_hold(by_name[place], pieces):
                yield (
                    f"{name}.{place} cannot hold the pieces that lie in it; make it a list of "
                    "their type, or one such list for each seat, even for a single piece."
                )
    for place, count in Counter(place for p in all_ for place in set(p.lies_in)).items():
        if count > 1 and place in by_name:
            yield f"{name}.{place} is named for two kinds of pieces; give each its own field."


def action_errors(action: type[Action], players: range) -> Iterator[str]:
    name = action.__name__
    if not hasattr(action, "perform"):
        yield f"{name} needs the method perform(self, state), which changes the state."
    missing = [method for method in _ACTION_METHODS if not hasattr(action, method)]
    for method in [key for key, value in vars(action).items() if _is_function(value)]:
        # A misspelt refusal would silently allow everything.
        for meant in get_close_matches(method, missing, n=1, cutoff=0.75):
            yield f"{name}.{method} is never called by the referee; name it {meant}."
    if getattr(action, "audience", EVERYONE) != EVERYONE:
        yield f"{name}.audience can only be EVERYONE; leave it out for a secret action."
    record = type_of(action)
    choices = [values_of(field.type, players[-1]) for field in record.fields[1:]]
    if type_errors := list(field_checks.errors(record, Use.TYPED)):
        yield from type_errors
    elif hasattr(action, "candidates"):
        if not ismethod(action.candidates):
            yield f"{name}.candidates must be a @classmethod that takes a state and a seat."
    elif None in choices or prod(len(values or ()) for values in choices) > MAX_CANDIDATES:
        yield (
            f"{name} has too many possible values to try them all; give it the classmethod "
            "candidates(cls, state, seat), which lists those worth considering."
        )


def stray_marks(kinds: Iterable[type[msgspec.Struct]]) -> Iterator[str]:
    """In an action or an event, a mark would be ignored."""
    for kind in kinds:
        parts = list(walk(inspect.type_info(kind)))
        if any(map(marks, parts)):
            yield f"{kind.__name__} uses Public or Own; its `audience` says who sees it."
        if any(map(holds_chance, parts)):
            yield f"{kind.__name__} holds a Chance, which must stay hidden; remove it."


def sentence_errors(kinds: Iterable[type[msgspec.Struct]]) -> Iterator[str]:
    """What would come out wrong in the sentences that are made from docstrings."""
    for kind in kinds:
        name, sentence = kind.__name__, docstring_of(kind)
        types = {field.name: field.type for field in type_of(kind).fields}
        if "seat" in types and not is_seat(types["seat"]):
            yield f"{name}.seat must be a SeatNumber, so that players read it as a player."
        for field in PLACEHOLDER.findall(sentence):
            if field not in types:
                yield f"The docstring of {name} has {{{field}}}, which is none of its fields."
            elif is_seat(types[field]) and f"seat {{{field}}}" in sentence.lower():
                yield (
                    f'In the docstring of {name}, {{{field}}} becomes a name or "seat 2"; '
                    'remove the word "seat" before it.'
                )


def _mark_errors(place: str, field: StateField, hides_nothing: bool) -> Iterator[str]:
    own_marks, inner = marks(field.kind), list(walk(bare(field.kind)))[1:]
    if len(own_marks) > 1 or any(map(marks, inner)):
        yield f"{place} has Public or Own inside its type; put one mark around all of it."
    if (field.is_chance and own_marks) or any(map(holds_chance, inner)):
        yield f"{place} could show the chance to come; declare it just as `{field.name}: Chance`."
    if hides_nothing and "own" in own_marks:
        yield f"{place} is Own, so the game hides something; remove hides_nothing."


def _can_hold(field: StateField, pieces: Pieces) -> bool:
    pile = bare(field.entry)
    values = pieces.pieces if isinstance(pieces, Deck) else pieces.faces
    if not isinstance(pile, inspect.ListType):
        return False
    try:
        hint = annotation(pile.item_type, frozen=True)
        return all(msgspec.convert(msgspec.to_builtins(v), hint) == v for v in values)
    except (msgspec.ValidationError, TypeError):
        return False


def _annotations(base: type) -> Iterable[str]:
    return () if base in State.__mro__ else get_annotations(base)


def _is_record(kind: inspect.Type) -> bool:
    record = bare(kind)
    return isinstance(record, inspect.StructType) and issubclass(record.cls, Record)


def _is_function(value: Any) -> bool:
    return callable(value) or isinstance(value, classmethod)
