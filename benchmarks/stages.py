"""Where the time of an `apply` goes: each stage by itself, in process, in microseconds."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from flask import Flask

import iudex
from iudex.api.replies import AFTER_ACTING, Outcome, parts
from iudex.api.routes import register_api
from iudex.api.routes.referee import ApplyRequest
from iudex.api.validation import Body

_PASSES = 9


def stage_times(game_id: str, bodies: Sequence[object]) -> dict[str, float]:
    game, app = iudex.get_game(game_id), Flask(__name__)
    register_api(app, [game])
    with app.test_request_context(f"/v1/games/{game_id}/apply", method="POST"):
        return _stage_times(game, bodies)


def _stage_times(game: iudex.Game, bodies: Sequence[object]) -> dict[str, float]:
    rules, schema = game.rules, ApplyRequest()
    texts = [msgspec.json.encode(body) for body in bodies]
    requests = list(map(schema.read_json, texts))

    def apply(request: Body) -> Outcome:
        return Outcome(*game.apply(request["state"], request["action"]))

    def reply(outcome: Outcome) -> object:
        return parts(game, requests[0], outcome, ("state", *AFTER_ACTING))

    outcomes = list(map(apply, requests))
    sorting = _time(lambda request: rules.normalize(request["state"]), requests)
    checking = _time(lambda request: [*rules.violations(request["state"])], requests)
    return {
        "decode the state, check the request": _time(schema.read_json, texts) - sorting - checking,
        "sort the state": sorting,
        "check the invariants": checking,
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
