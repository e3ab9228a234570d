"""Requests that look ahead: ordinary lines for `compare`, and the costliest ones for `limits`."""

import random
from collections.abc import Iterator
from itertools import islice, permutations
from typing import Any

import iudex
from iudex.api.routes.lookahead import LINE_PARTS
from iudex.bots.sampling import MAX_SAMPLES
from iudex.games.trajan import components as c
from iudex.parsing.actions import MAX_BATCH_LENGTH
from iudex.parsing.lookahead import MAX_LINES
from tests.support.games import plain, positions

TRAJAN, ROMANS = iudex.get_game("trajan"), iudex.get_game("romans-go-home")
ALL_PARTS = {"describe": True, "include": LINE_PARTS}
ANY_NUMBER = 10**9


def nearest_lines(game: iudex.Game, state: Any, count: int) -> list[Any]:
    """The shortest lines from a state, as a search by breadth would ask for them."""
    reached = [((), state)]
    for line, before in reached:
        for action in game.legal_actions(before):
            reached.append(((*line, action), game.apply(before, action)[0]))
        if len(reached) > count:
            break
    return plain([{"actions": line} for line, _ in reached[1 : count + 1]])


def solo_games() -> dict[str, Any]:
    """Lines that all differ, where one action sets off the six battles of a round."""
    start, chance, lines = ROMANS.new(1, "ostia", {"neutrals": 3}), random.Random(0), []
    for _ in range(MAX_LINES):
        state, actions = start, []
        while (legal := ROMANS.legal_actions(state)) and len(
            actions
        ) < MAX_BATCH_LENGTH // MAX_LINES:
            action = legal[-1]
            if action.type == "place":
                action = plain(action) | {"cards": chance.sample(state.clans[0].hand, 6)}
            actions.append(action)
            state, _ = ROMANS.apply(state, action)
        lines.append({"actions": actions})
    return {"state": start, "lines": lines}


def ways_to_the_seaport() -> dict[str, Any]:
    """Lines that all differ, and all end where the largest hand has thousands of legal actions."""
    seat = {"hand": c.ALL_CARDS, "forum_tiles": ["wild_commodity"] * 3, "slots": []}
    state = TRAJAN.compose(4, {"seats": [seat | {"trays": {"seaport": c.COLOURS}}]}, "ostia")
    sow = {"type": "sow", "seat": 0, "tray": "seaport"}
    orders = islice(permutations(c.COLOURS), 100)
    return {"state": state, "lines": [{"actions": [sow | {"order": order}]} for order in orders]}


def costliest(largest_hand: Any) -> Iterator[tuple[str, str, Any]]:
    solo = solo_games()
    for count in MAX_LINES // 10, MAX_LINES:
        body = solo | {"lines": solo["lines"][:count]}
        yield f"expand of {count:,} solo games", "romans-go-home/expand", body
    yield "the same, with all parts and text", "romans-go-home/expand", solo | ALL_PARTS
    place = {"seat": 0, "type": "place", "cards": ["druid"] * 18}
    body = solo | {"lines": [{"actions": [place] * (MAX_BATCH_LENGTH // MAX_LINES)}] * MAX_LINES}
    yield f"expand of {MAX_BATCH_LENGTH:,} of the longest actions", "romans-go-home/expand", body
    hand = {"state": largest_hand}
    yield "expand of 60 cards at the seaport", "trajan/expand", hand
    yield "the same, packed", "trajan/expand", hand | {"include": ["packed"]}
    yield "the same, with text", "trajan/expand", hand | {"describe": True}
    yield "the same, with all parts and text", "trajan/expand", hand | ALL_PARTS
    body = ways_to_the_seaport() | {"include": ["legal_actions"]}
    yield "expand of 100 ways to that seaport, with legal actions", "trajan/expand", body

    opening = TRAJAN.new(4, "ostia", {"quick_setup": True, "lap_length": 40})
    asked = {"view": TRAJAN.view(opening, 0), "seed": "ostia"}
    known = [{"seat": seat, "hand": player.hand} for seat, player in enumerate(opening.seats)]
    for count in MAX_SAMPLES // 10, MAX_SAMPLES:
        body = asked | {"count": count, "known": known}
        yield f"{count} samples with known hands", "trajan/sample", body

    for level in "random", "greedy", "search":
        label = f"{level} playouts of the opening sowings, with the longest laps"
        yield label, "trajan/playouts", asked | {"level": level}
    body = asked | {"view": TRAJAN.view(TRAJAN.load(largest_hand), 0)}
    yield "playouts of 60 cards at the seaport", "trajan/playouts", body
    last = positions("trajan", 4)[-2]
    view = TRAJAN.view(last, TRAJAN.status(last).to_act[0].seat)
    for words, count in ("30", 30), ("300", 300), ("all possible", ANY_NUMBER):
        body = asked | {"view": view, "count": count}
        yield f"{words} playouts of a game's last action", "trajan/playouts", body
