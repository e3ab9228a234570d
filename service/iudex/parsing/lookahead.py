"""Reading what a bot wants looked into: lines of actions, and the cards that it knows of."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from iudex.core.definition.hands import known_hand
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import InvalidRequest, TooLarge
from iudex.core.model.actions import Action
from iudex.parsing import forms
from iudex.parsing.actions import MAX_BATCH_LENGTH, read_actions
from iudex.parsing.diagnostics import ParseError, checked
from iudex.parsing.tolerant import Field, read, read_fields, read_list

MAX_LINES = 1000
# Only a guard. A bot may well send an entry for each card.
MAX_KNOWN_HANDS = 200

_NO_LINE = 'A line is an object with a list of actions, as in {"actions": [...]}.'


class Line(NamedTuple):
    actions: tuple[Action, ...] = ()


def read_lines(rules: AnyRules, document: object) -> tuple[Line, ...]:
    """The sizes are checked first, so that too much is cheap to refuse."""
    if document in forms.BLANKS:
        return ()
    lines = checked("", forms.items, document, None, None)
    if len(lines) > MAX_LINES:
        raise TooLarge(f"A request takes {MAX_LINES} lines at most, not {len(lines)}.")
    if (actions := sum(map(_length, lines))) > MAX_BATCH_LENGTH:
        raise TooLarge(f"The lines may have {MAX_BATCH_LENGTH} actions in all, not {actions}.")
    known = {"actions": Field(partial(read_actions, rules), unsent=forms.BLANKS)}
    return checked("", read_list, document, partial(_read_line, known))


def read_known(rules: AnyRules, document: object) -> tuple[Any, ...]:
    """Each entry has a `seat` and a `hand`."""
    if document in forms.BLANKS:
        return ()
    if rules.hands is None:
        raise InvalidRequest.at("", f"The game {rules.id} takes no known cards; leave them out.")
    read_entry = partial(read, shape=known_hand(rules.hands), typed=True)
    return checked("", read_list, document, read_entry, most=MAX_KNOWN_HANDS)


def _read_line(known: Mapping[str, Field], line: object) -> Line:
    if isinstance(line, Line):
        return line
    inner = forms.single(line)
    if inner and (isinstance(inner, list | tuple | Action) or _has(inner, "type")):
        raise ParseError(_NO_LINE)
    return Line(**read_fields(line, known))


def _length(line: Any) -> int:
    line = forms.single(line)
    actions = line["actions"] if _has(line, "actions") else ()
    return len(actions) if isinstance(actions, list | tuple) else int(bool(actions))


def _has(document: object, field: str) -> bool:
    return isinstance(document, Mapping) and field in document
