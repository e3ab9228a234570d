"""The events that a viewer is told: the game's, from `recent` or a replay, and the match's own."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec

from iudex.core.errors import IllegalAction, InvalidRequest
from iudex.core.model.events import Acted, Event, GameEnded, Log
from iudex.core.translator import Translator
from iudex.core.viewing.views import events_seen_by
from iudex.matches import codec, recent
from iudex.matches.events import SeatEvent
from iudex.matches.loaded import LoadedMatch
from iudex.matches.match import Entry, Played, standing
from iudex.referee import Game, State
from iudex.text.sentences import say

# Each takes up to 400 KB, for a whole game of Trajan with its sentences.
_CACHED_TRANSCRIPTS = 48


class Viewer(NamedTuple):
    seat: int | None
    # Of the sentences, or None for events without any.
    language: str | None
    names: tuple[str | None, ...]


class _Chunk(NamedTuple):
    """Some events of one version, as a viewer is sent them: JSON, with commas between."""

    version: int
    json: bytes


def events_after(loaded: LoadedMatch, viewer: Viewer, after: int) -> tuple[int, msgspec.Raw]:
    """The events as JSON, and the version that they follow: `after`, or 0 for all there are."""
    game, match = loaded.game, loaded.match
    if after > match.version:  # The client knows more than the store, which was restored.
        after = 0
    if (latest := recent.since(game.rules, match, after)) is not None:
        chunks = _game_chunks(game, viewer, latest)
    else:
        log, chunks = _transcript(loaded.key, match.deal_seed, viewer).update(loaded)
        if after < match.last_archived_undo or _was_taken_back(log, after):
            after = 0
    chunks = chunks + [
        _chunk(game, viewer, announced.version, [announced.event])
        for announced in match.announcements
        if announced.version > after
    ]
    chunks.sort(key=attrgetter("version"))
    told = (chunk.json for chunk in chunks if chunk.version > after and chunk.json)
    return after, msgspec.Raw(b"[%b]" % b",".join(told))


def _was_taken_back(log: list[Entry], after: int) -> bool:
    """Whether an action that stood at the version `after` has been undone since."""
    then = standing([entry for entry in log if entry.version <= after])
    return standing(log)[: len(then)] != then


class _Transcript:
    """A match's game as one viewer is told it. After an undo, all who wait need the whole of it at
    once, so it is kept for a while, and only what is new is replayed and worded."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._lock = threading.Lock()
        self._of_version: tuple[int, int] | None = None
        self._log: list[Entry] = []
        # One for the deal, and one for each action that stands; then the state that they lead to.
        self._chunks: list[_Chunk] = []
        self._state: State = None

    def update(self, loaded: LoadedMatch) -> tuple[list[Entry], list[_Chunk]]:
        # After a restore, a version's number may be given a second time.
        version = loaded.match.version, loaded.match.time
        with self._lock:
            if version != self._of_version:
                log = loaded.read_log()
                try:
                    chunks = self._chunks_for(loaded, standing(log))
                except (msgspec.ValidationError, IllegalAction, InvalidRequest) as error:
                    raise codec.unreadable(loaded.game) from error
                self._state, self._log, self._chunks = loaded.state, log, chunks
                self._of_version = version
            return self._log, self._chunks

    def _chunks_for(self, loaded: LoadedMatch, actions: list[Played]) -> list[_Chunk]:
        game, match = loaded.game, loaded.match
        known, chunks, state = standing(self._log), self._chunks, self._state
        if not chunks or any(old != new for old, new in zip(known, actions, strict=False)):
            assert match.started is not None
            options = msgspec.json.decode(match.options)
            _, state, deal = game.start(len(match.seats), match.deal_seed, options)
            known, chunks = [], _game_chunks(game, self._viewer, [(match.started, deal)])
        new = _game_chunks(game, self._viewer, _replay(game, state, actions[len(known) :]))
        return chunks[: 1 + len(actions)] + new


@lru_cache(_CACHED_TRANSCRIPTS)
def _transcript(key: bytes, deal_seed: str, viewer: Viewer) -> _Transcript:
    return _Transcript(viewer)


def _replay(game: Game, state: State, actions: list[Played]) -> list[tuple[int, Log]]:
    """The version and the events of each action."""
    decode = codec.action_decoder(game.rules).decode
    logs: list[Log] = []
    for event in game.apply_all(state, [decode(played.action) for played in actions])[1]:
        if isinstance(event, Acted):
            logs.append([])
        logs[-1].append(event)
    return [(played.version, log) for played, log in zip(actions, logs, strict=True)]


def _game_chunks(game: Game, viewer: Viewer, logs: Iterable[tuple[int, Log]]) -> list[_Chunk]:
    """Without the end, which the match announces, since a seat that has resigned cannot win."""
    chunks = []
    for version, log in logs:
        events = (event for event in log if not isinstance(event, GameEnded))
        chunks.append(
            _chunk(game, viewer, version, events_seen_by(game.rules, events, viewer.seat))
        )
    return chunks


def _chunk(game: Game, viewer: Viewer, version: int, events: Log) -> _Chunk:
    shown: list[Any] = events
    if viewer.language is not None:
        translator = Translator(game.rules, viewer.language, viewer.names)
        shown = [
            {**msgspec.to_builtins(event), "text": _sentence(translator, viewer, event)}
            for event in events
        ]
    return _Chunk(version, msgspec.json.encode(shown)[1:-1])


def _sentence(translator: Translator, viewer: Viewer, event: Event) -> str:
    if isinstance(event, SeatEvent):
        return say(f"match-{event.type}", translator.language, viewer.names, seat=event.seat)
    return translator.event(event)
