"""The reply of `expand`, written line by line, so that its size and its cost stay in hand."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from iudex.api import errors, replies
from iudex.api.extensions import think
from iudex.api.replies import Outcome
from iudex.api.validation import Body
from iudex.bots.expanding import Expansion
from iudex.core.errors import TooLarge
from iudex.core.model.actions import Action
from iudex.core.model.events import Event
from iudex.referee import Game

DEFAULT_PARTS = ("status", "projected_scores")
MAX_REPLY_BYTES = 16 * 2**20
# Texts are slow to make for their size, and the largest reply of them would take many seconds. So
# work is counted, where repeating a text is one step. Without texts no request reaches the bound.
MAX_STEPS = 100_000
NEW_TEXT_STEPS = 26
PACKING_STEPS = 15
# Most requests are done within this much processor time, and so never wait behind a bot.
SECONDS_ON_THE_LOOP = 0.05

_START, _END = b'{"results":[', b"]}"


def reply(game: Game, options: Body, expansions: Iterable[Expansion]) -> bytes:
    pieces = _Writer(game, options).pieces(expansions)
    written: list[bytes] = []
    deadline = time.thread_time() + SECONDS_ON_THE_LOOP
    for piece in pieces:
        written.append(piece)
        if time.thread_time() > deadline:
            written += think(lambda: list(pieces))
    return b"".join(written)


class _Writer:
    """Writes one reply. Lines share much, so it makes no result or text twice."""

    def __init__(self, game: Game, options: Body) -> None:
        self._game, self._options = game, options
        self._without_text = options | {"describe": False}
        self._results: dict[tuple[Action, ...], bytes] = {}
        self._described: dict[tuple[type, bytes], msgspec.Raw] = {}
        self._lines = self._steps = 0

    def pieces(self, expansions: Iterable[Expansion]) -> Iterator[bytes]:
        yield _START
        size = len(_START + _END)
        for expansion in expansions:
            if (result := self._results.get(expansion.actions)) is None:
                result = self._results[expansion.actions] = self._result(expansion)
            piece = b"," + result if self._lines else result
            size += len(piece)
            if size > MAX_REPLY_BYTES:
                raise self._too_large(f"The reply would be over {MAX_REPLY_BYTES >> 20} MiB")
            self._lines += 1
            yield piece
        yield _END

    def _result(self, expansion: Expansion) -> bytes:
        game, options = self._game, self._options
        parts: dict[str, Any] = {"actions": expansion.actions}
        if refusal := expansion.problem:
            parts["problem"] = errors.problem_of(refusal, game, options)
        else:
            outcome = Outcome(expansion.state, expansion.events)
            wanted = options.get("include") or DEFAULT_PARTS
            parts |= replies.parts(game, self._without_text, outcome, wanted)
        if "packed" in parts:
            self._spend(PACKING_STEPS)
        if options.get("describe"):
            for name in parts.keys() & {"actions", "legal_actions", "events"}:
                parts[name] = [self._with_text(item) for item in parts[name]]
        return msgspec.json.encode(parts)

    def _with_text(self, item: Action | Event) -> msgspec.Raw:
        key = type(item), msgspec.json.encode(item)
        if key in self._described:
            self._spend(1)
        else:
            self._spend(NEW_TEXT_STEPS)
            (described,) = replies.described(self._game, self._options, [item])
            self._described[key] = msgspec.Raw(msgspec.json.encode(described))
        return self._described[key]

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise self._too_large("So many texts are too much work")

    def _too_large(self, cause: str) -> TooLarge:
        return TooLarge(f"{cause}; send at most {self._lines} of these lines, or ask for less.")
