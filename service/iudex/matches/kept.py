"""A match as one request has read it. Here its rules meet the referee and its log."""

import msgspec

from iudex.core.model.actions import Action
from iudex.core.model.events import Acted, Log
from iudex.matches import clock, recent, stored, turns
from iudex.matches.match import Entry, Match, Played, standing, was_taken_back
from iudex.matches.store import MatchStore
from iudex.referee import Game, State


class Kept:
    def __init__(self, game: Game, store: MatchStore, key: bytes, match: Match, store_time: int):
        self.game = game
        self.key = key
        self.match = match
        self.store_time = store_time
        self.now = clock.read(match, store_time)
        # What the change under way adds to the log.
        self.entry: Entry | None = None
        self._store = store
        # Not by `cached_property`, which in Python 3.11 holds one lock for all instances.
        self._state: State = None
        self._log: list[Entry] | None = None

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = msgspec.json.decode(self.match.state, type=self.game.rules.shapes.state)
        return self._state

    @property
    def log(self) -> list[Entry]:
        if self._log is None:
            self._log = stored.read_log(self.key, self._store.log(self.key), self.match.log_length)
        return self._log

    def play(self, seat: int, action: Action) -> None:
        """Raises `IllegalAction`."""
        state, events = self.game.apply(self.state, action)
        self._set_state(state)
        revealed = any(isinstance(event, Acted) and event.revealed for event in events)
        to_act = self.game.status(state).to_act
        self.entry = turns.play(self.match, seat, as_json(action), revealed, to_act, self.now)
        recent.add(self.match, events)

    def undo(self) -> None:
        remaining = standing(self.log)[:-1]
        state, _ = self._replay(remaining)
        self._set_state(state)
        self.entry = turns.undo(self.match, remaining, self.game.status(state).to_act, self.now)
        self.log.append(self.entry)
        recent.forget(self.match)

    def events(self, after: int) -> tuple[Log, int]:
        """With all their secrets, and the version that they follow: `after`, or 0 for all."""
        match = self.match
        if match.started is None:
            return [], after
        if after > match.version:  # The client knows more than the store, which was restored.
            after = 0
        if (events := recent.since(self.game.rules, match, after)) is not None:
            return events, after
        if was_taken_back(self.log, after):
            after = 0
        _, told = self._replay(standing(self.log))
        return [event for version, log in told if version > after for event in log], after

    def _replay(self, actions: list[Played]) -> tuple[State, list[tuple[int, Log]]]:
        """The state after these actions, and the events of each version from the start."""
        match = self.match
        assert match.started is not None
        options = msgspec.json.decode(match.options)
        _, state, events = self.game.start(len(match.seats), match.deal_seed, options)
        told = [(match.started, events)]
        for played in actions:
            state, events = self.game.apply(
                state, stored.read_action(self.game.rules, played.action)
            )
            told.append((played.version, events))
        return state, told

    def _set_state(self, state: State) -> None:
        self._state = state
        self.match.state = as_json(state)


def as_json(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
