"""Where the time of an `apply` goes: each stage by itself, in process, in microseconds."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from iudex.api.operations import AFTER_ACTING, OPERATIONS
from iudex.api.replies import Outcome, parts
from iudex.api.requests import BodyReader
from iudex.core import play
from iudex.games import GAMES

_PASSES = 9


def stage_times(game_id: str, bodies: Sequence[object]) -> dict[str, float]:
    rules = GAMES[game_id]
    reader = BodyReader(rules, next(each for each in OPERATIONS if each.name == "apply"))
    texts = [msgspec.json.encode(body) for body in bodies]
    requests = list(map(reader.read, texts))

    def apply(request: dict[str, Any]) -> Outcome:
        return Outcome(*play.apply(rules, request["state"], [request["action"]]))

    def reply(outcome: Outcome) -> object:
        return parts(rules, {}, outcome, AFTER_ACTING)

    outcomes = list(map(apply, requests))
    return {
        "decode the state, check the request": _time(reader.read, texts),
        "sort the state": _time(lambda request: rules.tidy(request["state"]), requests),
        "check the invariants": _time(lambda request: [*rules.faults(request["state"])], requests),
        "apply the action": _time(apply, requests),
        "make the parts": _time(reply, outcomes),
        "encode the reply": _time(msgspec.json.encode, list(map(reply, outcomes))),
    }


def _time(stage: Callable[[Any], object], inputs: Sequence[object]) -> float:
    def one_pass() -> float:
        started = time.perf_counter()
        for each in inputs:
            stage(each)
        return time.perf_counter() - started

    return min(one_pass() for _ in range(_PASSES)) / len(inputs) * 1e6
