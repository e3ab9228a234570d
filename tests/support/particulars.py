"""What the suite for every game cannot know about one game, written from its rules.

A game needs no entry to pass that suite. With one, it is played under more options and deals, its
shorthands are checked, and the suite knows its secrets without taking its table's word for them.
"""

from collections.abc import Callable
from typing import NamedTuple


class Hiding(NamedTuple):
    """A list of hidden pieces in a state's JSON."""

    pieces: list
    # Pieces could be in any list of the same pool, for all that the other seats know.
    pool: object
    owner: int | None = None
    # How many at its top are face up.
    shown: int = 0


class Particulars(NamedTuple):
    # Options for further games besides one with the defaults, for a number of players.
    options: Callable = lambda players: [{}, {}]
    # Options that suit any number of players from two to three, for tests that damage them.
    odd_options: tuple = ({},)
    # A deal that fixes the top of every pile, from a first state's JSON.
    deal: Callable = lambda state: {}
    # A deal with the empty parts that JSON libraries change.
    hollow_deal: Callable = dict
    hidings: Callable | None = None
    # One action that stands for this run of actions, or None.
    shorthand: Callable | None = None
    # Patterns for the paths, without indexes, of a state's lists whose order has a meaning.
    ordered: tuple = ()


def _trajan_hidings(state):
    yield Hiding(state["deck"], "cards")
    for seat, player in enumerate(state["seats"]):
        yield Hiding(player["hand"], "cards", owner=seat)
    for pile in ("forum_pile", "extra_pile", "demand_pile", "bonus_pile"):
        yield Hiding(state[pile], pile)
    for stack, tiles in state["trajan_stacks"].items():
        yield Hiding(tiles, ("stack", stack), shown=1)


def _trajan_deal(state):
    piles = {"cards": "deck", "demands": "demand_pile"}
    piles |= {name: f"{name}_pile" for name in ("forum", "extra", "bonus")}
    tiles = [site["tile"] for site in state["sites"][0] if site["tile"]]
    deal = {name: state[pile][:3] for name, pile in piles.items()}
    return deal | {"construction": tiles, "trajan": state["trajan_stacks"]}


def _trajan_shorthand(actions, events):
    first, *rest = actions
    if first["type"] == "sow" and all(action["type"] == "drop" for action in rest):
        order = [event["colour"] for event in events if event["type"] == "marker_dropped"]
        if len(order) == len(events[1]["colours"]):
            return first | {"order": order}
    return None


def _romans_hidings(state):
    yield Hiding(state["fort_pile"], "forts")
    for seat, clan in enumerate(state["clans"]):
        yield Hiding(clan["hand"], seat, owner=seat)
        yield Hiding(clan["face_down"], seat, owner=seat)
        yield Hiding(clan["undrawn"], seat)
        for later, deck in enumerate(clan["later_decks"]):
            yield Hiding(deck, (seat, later))


def _romans_deal(state):
    clans = [[clan["hand"][:4], clan["undrawn"]] for clan in state["clans"][:2]]
    return {"forts": state["fort_pile"][:3], "clans": clans}


def _romans_shorthand(actions, events):
    placings = all(a["type"] == "place" and a["seat"] == actions[0]["seat"] for a in actions)
    if placings and not any(event["type"] == "round_started" for event in events):
        return actions[0] | {"cards": [action["cards"][0] for action in actions]}
    return None


PARTICULARS = {
    "trajan": Particulars(
        options=lambda players: [
            {"lap_length": 6, "quick_setup": True},
            *([{"lap_length": 40}] if players == 2 else []),
        ],
        odd_options=(
            {"lap_length": 6, "quick_setup": False}, {"lap_length": 7, "quick_setup": True},
        ),
        deal=_trajan_deal,
        hollow_deal=lambda: {"trajan": {}, "cards": []},
        hidings=_trajan_hidings,
        shorthand=_trajan_shorthand,
        ordered=(
            "/seats", "/pending", "/sites", "/senate", "/deck", "/*_pile",
            "/discards/*", "/trajan_stacks/*",
        ),
    ),
    "romans-go-home": Particulars(
        options=lambda players: [
            {"wall_order": "lowest_positive", "powers": "revealed"},
            {"neutrals": 4 - players},
            {"neutrals": 4 - players, "powers": "revealed", "forts": [-99, -1, 0, 2, 2, 99] * 3},
        ],
        odd_options=(
            {"neutrals": 1, "powers": "revealed", "forts": list(range(-6, 12))},
            {"neutrals": 0, "wall_order": "lowest_positive"},
        ),
        deal=_romans_deal,
        hollow_deal=lambda: {"clans": [[], [[], ["axe"]]]},
        hidings=_romans_hidings,
        shorthand=_romans_shorthand,
        ordered=("/clans", "/fort_pile", "/clans/face_down", "/clans/later_decks"),
    ),
}  # fmt: skip


def particulars_of(game_id):
    return PARTICULARS.get(game_id, Particulars())


def always_hides_much(game_id):
    """Whether two samples are sure to differ. With a few dice, or no secrets, they may not."""
    return particulars_of(game_id).hidings is not None
