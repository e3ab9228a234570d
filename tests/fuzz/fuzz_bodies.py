"""Fuzzes inflating, unpacking and reading bodies with atheris. It is no part of the test suite.

    pip install atheris
    python -m tests.fuzz.fuzz_bodies -max_total_time=600 -artifact_prefix=/tmp/

Whatever the bytes, a route answers or refuses with a short, printable sentence, and a state that
it gives out is valid and already clean.
"""

import base64
import gzip
import json
import random
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["iudex"]):
    import iudex
    from iudex.core.errors import MAX_VIOLATIONS
    from tests.support.client import Client

from tests.support.damage import Vandal
from tests.support.games import midgame, plain, record
from tests.support.lookahead import lookahead_requests

HOME = tempfile.TemporaryDirectory()
HTTP = Client(Path(HOME.name), IUDEX_MATCHES="off").app.test_client()


def real_bodies(game):
    """Some bodies for each route that reads something of its own."""
    states = [midgame(game.id, 2, seed) for seed in range(3)]
    loaded, whole = game.load(states[0]), record(game.id, 2)
    action = plain(game.legal_actions(loaded)[0])
    deal = {name: [] for name in game.rules.shapes.deal.__struct_fields__}
    return {
        "new": [plain(game.start(2, 7)[0]) | {"deal": deal}],
        "replay": [whole | {"actions": whole["actions"][:40]}],
        "apply": [{"state": states[0], "action": action, "describe": True}],
        "validate": [{"state": state, "include": ["state"]} for state in states],
        "score": [{"packed": game.pack(loaded), "include": ["state"]}],
    } | {route: [body] for route, body in lookahead_requests(game.id)}


# An input's first byte picks the route, its second the wrapping, and the rest is the content.
ROUTES = [
    (game, route, Vandal(bodies))
    for game in map(iudex.get_game, iudex.game_ids())
    for route, bodies in real_bodies(game).items()
]
PLAIN, GZIP, DEFLATE, PACKED = range(4)


def seeds(vandal):
    for body in vandal.documents:
        text = json.dumps(body).encode()
        yield from ((PLAIN, text), (GZIP, gzip.compress(text)), (DEFLATE, zlib.compress(text)))
        if "state" in body:
            yield PACKED, zlib.compress(json.dumps(body["state"]).encode(), wbits=-15)


def mutate(data, most, seed):
    """Changed bytes seldom leave JSON whole, so half the changes are made to the document."""
    chance = random.Random(seed)
    try:
        if len(data) > 2 and chance.random() < 0.5:
            body = ROUTES[data[0] % len(ROUTES)][2].harmed(json.loads(data[2:]), chance)
            encoding = chance.choice(["utf-8"] * 8 + ["utf-8-sig", "utf-16"])
            return (data[:2] + json.dumps(body).encode(encoding))[:most]
    except (ValueError, RecursionError):
        pass
    return atheris.Mutate(data, most)


def answer(data):
    if len(data) < 2:
        return
    (game, route, _), wrapping, body = ROUTES[data[0] % len(ROUTES)], data[1] % 4, data[2:]
    if wrapping == PACKED:
        # Under a true checksum, or nothing would reach the inflater.
        signed = f"iudex1.{game.id}.{base64.urlsafe_b64encode(body).decode().rstrip('=')}."
        packed = f"{signed}{zlib.crc32(signed.encode()):08x}"
        route, body = "validate", json.dumps({"packed": packed, "include": ["state"]})
    label = {GZIP: "gzip", DEFLATE: "deflate"}.get(wrapping, "identity")
    path = f"/v1/games/{game.id}/{route}"
    response = HTTP.post(path, data=body, headers={"Content-Encoding": label})
    reply = response.json
    assert response.status_code < 500
    if response.status_code >= 400:
        violations = reply.get("errors", [])
        assert len(violations) <= MAX_VIOLATIONS
        for told in reply, *violations:
            assert told["detail"].isprintable()
            assert len(told["detail"]) < 2000
    elif "state" in reply:
        assert plain(game.load(reply["state"])) == reply["state"]


def main():
    with tempfile.TemporaryDirectory() as corpus:
        for route, (_, _, vandal) in enumerate(ROUTES):
            for index, (wrapping, content) in enumerate(seeds(vandal)):
                Path(corpus, f"{route}-{index}").write_bytes(bytes([route, wrapping]) + content)
        atheris.Setup([*sys.argv, "-max_len=16000", corpus], answer, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
