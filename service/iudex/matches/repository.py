"""Loading matches as time has left them, and storing their next versions."""

import time
from collections.abc import Sequence
from typing import Literal, Protocol

from iudex.bots.levels import default_level
from iudex.core.errors import IudexError
from iudex.core.model.events import GameEnded
from iudex.matches import clock, codec, seating
from iudex.matches.loaded import Conflict, LoadedMatch, retry_on_conflict
from iudex.matches.match import Announcement, Match
from iudex.matches.store import Found, MatchStore, Version
from iudex.matches.waiting import Subscriptions
from iudex.referee import Game

MatchEvent = Literal["created", "changed", "raced", "lapsed", "finished"]


class Counts(Protocol):
    """What matches report to their operator."""

    def count_match_event(self, event: MatchEvent) -> None: ...

    def count_waiting(self, requests: int) -> None:
        """How many wait in this process."""


class MatchRepository:
    def __init__(self, store: MatchStore, subscriptions: Subscriptions, counts: Counts) -> None:
        self._store = store
        self._subscriptions = subscriptions
        self._count = counts.count_match_event
        self._started_at = self._own_time()

    def create(self, key: bytes, match: Match, address: str) -> None:
        """Changes nothing if there is such a match already."""
        first = Version(key, match.version, codec.encode_match(key, match), "open")
        if self._store.create(first, codec.key_of(address)):
            self._count("created")

    @retry_on_conflict
    def load(self, game: Game, key: bytes) -> LoadedMatch:
        [found] = self._store.read([key])
        return self._settled(game, key, found)

    def load_all(self, wanted: Sequence[tuple[Game, bytes]]) -> list[LoadedMatch | IudexError]:
        """In one trip to the store. One that cannot be loaded fails no other."""
        results: list[LoadedMatch | IudexError] = []
        all_found = self._store.read([key for _, key in wanted]) if wanted else []
        for (game, key), found in zip(wanted, all_found, strict=True):
            try:
                try:
                    results.append(self._settled(game, key, found))
                except Conflict:
                    results.append(self.load(game, key))
            except IudexError as error:
                results.append(error)
        return results

    def append(self, loaded: LoadedMatch) -> None:
        """Raises `Conflict` if the match has changed since it was loaded."""
        try:
            loaded.append()
        except Conflict:
            self._count("raced")
            raise
        match = loaded.match
        self._subscriptions.notify({loaded.key: match.version})
        self._count("changed")
        if match.result and match.announcements[-1] == Announcement(
            match.version, GameEnded(match.result.winners)
        ):
            self._count("finished")

    def _settled(self, game: Game, key: bytes, found: Found | None) -> LoadedMatch:
        """What time has done comes first, in a version of its own that no refusal takes back."""
        loaded = LoadedMatch.of(self._store, game, key, found)
        match, now = loaded.match, loaded.now
        if clock.has_passed(clock.next_deadline(match), now):
            # A clock that was set back to before the start says nothing of any downtime.
            if (uptime := self._own_time() - self._started_at) >= 0:
                clock.renew(match, now - uptime, now)
            lapsed = seating.lapse(match, now, default_level(game.rules))
            self.append(loaded)
            if lapsed:
                self._count("lapsed")
        elif clock.is_stopped(match, loaded.store_time):
            self.append(loaded)
        return loaded

    def _own_time(self) -> int:
        """Only for the uptime, since this machine's clock may differ from the store's."""
        return self._store.clock() if self._store.clock else int(time.time() * clock.SECOND)
