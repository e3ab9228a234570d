"""The same seed and actions must give the same game: at any time, and in any process."""

import os
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Any

import msgspec

from iudex.referee import get_game, to_json
from iudex.testing.differences import as_json, first_difference
from iudex.testing.failure import Mistake
from iudex.testing.playthrough import Moment, Playthrough

_CLOCKS = ("datetime.now", "datetime.utcnow", "datetime.today", "date.today")
_ADVICE = "Take all chance from the state's Chance, and keep nothing outside the state."


def check_repeatable(played: Playthrough, moment: Moment) -> None:
    """Reaches the moment once more, from JSON, and watches what the rules call meanwhile."""
    game = played.game
    with _watching() as calls:
        if moment.number:
            earlier = played.moments[moment.number - 1]
            action = as_json(earlier.action)
            again = Moment(game, moment.number, *game.apply(game.load(earlier.text), action))
        else:
            again = played.start()
        told = _told(again)
    difference = first_difference(_told(moment), told)
    if calls:
        detail = f"The game calls {calls[0]}, so its records cannot be replayed. {_ADVICE}"
        raise Mistake("not reproducible", detail, difference and difference.pointer)
    if difference:
        detail = f"The same seed and actions give {difference}. {_ADVICE}"
        raise Mistake("not reproducible", detail, difference.pointer)


def check_other_process(playthroughs: Sequence[Playthrough]) -> None:
    """Python orders a set of texts differently in each process. The game must be installed."""
    setups = [(p.game.id, p.players, p.seed, p.options) for p in playthroughs]
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    lines = subprocess.run(
        [sys.executable, "-c", f"import {__name__} as here; here.print_playthroughs()"],
        input=to_json(setups).encode(),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        stdout=subprocess.PIPE,
        check=True,
    ).stdout.splitlines()
    for played, line in zip(playthroughs, lines[-len(playthroughs) :], strict=True):
        for moment, there in zip(played.moments, msgspec.json.decode(line), strict=False):
            if difference := first_difference(as_json(_told(moment)), there):
                detail = (
                    f"In two processes, the same seed and actions give {difference}. "
                    "The order of a set and the hash of a text differ between them, so sort first."
                )
                mistake = Mistake("not reproducible", detail, difference.pointer)
                raise played.failure(moment.number, mistake)


def print_playthroughs() -> None:
    """The other process. It prints last, since a game may print too."""
    setups = msgspec.json.decode(sys.stdin.buffer.read())
    playthroughs = [Playthrough(get_game(game), *setup) for game, *setup in setups]
    lines = []
    for played in playthroughs:
        played.play()
        lines.append(msgspec.json.encode([_told(moment) for moment in played.moments]))
    print(flush=True)
    sys.stdout.buffer.write(b"\n".join(lines))


def _told(moment: Moment) -> dict[str, object]:
    tables = [view.table for view in moment.views.values()]
    return {
        "state": moment.state,
        "events": moment.events,
        "legal_actions": moment.legal_actions,
        "tables": tables,
    }


@contextmanager
def _watching() -> Iterator[list[str]]:
    """Lists calls of the clock and of the global generator. Comparing two runs would miss a clock
    that is read in seconds or days."""
    calls: list[str] = []

    def on_call(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and (source := _outside_source(function)):
            while frame.f_back and frame.f_globals.get("__name__") == "random":
                frame = frame.f_back
            # A line in a log has a time, and changes no game.
            if frame.f_globals.get("__name__") != "logging":
                calls.append(f"{source} at {frame.f_code.co_filename}:{frame.f_lineno}")

    previous = sys.getprofile()
    sys.setprofile(on_call)
    try:
        yield calls
    finally:
        sys.setprofile(previous)


def _outside_source(function: Any) -> str | None:
    if function.__self__ is random.random.__self__:  # type: ignore[attr-defined]
        return "the module random"
    if function.__module__ == "time" or function.__qualname__ in _CLOCKS:
        return "the clock"
    return None
