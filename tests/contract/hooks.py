"""Hooks for schemathesis: real positions for its requests, and the forms that Iudex tolerates."""

import json
import re
import zlib
from functools import cache

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData

import iudex
from tests.contract.forms import fits
from tests.support.contract import contract
from tests.support.games import plain, positions

BEYOND_A_SCHEMA = re.compile("There is no language|This is no packed state|no control character")


@cache
def real_requests(game_id):
    """A state, its view and a legal action at each decision that a game asks in its second half.

    With four players, since a seat that the schema allows but a game lacks is a 400.
    """
    game, states = iudex.get_game(game_id), positions(game_id, 4)
    asked = {state.pending[0].decision: state for state in states[len(states) // 2 : -1]}
    return [
        plain({"state": state, "view": game.view(state, 0), "action": game.legal_actions(state)[0]})
        | {"packed": game.pack(state)}
        for state in asked.values()
    ]


@schemathesis.hook
def map_case(context, case):
    """A generated state is all but never possible, so most that are well formed give way."""
    if isinstance(case.body, dict):
        number = zlib.crc32(json.dumps(case.body, default=str).encode())
        requests = real_requests(case.path.split("/")[3])
        real = requests[number % len(requests)]
        for name in [[], ["state", "packed", "view"], *2 * [list(real)]][number // 100 % 4]:
            if name in case.body and fits(f"{schema_of(case)}/properties/{name}", case.body[name]):
                case.body = case.body | {name: real[name]}
        if case.path.endswith("/playouts") and fits(schema_of(case), case.body):
            # Another seat's action is a 400.
            seat = {"seat": case.body["view"]["seat"]}
            own = [action | seat for action in case.body.get("actions") or ()]
            case.body = case.body | {"actions": own}
    return case


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """The two narrowed checks. openapi.yaml describes the clean forms, but the service must also
    accept what JSON libraries make of them. And it refuses a few texts for what they say.
    """
    if isinstance(failure, RejectedPositiveData):
        violations = json.loads(response.content).get("errors")
        return not (
            violations
            and all(BEYOND_A_SCHEMA.search(violation["detail"]) for violation in violations)
        )
    return not (
        isinstance(failure, AcceptedNegativeData)
        and case.method == "POST"
        and fits(schema_of(case), case.body, tolerant=True)
    )


def schema_of(case):
    request = contract()["paths"][case.path]["post"]["requestBody"]
    return request["content"]["application/json"]["schema"]["$ref"]
