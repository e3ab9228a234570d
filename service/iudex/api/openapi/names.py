"""The names of a game's schemas. Generated clients name their classes so, and they are public."""

import re
from functools import cache
from itertools import count

from msgspec import Struct, inspect

from iudex.core.definition.field_types import walk
from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.core.model.events import Event
from iudex.games import BUILT_IN

Names = dict[type, str]

_RENAMED = {"GameDetails": "Game", "PendingDecision": "Question", "Violation": "Fault"}
# `growth` makes these of the union of events.
_TAKEN = ("KnownEvent", "UnknownEvent")


def roles(rules: AnyRules) -> dict[str, type[Struct]]:
    """The classes that routes refer to by what they are for."""
    shapes = rules.shapes
    return {
        "State": shapes.state,
        "Table": shapes.table,
        "Options": shapes.options,
        "Settings": shapes.settings,
        "Deal": shapes.deal,
        "Preview": shapes.preview,
        "Components": type(rules.components),
        **({"Given": rules.composer.given} if rules.composer else {}),
    }


def schema_name(cls: type, rules: AnyRules | None) -> str:
    if rules and cls in _game_names(rules):
        return _game_names(rules)[cls]
    if cls not in (Action, Event) and issubclass(cls, Action | Event):
        return cls.__name__ + _ending(cls)
    return _RENAMED.get(cls.__name__, cls.__name__)


def classes_in(roots: list[type[Struct]]) -> list[type[Struct]]:
    """Those, and all that they hold."""
    parts = (part for root in inspect.multi_type_info(roots) for part in walk(root))
    return list(dict.fromkeys(part.cls for part in parts if isinstance(part, inspect.StructType)))


@cache
def _game_names(rules: AnyRules) -> Names:
    names: Names = {}
    for role, cls in roles(rules).items():
        names.setdefault(cls, role)
    if rules.id in BUILT_IN:
        return names
    roots = [*roles(rules).values(), *rules.actions.values(), *rules.shapes.events]
    for calculator in rules.calculators:
        roots += [calculator.question, calculator.answer, *calculator.events]
    for cls in classes_in(roots):
        if cls not in names and not cls.__module__.startswith("iudex.core."):
            stem = re.sub("[^A-Za-z0-9]", "", cls.__name__)
            choices = (f"{stem}{number if number > 1 else ''}{_ending(cls)}" for number in count(1))
            names[cls] = next(name for name in choices if name not in (*names.values(), *_TAKEN))
    return names


def _ending(cls: type) -> str:
    """No schema of the API ends in "Data", so an author's class may have any name."""
    return "Action" if issubclass(cls, Action) else "Event" if issubclass(cls, Event) else "Data"
