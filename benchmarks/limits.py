"""The costliest requests that we know: CPU time and peak memory of each, through the application.

Run it with `python -m benchmarks.limits`.
"""

import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import Any

import iudex
from benchmarks import lookahead
from iudex.api.app import create_app
from iudex.api.body import MAX_BODY_BYTES
from iudex.api.replies import PARTS
from iudex.games.trajan import components as c
from iudex.parsing.actions import MAX_BATCH_LENGTH
from iudex.settings import read_settings
from tests.support.games import plain

TRAJAN = iudex.get_game("trajan")
EVERYTHING = {"describe": True, "hints": True, "include": [p for p in PARTS if p != "setup"]}
SLOW_GAME = {"players": 4, "seed": "ostia", "options": {"lap_length": 40}}
WILDCARDS = ["wild_commodity"] * 3
ROUNDS = 3

# A label, the route under /v1/games/, and the body.
Case = tuple[str, str, Any]


def long_game() -> list[Any]:
    """Four players with the longest laps, who sow their smallest trays and never skip."""
    state, actions = TRAJAN.new(**SLOW_GAME), []
    while legal := TRAJAN.legal_actions(state):
        action = legal[0]
        if action.type == "sow":
            action = min(legal, key=lambda sow: len(state.seats[sow.seat].trays[sow.tray]))
        actions.append(action)
        state, _ = TRAJAN.apply(state, action)
    return plain(actions)


def largest_hand() -> Any:
    """A seat at the seaport with all the cards and all the wildcards."""
    seat = {"hand": c.ALL_CARDS, "forum_tiles": WILDCARDS, "trays": {"construction": ["blue"]}}
    state = TRAJAN.compose(4, {"seats": [seat | {"slots": []}]}, "ostia")
    return plain(TRAJAN.apply(state, {"seat": 0, "type": "sow", "tray": "construction"})[0])


def filled(start: str, item: str, end: str) -> bytes:
    """A body of the largest size, with as many items as fit. `#` in one stands for its number."""
    items, room = [], MAX_BODY_BYTES - len(start + end)
    for number in count():
        items.append(item.replace("#", str(number)))
        if (room := room - len(items[-1]) - 1) < 0:
            return f"{start}{','.join(items[:-1])}{end}".encode()
    raise AssertionError


def questions() -> Iterator[Case]:
    """The fullest tally, battle and composed position, and the longest lists that are refused."""
    seats = [
        {
            "construction": list(c.FREE_ACTION),
            "display": c.ALL_CARDS[seat::4],
            "forum_tiles": c.ALL_FORUM_TILES[seat::4],
            "bonus_tiles": [{"tile": tile, "side": "grey"} for tile in c.ALL_BONUS_TILES[seat::4]],
        }
        for seat in range(4)
    ]
    yield "a tally of the whole box, with text", "trajan/tally", {"seats": seats, "describe": True}
    rival = {"older": ["druid", "sword", "axe", "archer", "collector"], "fresh": "rider"}
    body = {"clans": [rival | {"fresh": "queen"}, rival, rival, rival], "describe": True}
    yield "a battle with 19 outcomes, with text", "romans-go-home/battle", body

    given = {"seats": [{"hand": c.ALL_CARDS, "trays": {"forum": c.ALL_MARKERS}}]}
    body = {"players": 4, "seed": "ostia", "given": given} | EVERYTHING
    yield "a composed position, with views, text and hints", "trajan/compose", body
    boxes = {
        "hand": c.ALL_CARDS,
        "display": c.ALL_CARDS,
        "forum_tiles": c.ALL_FORUM_TILES,
        "kept_tiles": c.ALL_TRAJAN_TILES,
        "slots": [{"tray": "forum", "tile": tile} for tile in c.ALL_TRAJAN_TILES],
        "bonus_tiles": [{"tile": tile, "side": "grey"} for tile in c.ALL_BONUS_TILES],
    }
    seat = {name: list(islice(cycle(box), 200)) for name, box in boxes.items()}
    yield (
        "4,800 pieces to compose",
        "trajan/compose",
        {"players": 4, "given": {"seats": [seat] * 4}},
    )


