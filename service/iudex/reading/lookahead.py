"""Reading what a bot wants looked into: lines of actions, and the cards that it knows of."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from iudex.core.actions import Action
from iudex.core.errors import InvalidRequest, TooLarge
from iudex.core.hands import known_hand
from iudex.core.rules import AnyRules
from iudex.reading import forms
from iudex.reading.actions import LONGEST_BATCH, read_actions
from iudex.reading.mistakes import Mistake, checked
from iudex.reading.shapes import Field, read, read_fields, read_list

MOST_LINES = 1000
# Only a guard. A bot may well send an entry for each card.
MOST_KNOWN_HANDS = 200

_NO_LINE = 'A line is an object with a list of actions, as in {"actions": [...]}.'


class Line(NamedTuple):
    actions: tuple[Action, ...] = ()


def read_lines(rules: AnyRules, document: object) -> tuple[Line, ...]:
    """The sizes are checked first, so that too much is cheap to refuse."""
    if document in forms.BLANKS:
        return ()
    lines = checked("", forms.items, document, None, None)
    if len(lines) > MOST_LINES:
        raise TooLarge(f"A request takes {MOST_LINES} lines at most, not {len(lines)}.")
    if (actions := sum(map(_length, lines))) > LONGEST_BATCH:
        raise TooLarge(f"The lines may have {LONGEST_BATCH} actions in all, not {actions}.")
    known = {"actions": Field(partial(read_actions, rules), unsent=forms.BLANKS)}
    return checked("", read_list, document, partial(_read_line, known))


def read_known(rules: AnyRules, document: object) -> tuple[Any, ...]:
    """Each entry has a `seat` and a `hand`."""
    if document in forms.BLANKS:
        return ()
    if rules.hands is None:
        raise InvalidRequest.at("", f"The game {rules.id} takes no known cards; leave them out.")
    read_entry = partial(read, shape=known_hand(rules.hands), typed=True)
    return checked("", read_list, document, read_entry, most=MOST_KNOWN_HANDS)


def _read_line(known: Mapping[str, Field], line: object) -> Line:
    if isinstance(line, Line):
        return line
    inner = forms.single(line)
    if inner and (isinstance(inner, list | tuple | Action) or _has(inner, "type")):
        raise Mistake(_NO_LINE)
    return Line(**read_fields(line, known))


def _length(line: Any) -> int:
    line = forms.single(line)
    actions = line["actions"] if _has(line, "actions") else ()
    return len(actions) if isinstance(actions, list | tuple) else int(bool(actions))


def _has(document: object, field: str) -> bool:
    return isinstance(document, Mapping) and field in document
