"""Making the bots' moves, beside the requests.

The process that stores a change drives the bots that it leaves due. If that process dies, any
other that looks at the match takes over. Should both think, only one move is stored.
"""

import logging
import threading
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress

from iudex.bot_queue import BotQueue
from iudex.bots.levels import default_level
from iudex.core.errors import IllegalAction, IudexError
from iudex.core.model.actions import Action
from iudex.matches import clock
from iudex.matches.loaded import LoadedMatch, retry_on_conflict
from iudex.matches.repository import MatchRepository
from iudex.referee import Game
from iudex.stores.errors import StoreUnavailable

TAKE_OVER_SECONDS = 2
# For how long a request waits for moves that are overdue.
CATCH_UP_SECONDS = 10
# Thinking is rounded up to whole beats, each well above the longest thought. So a rival cannot
# tell a forced move from a choice, or a plain hand from a tricky one, by how soon it comes.
QUICK_BEAT_SECONDS = 0.05
SLOW_BEAT_SECONDS = 0.5
_QUICK_LEVELS = ("random", "greedy")

_log = logging.getLogger(__name__)


class BotDriver:
    def __init__(self, repository: MatchRepository, queue: BotQueue) -> None:
        self._repository = repository
        self._queue = queue
        self._lock = threading.Lock()
        # For each match that a thread drives, an event for when it is done.
        self._driven: dict[bytes, threading.Event] = {}
        # The matches that have changed since their thread last looked.
        self._changed: set[bytes] = set()

    def notice(self, loaded: LoadedMatch, changed_here: bool) -> None:
        """Sets the bots going that are due, unless another process is at it."""
        if clock.due_bot(loaded.match) is None:
            return
        silence = abs(loaded.store_time - loaded.match.changed_at)
        if changed_here or silence >= TAKE_OVER_SECONDS * clock.SECOND:
            self._start(loaded)

    def catch_up(self, matches: Iterable[LoadedMatch]) -> bool:
        """Waits for the moves that are overdue in these matches, and says whether any was."""
        overdue = []
        for loaded in matches:
            if loaded.match.overdue:
                overdue.append(self._start(loaded))
            else:
                self.notice(loaded, changed_here=False)
        until = time.monotonic() + CATCH_UP_SECONDS
        for done in overdue:
            done.wait(max(0, until - time.monotonic()))
        return bool(overdue)

    def move(self, seen: LoadedMatch, number: int) -> None:
        """Thinks for a seat, and plays the answer unless the seat has changed meanwhile."""
        action, seconds = self._queue.run_first(lambda: _timed_choice(seen, number))
        is_quick = seen.match.seats[number].player in _QUICK_LEVELS
        beat = QUICK_BEAT_SECONDS if is_quick else SLOW_BEAT_SECONDS
        time.sleep(beat - seconds % beat)
        with suppress(IllegalAction):
            self._play(seen, action)

    @retry_on_conflict
    def _play(self, seen: LoadedMatch, action: Action) -> None:
        loaded = self._repository.load(seen.game, seen.key)
        # Like a person's, its answer stands whatever its rivals have done meanwhile.
        then, now = seen.match.seats[action.seat], loaded.match.seats[action.seat]
        if loaded.match.has_person and now == then:
            loaded.play(action)
            self._repository.append(loaded)

    def _start(self, loaded: LoadedMatch) -> threading.Event:
        key = loaded.key
        with self._lock:
            self._changed.add(key)
            if key in self._driven:
                return self._driven[key]
            done = self._driven[key] = threading.Event()
        # Not under the lock, which blocks all greenlets if it was made before gevent's patches.
        threading.Thread(target=self._drive, args=(loaded.game, key), daemon=True).start()
        return done

    def _drive(self, game: Game, key: bytes) -> None:
        while self._should_look_again(key):
            try:
                loaded = self._repository.load(game, key)
                while (number := clock.due_bot(loaded.match)) is not None:
                    self.move(loaded, number)
                    loaded = self._repository.load(game, key)
            except StoreUnavailable:
                pass  # The move stays due for the next look.
            except Exception as error:
                _report(f"A bot could not move in a match of {game.id}", error)

    def _should_look_again(self, key: bytes) -> bool:
        """If not, the match is no longer being driven."""
        with self._lock:
            if key in self._changed:
                self._changed.remove(key)
                return True
            self._driven.pop(key).set()
            return False


def _timed_choice(loaded: LoadedMatch, number: int) -> tuple[Action, float]:
    began = time.monotonic()
    return _choice(loaded, number), time.monotonic() - began


def _choice(loaded: LoadedMatch, number: int) -> Action:
    """By the seat's own bot or, if that fails or is no longer installed, by one of ours."""
    game, seed = loaded.game, loaded.match.secret_seed
    levels = [loaded.match.seats[number].player, default_level(game.rules), "random"]
    *preferred, last = dict.fromkeys(levels)
    for level in preferred:
        try:
            return game.autoplay(loaded.state, [number], level, seed, limit=1)[1][0]
        except IudexError as error:
            _report(f"The bot {level} failed in a match of {game.id}, so another moves", error)
    return game.autoplay(loaded.state, [number], last, seed, limit=1)[1][0]


def _report(what: str, error: Exception) -> None:
    """Where it happened, but not the message, which might quote a secret."""
    cause = error.__cause__ or error
    place = "".join(traceback.format_tb(cause.__traceback__))
    _log.error("%s: %s\n%s", what, type(cause).__name__, place)
