"""Plays a whole game over HTTP with the standard library, then replays its record."""

import argparse
import json
import os
import random
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

API_URL = os.environ.get("API_URL", "http://127.0.0.1:8000")


def post(game: str, route: str, **body: Any) -> Any:
    url, headers = f"{API_URL}/v1/games/{game}/{route}", {"Content-Type": "application/json"}
    with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30) as response:
        return json.load(response)


def play(game: str, players: int, seed: str | None) -> None:
    reply = post(game, "new", players=players, seed=seed)
    setup, actions = reply["setup"], []
    print(f"Seed: {setup['seed']}")

    chance = random.Random(setup["seed"])
    while not reply["status"]["finished"]:
        actions.append(chance.choice(reply["legal_actions"]))
        reply = post(game, "apply", state=reply["state"], action=actions[-1])

    # The setup and the actions are the game's record. With fewer actions, this is an undo.
    replayed = post(game, "replay", **setup, actions=actions, include=["scores"])
    for score in replayed["scores"]:
        print(f"Seat {score['seat']}: {score['points']} points, rank {score['rank']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="trajan or romans-go-home")
    parser.add_argument("players", type=int)
    parser.add_argument("seed", nargs="?")
    try:
        play(**vars(parser.parse_args()))
    except HTTPError as problem:
        sys.exit(json.load(problem)["detail"])
    except URLError as error:
        sys.exit(f"No service answers at {API_URL}: {error.reason}")
