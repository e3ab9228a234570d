"""Fuzzes the reading and repairing of bodies with atheris. It is no part of the test suite.

    pip install atheris
    python -m tests.fuzz.fuzz_bodies -max_total_time=600 -artifact_prefix=/tmp/

Whatever the bytes, a route answers or raises one of Iudex's errors with a short, printable
sentence, and a state that it gives out is valid and already clean.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

import atheris
import msgspec

with atheris.instrument_imports(include=["iudex"]):
    from iudex.api import problems
    from iudex.api.openapi.examples import Examples
    from iudex.api.operations import OPERATIONS, Referee
    from iudex.api.requests import BodyReader
    from iudex.core.errors import MOST_FAULTS, IudexError
    from iudex.games import GAMES
    from iudex.reading import json_text, states
    from iudex.server.bot_queue import BotQueue

from tests.support.damage import Vandal
from tests.support.games import midgame, record


class NoSnapshots:
    def save(self, state):
        return {}

    def load(self, rules, snapshot):
        raise problems.UnknownSnapshot("None is kept here.")


# An input's first byte picks the route, and the rest is the body.
ROUTES = [
    (Referee(rules, NoSnapshots(), BotQueue()), operation, BodyReader(rules, operation))
    for rules in GAMES.values()
    for operation in OPERATIONS
    # The bots would take all the time, and read nothing that the other routes do not.
    if operation.name != "autoplay"
]


def real_bodies(rules):
    """Some bodies for each route, by its name."""
    bodies = {name: [body] for name, body in Examples(rules).requests.items()}
    bodies["validate"] += [{"state": midgame(rules.id, 2, seed)} for seed in range(3)]
    whole = record(rules.id, 2)
    bodies["replay"].append(whole | {"actions": whole["actions"][:40]})
    options = msgspec.to_builtins(rules.fill_options(2, rules.shapes.options()))
    deal = {name: [] for name in rules.shapes.deal.__struct_fields__}
    bodies["new"].append({"players": 2, "seed": 7, "options": options, "deal": deal})
    return bodies


BODIES = {rules.id: real_bodies(rules) for rules in GAMES.values()}
VANDALS = [Vandal(BODIES[referee.rules.id][operation.name]) for referee, operation, _ in ROUTES]


def mutate(data, most, seed):
    """Changed bytes seldom leave JSON whole, so half the changes are made to the document."""
    chance = random.Random(seed)
    try:
        if data and chance.random() < 0.5:
            body = VANDALS[data[0] % len(ROUTES)].harmed(json.loads(data[1:]), chance)
            encoding = chance.choice(["utf-8"] * 8 + ["utf-8-sig", "utf-16"])
            return (data[:1] + json.dumps(body).encode(encoding))[:most]
    except (ValueError, RecursionError):
        pass
    return atheris.Mutate(data, most)


def answer(data):
    referee, operation, reader = ROUTES[data[0] % len(ROUTES) if data else 0]
    try:
        reply = operation.run(referee, reader.read(json_text.as_utf8(data[1:])))
    except IudexError as error:
        problem = json.loads(msgspec.json.encode(problems.document_of(error)))
        faults = problem.get("errors", [])
        assert len(faults) <= MOST_FAULTS
        for told in problem, *faults:
            assert told["detail"].isprintable()
            assert len(told["detail"]) < 2000
        return
    msgspec.json.encode(reply)
    if isinstance(reply, dict) and "state" in reply:
        sent = msgspec.json.encode(reply["state"])
        assert msgspec.json.encode(states.read_state(referee.rules, sent)) == sent


def main():
    with tempfile.TemporaryDirectory() as corpus:
        for route, vandal in enumerate(VANDALS):
            for index, body in enumerate(vandal.documents):
                data = bytes([route]) + json.dumps(body).encode()
                Path(corpus, f"{route}-{index}").write_bytes(data)
        atheris.Setup([*sys.argv, "-max_len=16000", corpus], answer, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
