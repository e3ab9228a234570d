"""What words cost: `python -m benchmarks.words`. It prints milliseconds of CPU."""

import random
import tempfile
import time
from collections.abc import Callable

import iudex
from iudex.api.app import create_app
from iudex.server.settings import read_settings

GAME = iudex.get_game("trajan")
ACTIONS = 1000
NAMES = ["Ann", "Bo", "Cy", "Di"]
RUNS = 5


def record(seed: int) -> dict[str, object]:
    """The start of a long random game for four."""
    options, chance = {"lap_length": 40}, random.Random(seed)
    state, actions = GAME.new(4, seed, options), []
    while len(actions) < ACTIONS and (legal := GAME.legal_actions(state)):
        actions.append(chance.choice(legal))
        state, _ = GAME.apply(state, actions[-1])
    return {"players": 4, "seed": seed, "options": options, "actions": actions}


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    work(*arguments)
    return (time.process_time() - started) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(read_settings({"IUDEX_CACHE_DIR": folder}), log=lambda line: None)

        def replay(body: dict[str, object]) -> None:
            data = iudex.to_json(body | {"include": ["views"]})
            assert app.test_client().post("/v1/games/trajan/replay", data=data).status_code == 200

        action = GAME.legal_actions(GAME.new(2))[0]
        print(f"The first sentence: {milliseconds(GAME.describe, action):.0f}")
        print(f"The first in another language: {milliseconds(GAME.describe, action, 'de'):.0f}")
        print(f"A replay of {ACTIONS} actions with five views, a new game each time:")
        for body in map(record, range(RUNS)):
            bare = milliseconds(replay, body)
            worded = milliseconds(
                replay, body | {"describe": True, "language": "de", "names": NAMES}
            )
            print(f"  {bare:.0f} bare, {worded:.0f} described, {worded / bare:.1f} times")


if __name__ == "__main__":
    main()
