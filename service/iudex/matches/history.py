"""The events that a viewer is told: the game's, from `recent` or a replay, and the match's own."""

import threading
from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import NamedTuple

import msgspec
from cachetools import LRUCache, cached

from iudex.core.errors import IllegalAction, InvalidRequest
from iudex.core.model.events import Acted, Event, GameEnded, Log
from iudex.core.translator import Translator
from iudex.core.viewing.views import events_seen_by
from iudex.matches import codec, recent
from iudex.matches.events import SeatEvent
from iudex.matches.loaded import LoadedMatch
from iudex.matches.match import Entry, Match, Played, standing
from iudex.text.sentences import say

# For the logs that this process has replayed lately, as it sent them.
_CACHED_BYTES = 8 * 2**20
_BYTES_OF_A_KEY = 1000


class Viewer(NamedTuple):
    seat: int | None
    # Of the sentences, or None for events without any.
    language: str | None
    names: tuple[str | None, ...]


class EventsAfter(NamedTuple):
    # The version that they follow. If that is 0, they are all there are.
    after: int
    json: msgspec.Raw


def events_after(loaded: LoadedMatch, viewer: Viewer, after: int) -> EventsAfter:
    if after > loaded.match.version:  # The client knows more than the store, which was restored.
        after = 0
    by_version = recent.since(loaded.game.rules, loaded.match, after)
    if by_version is None:
        return _from_the_log(loaded, viewer, after)
    return _shown(loaded, viewer, after, by_version)


def _cache_key(loaded: LoadedMatch, viewer: Viewer, after: int) -> Hashable:
    # After a restore, a version's number may be given a second time.
    return loaded.key, loaded.match.version, loaded.match.time, viewer, after


# After an undo, all who wait need the whole log at once. The first works it out for the others.
@cached(
    LRUCache(_CACHED_BYTES, lambda events: len(events.json) + _BYTES_OF_A_KEY),
    key=_cache_key,
    condition=threading.Condition(),
)
def _from_the_log(loaded: LoadedMatch, viewer: Viewer, after: int) -> EventsAfter:
    log = loaded.read_log()
    if _was_taken_back(loaded.match, log, after):
        after = 0
    return _shown(loaded, viewer, after, _replay(loaded, standing(log)))


def _was_taken_back(match: Match, log: list[Entry], after: int) -> bool:
    """Whether an action that stood at the version `after` may have been undone since."""
    then = standing([entry for entry in log if entry.version <= after])
    return after < match.last_archived_undo or standing(log)[: len(then)] != then


def _replay(loaded: LoadedMatch, actions: list[Played]) -> list[tuple[int, Log]]:
    """The events of each version, from the start."""
    game, match = loaded.game, loaded.match
    assert match.started is not None
    decode = codec.action_decoder(game.rules).decode
    try:
        options = msgspec.json.decode(match.options)
        _, state, opening = game.start(len(match.seats), match.deal_seed, options)
        _, events = game.apply_all(state, [decode(played.action) for played in actions])
    except (msgspec.ValidationError, IllegalAction, InvalidRequest) as error:
        raise codec.unreadable(game) from error
    by_version, versions = [(match.started, opening)], (played.version for played in actions)
    for event in events:
        if isinstance(event, Acted):
            by_version.append((next(versions), []))
        by_version[-1][1].append(event)
    return by_version


def _shown(
    loaded: LoadedMatch, viewer: Viewer, after: int, by_version: list[tuple[int, Log]]
) -> EventsAfter:
    events = list(_seen(loaded, viewer.seat, after, by_version))
    if viewer.language is None:
        return EventsAfter(after, codec.as_json(events))
    translator = Translator(loaded.game.rules, viewer.language, viewer.names)

    def sentence(event: Event) -> str:
        if isinstance(event, SeatEvent):
            return say(f"match-{event.type}", translator.language, viewer.names, seat=event.seat)
        return translator.event(event)

    described = [{**msgspec.to_builtins(event), "text": sentence(event)} for event in events]
    return EventsAfter(after, codec.as_json(described))


def _seen(
    loaded: LoadedMatch, seat: int | None, after: int, by_version: list[tuple[int, Log]]
) -> Iterator[Event]:
    """The end is the match's to announce, since a seat that has resigned cannot win."""
    rules = loaded.game.rules
    told = [
        (version, events_seen_by(rules, (e for e in log if not isinstance(e, GameEnded)), seat))
        for version, log in by_version
        if version > after
    ]
    told += [(a.version, [a.event]) for a in loaded.match.announcements if a.version > after]
    for _, events in sorted(told, key=itemgetter(0)):
        yield from events
