"""Reading the library's arguments that are no JSON: iterables, and objects that a game gave."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeGuard

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import IllegalAction, InvalidRequest
from iudex.core.model.actions import Action
from iudex.core.model.events import COMMON_EVENTS, Acted, Event, Scored
from iudex.parsing.diagnostics import unexpected


def gathered(value: object) -> object:
    """A generator or the like as a list, for a reader of JSON. Text and objects stay whole."""
    if isinstance(value, list | tuple | str | bytes | Mapping) or not isinstance(value, Iterable):
        return value
    return list(value)


def as_list(pointer: str, items: object) -> list[Any]:
    if items is not None and not isinstance(items, Iterable):
        raise InvalidRequest.at(pointer, str(unexpected("a list", items)))
    return [] if items is None else list(items)


def read_events(rules: AnyRules, events: object) -> list[Event]:
    log, kinds = as_list("/events", events), (*COMMON_EVENTS, *rules.shapes.events)
    if not all(isinstance(event, kinds) for event in log):
        raise InvalidRequest.at("/events", "Expected events as this game's apply gives them.")
    return log


def is_action(item: object, rules: AnyRules) -> TypeGuard[Action]:
    return type(item) in rules.action_classes


def is_event(item: object, rules: AnyRules) -> TypeGuard[Event]:
    """Whether the game or one of its calculators can have told it."""
    # All games share these two, so only their content tells whose they are.
    match item:
        case Acted(action=action):
            return action is None or is_action(action, rules)
        case Scored(category=category):
            return category in rules.categories
    answered = (event for calculator in rules.calculators for event in calculator.events)
    return isinstance(item, (*COMMON_EVENTS, *rules.shapes.events, *answered))


def is_refusal(item: object, rules: AnyRules) -> TypeGuard[IllegalAction]:
    if not isinstance(item, IllegalAction) or item.rule not in rules.refusals:
        return False
    return item.params.keys() == set(rules.refusals[item.rule].__struct_fields__)
