"""A round-robin league of people and a bot: python examples/league.py [URL] [SECONDS_A_MOVE]

The script stands in for the people too. Bo resigns against Ann, and Cy never makes a move.
"""

import json
import secrets
import sys
import time
from http.client import HTTPException
from itertools import combinations
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVICE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
SECONDS = int(sys.argv[2]) if len(sys.argv) > 2 else 10
GAME = "romans-go-home"
MATCHES = f"/v1/games/{GAME}/matches"
TOKENS = {name: secrets.token_urlsafe(16) for name in ("Ann", "Bo", "Cy")}
POINTS = dict.fromkeys([*TOKENS, "greedy"], 0.0)


def call(path, body=None, name=None):
    """Repeats the request until it is answered, so the service may restart meanwhile."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {TOKENS[name]}"} if name else {}
    while True:
        try:
            return json.load(urlopen(Request(SERVICE + path, data, headers), timeout=40))
        except HTTPError as refusal:
            if refusal.code < 500 and refusal.code != 429:
                return json.load(refusal)
        except (OSError, HTTPException):
            pass
        time.sleep(1)


def play(match, name, rival):
    seen = call(f"{MATCHES}/{match}", name=name)
    if (name, rival) == ("Bo", "Ann"):
        call(f"{MATCHES}/{match}/resign", {}, name)
    elif name != "Cy" and (actions := seen["view"]["legal_actions"]):
        call(f"{MATCHES}/{match}/act", {"step": seen["step"], "action": actions[0]}, name)


def winners(seen, pair):
    """None while it is open. Whoever let a bot take their seat has lost, however well it plays."""
    present = [
        seat["seat"]
        for seat, name in zip(seen["seats"], pair, strict=True)
        if name not in TOKENS or (seat["player"] == "person" and not seat["bot_actions"])
    ]
    return present if len(present) < len(pair) else seen["result"] and seen["result"]["winners"]


pairs, versions = {}, {}
for pair in combinations(POINTS, 2):
    seats = ["person" if name in TOKENS else name for name in pair]
    body = {"seats": seats, "title": " v ".join(pair), "move_seconds": SECONDS}
    match = call(MATCHES, body)["match"]
    for seat, name in enumerate(pair):
        if name in TOKENS:
            call(f"{MATCHES}/{match}/join", {"name": name, "seat": seat}, name)
    pairs[match], versions[match] = pair, 0
    print(f"{body['title']}: {SERVICE}/#match={GAME}/{match}", flush=True)

while versions:
    entries = [{"game": GAME, "match": match, "after": after} for match, after in versions.items()]
    for seen in call("/v1/matches/poll", {"matches": entries, "wait": 25})["matches"]:
        match, pair = seen["match"], pairs[seen["match"]]
        versions[match] = seen["version"]
        if (won := winners(seen, pair)) is not None:
            del versions[match]
            for seat in won:
                POINTS[pair[seat]] += 1 / len(won)
            continue
        for seat in seen["to_act"]:
            if pair[seat] in TOKENS:
                play(match, pair[seat], pair[1 - seat])

for name in sorted(POINTS, key=POINTS.get, reverse=True):
    print(f"{name:8}{POINTS[name]:g}")