def cases() -> Iterator[Case]:
    game = long_game()
    for actions in game[: len(game) // 10], game:
        label = f"replay of {len(actions):,} actions, with views, text and hints"
        yield label, "trajan/replay", SLOW_GAME | EVERYTHING | {"actions": actions}
    place = {"seat": 0, "type": "place", "cards": ["druid"] * 18}
    for size in MAX_BATCH_LENGTH // 10, MAX_BATCH_LENGTH, MAX_BATCH_LENGTH + 1:
        body = {"players": 2, "seed": "ostia", "actions": [place] * size}
        yield f"batch of {size:,} of the longest actions", "romans-go-home/replay", body

    hand = {"state": largest_hand()}
    yield "60 cards at the seaport", "trajan/legal-actions", hand
    yield "the same, with views, text and hints", "trajan/legal-actions", hand | EVERYTHING
    yield (
        "the same, for the search bot",
        "trajan/autoplay",
        hand | {"seats": [0], "level": "search"},
    )
    for level in "random", "greedy", "search":
        body = {"state": plain(TRAJAN.new(**SLOW_GAME)), "seats": [0, 1, 2, 3], "level": level}
        label = f"{level} bots in all seats, with views, text and hints"
        yield label, "trajan/autoplay", body | {"seed": "ostia"} | EVERYTHING

    yield from questions()
    yield from lookahead.costliest(hand["state"])

    romans = plain(iudex.get_game("romans-go-home").new(4, "ostia"))
    for clan in romans["clans"]:
        clan["later_decks"] = [["axe"] * 200] * 200
    yield (
        "a state of 160,000 cards, to repair",
        "romans-go-home/validate",
        {"state": romans | {"round": 1.0}},
    )
    wrong = {"seat": 0, "type": "place", "cards": ["drood"] * 18}
    body = {"players": 2, "seed": "ostia", "actions": [wrong] * MAX_BATCH_LENGTH}
    yield "90,000 wrong ids in a batch", "romans-go-home/replay", body
    for label, start, item, end in (
        ("wrong ids in a deal", '{"players":2,"deal":{"cards":[', '"x#"', "]}}"),
        ("unknown keys", "{", '"k#":0', "}"),
        ("nested lists", '{"seed":[', "[" * 500 + "]" * 500, "]}"),
        ("nested objects", '{"seed":[', '{"":' * 500 + "0" + "}" * 500, "]}"),
        ("huge numbers", '{"seed":[', "9" * 4000, "]}"),
        ("escapes, and no end", '{"seed":"', "\\n" * 500, ""),
    ):
        yield f"a megabyte of {label}", "trajan/new", filled(start, item, end)
    yield "a megabyte of opening brackets", "trajan/new", b"[" * MAX_BODY_BYTES
    yield "a body of 16 MiB", "trajan/new", b" " * (16 * MAX_BODY_BYTES)


def main() -> None:
    print("| Request | Status | CPU, ms | Peak memory, MB | Reply, kB |")
    print("| --- | --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(read_settings({"IUDEX_CACHE_DIR": folder}))
        client = app.test_client()
        for label, route, body in cases():
            data = body if isinstance(body, bytes) else iudex.to_json(body).encode()
            seconds = []
            for _ in range(ROUNDS):
                started = time.process_time()
                reply = client.post(f"/v1/games/{route}", data=data)
                seconds.append(time.process_time() - started)
            # Apart, since tracing slows the request down.
            tracemalloc.start()
            client.post(f"/v1/games/{route}", data=data)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(
                f"| {label} | {reply.status_code} | {sorted(seconds)[ROUNDS // 2] * 1000:,.0f} "
                f"| {peak / 1e6:.1f} | {len(reply.data) / 1000:,.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
