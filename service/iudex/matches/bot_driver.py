"""Making the bots' moves, beside the requests.

The process that stores a change drives the bots that it leaves due. If that process dies, any
other that looks at the match takes over. Should both think, only one move is stored.
"""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from iudex.core.errors import IllegalAction, IudexError
from iudex.core.model.actions import Action
from iudex.matches import clock
from iudex.matches.keeper import Keeper
from iudex.matches.kept import Kept
from iudex.referee import Game

Result = TypeVar("Result")

TAKE_OVER_SECONDS = 2
# A move is stored on the next beat, so that a rival cannot tell a forced move from a choice, or
# a plain hand from a tricky one, by how soon it comes.
BEAT_SECONDS = 0.05
# One thinks while the next reads its match. More would crowd `autoplay` out of the queue.
_IN_THE_QUEUE = 2


class Queue(Protocol):
    def run(self, work: Callable[[], Result]) -> Result: ...


class BotDriver:
    def __init__(self, keeper: Keeper, queue: Queue) -> None:
        self._keeper = keeper
        self._queue = queue
        self._places = threading.Semaphore(_IN_THE_QUEUE)
        self._lock = threading.Lock()
        # The matches being driven, and whether each has been changed since its driver looked.
        self._driven: dict[bytes, bool] = {}

    def notice(self, kept: Kept, changed_here: bool) -> None:
        if clock.due_bot(kept.match) is None:
            return
        silence = abs(kept.store_time + kept.match.ahead - kept.match.time)
        if changed_here or silence >= TAKE_OVER_SECONDS * clock.SECOND:
            with self._lock:
                if kept.key not in self._driven:
                    arguments = kept.game, kept.key
                    threading.Thread(target=self._drive, args=arguments, daemon=True).start()
                self._driven[kept.key] = True

    def move(self, game: Game, key: bytes, whose: Callable[[Kept], int | None]) -> bool:
        """Tries to make one move, for the seat that `whose` names. False if it names none."""
        with self._places:
            seen, _ = self._keeper.change(game, key, lambda kept: False)
            if (number := whose(seen)) is None:
                return False
            began = time.monotonic()
            action = self._queue.run(lambda: _think(seen, number))
        time.sleep(BEAT_SECONDS - (time.monotonic() - began) % BEAT_SECONDS)

        def answer(kept: Kept) -> bool:
            # Like a person's, its answer stands whatever its rivals have done meanwhile.
            then, now = seen.match.seats[number], kept.match.seats[number]
            if still_due := kept.match.has_person and now == then:
                kept.play(number, action)
            return still_due

        with suppress(IllegalAction):
            self._keeper.change(game, key, answer)
        return True

    def _drive(self, game: Game, key: bytes) -> None:
        while self._take_notice(key):
            try:
                while self.move(game, key, lambda kept: clock.due_bot(kept.match)):
                    pass
            except IudexError:
                pass  # The store or the queue is busy, and the move stays due for the next look.
            except Exception as error:
                # Where it happened, but not the message, which might quote a secret.
                place = "".join(traceback.format_tb(error.__traceback__))
                logging.getLogger(__name__).error("A bot failed: %s\n%s", type(error), place)

    def _take_notice(self, key: bytes) -> bool:
        """Whether to look at the match again. If not, it is no longer being driven."""
        with self._lock:
            if noticed := self._driven.pop(key):
                self._driven[key] = False
            return noticed


def _think(kept: Kept, number: int) -> Action:
    level, seed = kept.match.seats[number].player, kept.match.secret_seed
    _, [action], _ = kept.game.autoplay(kept.state, [number], level, seed, limit=1)
    return action
