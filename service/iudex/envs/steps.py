"""Numbering the steps in which actions are picked, from the actions' declared types.

A step is a kind of action with its simple fields, or one item of a list, or that list's end.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

from msgspec import UNSET, inspect

from iudex.core.definition.field_types import bare, type_of
from iudex.core.model.actions import Action
from iudex.envs.field_values import choices, may_be_unset, without_null

# An action's simple fields are picked together, as long as that takes no more numbers than this.
MAX_COMBINATIONS = 256
REMEMBERED = 2**15

Steps = tuple[int, ...]
# From a value and the seat that acts. Other seats are counted from it, as in its observation.
Speller = Callable[[Any, int], Steps]


class StepNumbers:
    """No action's steps begin another's, so a seat's legal actions are the leaves of a tree."""

    def __init__(self, kinds: dict[str, type[Action]], seats: int) -> None:
        self.names: list[str] = []
        # The steps of the actions that take several.
        self.partial: dict[int, str] = {}
        self._seats = seats
        self._spellers = {kind: self._action(name, kind) for name, kind in kinds.items()}
        self.of = lru_cache(REMEMBERED)(self._spell)

    def _spell(self, action: Action) -> Steps:
        return self._spellers[type(action)](action, action.seat)

    def _action(self, name: str, kind: type[Action]) -> Speller:
        simple: list[inspect.Field] = []
        others: list[inspect.Field] = []
        for field in type_of(kind).fields[1:]:  # The first is the seat.
            combinations = prod(len(self._choices(each)) for each in (*simple, field))
            (simple if 0 < combinations <= MAX_COMBINATIONS else others).append(field)
        first = len(self.names)
        spellers = [self._together(name, simple)] if simple or not others else []
        spellers += [self._field(f"{name} ", field) for field in others]
        if others:
            self.partial |= dict(enumerate(self.names[first:], first))
        return _in_turn(spellers)

    def _choices(self, field: inspect.Field, seat: int = 0) -> dict[Any, str]:
        return {} if may_be_unset(field) else choices(field.type, self._seats, seat) or {}

    def _together(self, name: str, fields: Sequence[inspect.Field]) -> Speller:
        words = [[f" {f.name}={word}" for word in self._choices(f).values()] for f in fields]
        steps = [self._add("".join([name, *told])) for told in product(*words)]
        numbers = [
            dict(zip(product(*[self._choices(f, seat) for f in fields]), steps, strict=True))
            for seat in range(self._seats)
        ]
        return lambda action, seat: numbers[seat][tuple([getattr(action, f.name) for f in fields])]

    def _field(self, prefix: str, field: inspect.Field) -> Speller:
        name = prefix + field.name
        spell = self._value(name, field.type)
        if may_be_unset(field):
            spell = _unless(UNSET, self._add(f"{name} left out"), spell)
        return lambda record, seat: spell(getattr(record, field.name), seat)

    def _value(self, name: str, kind: inspect.Type) -> Speller:
        if present := without_null(kind):
            return _unless(None, self._add(f"{name}=null"), self._value(name, present))
        if values := choices(kind, self._seats, 0):
            steps = [self._add(f"{name}={word}") for word in values.values()]
            numbers = [
                dict(zip(choices(kind, self._seats, seat) or {}, steps, strict=True))
                for seat in range(self._seats)
            ]
            return lambda value, seat: numbers[seat][value]
        match bare(kind):
            case inspect.StructType(fields=fields):
                return _in_turn([self._field(f"{name}.", field) for field in fields])
            case inspect.VarTupleType(item_type=item):
                return self._list(name, self._value(f"{name}[]", item))
            case inspect.IntType():
                return self._text(name, "-0123456789", str)
            case inspect.StrType():
                return self._text(name, "0123456789abcdef", lambda text: text.encode().hex())
        raise TypeError(f"The action's field {name} has a type that cannot be picked: {kind}")

    def _list(self, name: str, spell_item: Speller) -> Speller:
        end = self._add(f"{name} ends")
        return lambda items, seat: sum([spell_item(item, seat) for item in items], ()) + end

    def _text(self, name: str, digits: str, write: Callable[[Any], str]) -> Speller:
        """A value with too many choices to number, digit by digit."""
        numbers = {digit: self._add(f"{name} digit {digit}") for digit in digits}
        spell = self._list(name, lambda digit, seat: numbers[digit])
        return lambda value, seat: spell(write(value), seat)

    def _add(self, name: str) -> Steps:
        self.names.append(name)
        return (len(self.names) - 1,)


class Picker:
    """One seat's way down the tree of its legal actions. It never changes."""

    def __init__(self, reachable: dict[Steps, Action], picked: Steps = ()) -> None:
        self.reachable = reachable
        self.picked = picked
        self.allowed = {steps[len(picked)] for steps in reachable}

    def after(self, step: int) -> "Picker | Action":
        """The action, as soon as only one is left. `step` must be allowed."""
        depth = len(self.picked)
        left = {steps: action for steps, action in self.reachable.items() if steps[depth] == step}
        return Picker(left, (*self.picked, step)) if len(left) > 1 else left.popitem()[1]


def _in_turn(spellers: Sequence[Speller]) -> Speller:
    return lambda value, seat: sum([spell(value, seat) for spell in spellers], ())


def _unless(absent: object, step: Steps, spell: Speller) -> Speller:
    return lambda value, seat: step if value is absent else spell(value, seat)
