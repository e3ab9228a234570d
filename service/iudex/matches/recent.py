"""The events of a match's latest actions, which lie beside its state.

They save a client that keeps up from a replay. They are no stored format: what cannot be read
back, as after an upgrade, is replayed.
"""

from functools import cache
from typing import Any

import msgspec

from iudex.core.definition.rules import AnyRules
from iudex.core.model.events import Acted, ActedInSecret, GameEnded, Log, Scored
from iudex.matches import codec
from iudex.matches.match import Match, VersionEvents

# About a round of Trajan. The last action's are kept whatever their size.
_MAX_BYTES = 4096


def add(match: Match, events: Log) -> None:
    """Keeps the events of the action that makes the next version."""
    acted, *effects = events
    assert isinstance(acted, Acted)
    written = (isinstance(acted, ActedInSecret), acted.action, acted.revealed, effects)
    match.recent.append(VersionEvents(match.next_version, codec.as_json(written)))
    size = sum(len(each.events) for each in match.recent)
    while size > _MAX_BYTES and len(match.recent) > 1:
        oldest = match.recent.pop(0)
        size -= len(oldest.events)
        match.recent_after = oldest.version


def forget(match: Match) -> None:
    """For an undo, after which only the log can say what a client has to take back."""
    match.recent, match.recent_after = [], match.next_version


def since(rules: AnyRules, match: Match, after: int) -> list[tuple[int, Log]] | None:
    """The events of each version after one, or None if they are not all here."""
    if after < match.recent_after:
        return None
    try:
        return [(r.version, _decode(rules, r.events)) for r in match.recent if r.version > after]
    except msgspec.ValidationError:
        return None


def _decode(rules: AnyRules, written: msgspec.Raw) -> Log:
    secret, action, revealed, effects = _decoder(rules).decode(written)
    return [(ActedInSecret if secret else Acted)(action.seat, action, revealed), *effects]


@cache
def _decoder(rules: AnyRules) -> msgspec.json.Decoder[Any]:
    action: Any = codec.union_of(rules.actions.values())
    effect: Any = codec.union_of((Scored, GameEnded, *rules.shapes.events))
    return msgspec.json.Decoder(tuple[bool, action, bool, list[effect]])
