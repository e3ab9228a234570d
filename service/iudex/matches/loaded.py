"""A match as one request has read it. Here its rules meet the referee and the store."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, Self, TypeVar

from iudex.core.errors import IllegalAction
from iudex.core.model.actions import Action
from iudex.core.model.events import Acted
from iudex.core.model.rulebook import GameOver
from iudex.core.translator import Translator
from iudex.matches import clock, codec, ending, recent, turns, upgrade
from iudex.matches.errors import TokenRequired, UnknownMatch, UnknownToken, not_installed
from iudex.matches.match import FORMAT, Entry, Match, Played, Undone, stage_of, standing
from iudex.matches.store import Found, MatchStore, Version
from iudex.referee import Game, State, game_ids, get_game
from iudex.stores.errors import StoreUnavailable

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

# Each lost race is another's change, and a match has few seats.
_MAX_RACES = 50


class Conflict(StoreUnavailable):
    """Another request has stored the next version first."""


def retry_on_conflict(change: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """For a function that loads, decides and appends: if it loses a race, it begins again."""

    @wraps(change)
    def retrying(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        for _ in range(_MAX_RACES):
            try:
                return change(*args, **kwargs)
            except Conflict:
                continue
        raise StoreUnavailable("This match changes too fast for the request to find its turn.")

    return retrying


def game_of_match(game_id: str) -> Game:
    if game_id not in game_ids():
        raise not_installed(game_id)
    return get_game(game_id)


class LoadedMatch:
    def __init__(self, store: MatchStore, game: Game, key: bytes, match: Match, store_time: int):
        self.game = game
        self.key = key
        self.match = match
        self.store_time = store_time
        self.now = clock.read(match, store_time)
        self._store = store
        # What the change under way adds to the log.
        self._entries: list[Entry] = []
        # Not by `cached_property`, which in Python 3.11 holds one lock for all instances.
        self._state: State = None

    @classmethod
    def of(cls, store: MatchStore, game: Game | None, key: bytes, found: Found | None) -> Self:
        """From what the store has under `key`, which must be a match of `game` if that is given."""
        if found is None:
            raise UnknownMatch("none")
        match = codec.decode_match(key, found.match)
        if game is None or match.game != game.id:
            own = game_of_match(match.game)
            if game is not None:
                raise UnknownMatch("other_game", game=own.id)
            game = own
        if match.format < FORMAT:
            log = store.log(key)
            if [now and now.match for now in store.read([key])] != [found.match]:
                raise Conflict("This match has just changed.")
            upgrade.upgrade(game, key, match, log)
        match.time = match.time or found.changed_at
        match.created_at = match.created_at or match.changed_at
        return cls(store, game, key, match, found.time)

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = codec.decode_state(self.game, self.match.state)
        return self._state

    @property
    def expires_at(self) -> int | None:
        return self._store.limits.expires_at(stage_of(self.match), self.match.changed_at)

    def hash_of(self, token: str) -> str:
        return codec.hash_of(token, self.match.token_salt or self.key)

    def seat_of(self, token: str | None) -> int | None:
        return None if token is None else self.match.seat_of(self.hash_of(token))

    def authenticate(self, token: str | None) -> int:
        """The seat that a token proves."""
        if token is None:
            raise TokenRequired("none")
        if (seat := self.seat_of(token)) is None:
            raise UnknownToken("no_seat")
        return seat

    def start_if_full(self) -> None:
        match = self.match
        if match.started is None and all(seat.player != "open" for seat in match.seats):
            match.started = match.recent_after = match.next_version
            clock.ask(match, self.game.status(self.state).to_act, self.now)

    def play(self, action: Action) -> None:
        """Raises `IllegalAction`."""
        match = self.match
        if match.result:
            detail = Translator(self.game.rules).refusal(GameOver.rule, {})
            raise IllegalAction(detail, GameOver.rule)
        self._state, events = self.game.apply(self.state, action)
        before, match.state = match.state, codec.as_json(self._state)

        by_bot = match.seats[action.seat].is_bot
        is_final = by_bot or any(isinstance(event, Acted) and event.revealed for event in events)
        difference = None if is_final else codec.difference(before, match.state)
        to_act = self.game.status(self._state).to_act
        turns.play(match, action.seat, to_act, difference, self.now)
        recent.add(match, events)
        self._entries.append(Played(match.next_version, codec.as_json(action), by_bot))
        if not to_act:
            ending.end_by_rules(match, self.game.scores(self._state))

    def undo(self, seat: int) -> None:
        match = self.match
        undone = turns.take_back(match, seat, self.now)
        match.state, self._state = codec.restored(undone.difference, match.state), None
        turns.undo(match, undone, self.game.status(self.state).to_act, self.now)
        recent.forget(match)
        self._entries.append(Undone(match.next_version))

    def read_log(self) -> list[Entry]:
        """Its actions and undos up to this version."""
        match = self.match
        stored = self._store.log(self.key, 0, match.log_length) if match.log_length else []
        if len(stored) == match.log_length:
            entries = [codec.decode_entry(self.key, entry) for entry in stored]
            return [*codec.decode_archive(match.archive), *entries]
        # If it has ended since it was read, its log is in the archive by now.
        later = self.of(self._store, self.game, self.key, *self._store.read([self.key])).match
        if later.result is None or later.last_archived_undo > match.version:
            raise StoreUnavailable(codec.DAMAGED)
        return [p for p in codec.decode_archive(later.archive) if p.version <= match.version]

    def append(self) -> None:
        """Stores it as its next version, or raises `Conflict`."""
        match = self.match
        if match.result and (match.log_length or self._entries):
            self._archive_the_log()
        entries = [codec.encode_entry(self.key, entry) for entry in self._entries]
        # What the store's log may still hold then is in the archive.
        replace_log = bool(match.archive) and not match.log_length
        match.log_length += len(entries)
        match.overdue = match.overdue and clock.due_bot(match) is not None
        match.version = match.next_version
        clock.stamp(match, self.store_time)
        stored = codec.encode_match(self.key, match)
        version = Version(self.key, match.version, stored, stage_of(match), entries, replace_log)
        if not self._store.append(version):
            raise Conflict("This match has just changed.")
        self._entries = []

    def _archive_the_log(self) -> None:
        match, log = self.match, self.read_log() + self._entries
        undos = (entry.version for entry in log if isinstance(entry, Undone))
        match.last_archived_undo = max(undos, default=match.last_archived_undo)
        match.archive = codec.encode_archive(standing(log))
        match.log_length, self._entries = 0, []
