"""Every meeting of two fresh cards, which both readings settle alike."""

from itertools import combinations_with_replacement

import pytest

from tests.support.match import ids
from tests.support.romans import READINGS, battle

PICKS = "take_fort", {"position": 5}
KEEPS = "keep_axe", {}
DECLINES = "skip", {}


def seduces(card):
    return (0, "seduce"), ("seduce", {"target": 1, "card": card})


def druid(seat):
    return (seat, "choose_fort"), PICKS


def axe(seat, answer=KEEPS):
    return (seat, "keep_axe"), answer


def sword(seat):
    return (seat, "reorder"), DECLINES


def rider(seat, card):
    return (seat, "discard"), ("discard", {"card": card})


# Two clans, every question with its answer, the totals, who captures, and what stays face up.
CLASHES = [
    ("queen", "druid | queen", [], [1, 3], 1, ["queen", ""]),
    # A seduced card keeps its power.
    ("queen", "archer | druid", [seduces("druid"), druid(1)], [2, 5], 1, ["queen", "druid"]),
    ("queen", "sword", [seduces("sword"), sword(1)], [3, 0], 0, ["", "sword"]),
    ("queen", "archer | axe", [seduces("axe")], [4, 5], 1, ["queen", "axe"]),
    ("queen", "druid sword | archer", [seduces("archer")], [5, 5], 1, ["queen", "archer"]),
    ("queen", "axe | collector", [seduces("collector")], [6, 0], 0, ["", "axe collector"]),
    ("queen", "druid | rider", [seduces("rider")], [7, 2], 0, ["", "rider"]),
    ("queen", "chariot", [seduces("chariot")], [9, 0], 0, ["", "chariot"]),
    ("druid", "druid", [], [2, 2], None, ["druid", "druid"]),
    ("axe | druid", "sword", [druid(0), sword(1)], [6, 3], 0, ["", "sword"]),
    ("druid", "axe", [axe(1)], [2, 4], 1, ["druid", "axe"]),
    ("sword | druid", "archer", [], [5, 5], 1, ["druid sword", ""]),
    ("druid", "collector", [druid(0)], [2, 0], 0, ["", "collector"]),
    ("collector | druid", "rider", [druid(0)], [8, 7], 0, ["", ""]),
    ("druid", "chariot", [], [2, 9], 1, ["druid", ""]),
    ("sword", "sword", [sword(0), sword(1)], [3, 3], None, ["sword", "sword"]),
    ("sword", "axe", [axe(1), sword(0)], [3, 4], 1, ["sword", "axe"]),
    ("druid | sword", "archer", [sword(0)], [5, 5], 1, ["druid sword", ""]),
    # A sword acts even when it has just been discarded.
    ("sword", "collector", [sword(0)], [3, 0], 0, ["", "collector"]),
    (
        "chariot archer | sword", "druid axe | rider",
        [sword(0), rider(1, "druid")], [17, 13], 0, ["", "axe rider"],
    ),
    ("sword", "chariot", [sword(0)], [3, 9], 1, ["sword", ""]),
    ("axe", "axe", [], [4, 4], None, ["axe", "axe"]),
    ("queen | axe", "archer", [], [5, 5], 1, ["axe queen", ""]),
    ("axe", "collector", [axe(0, DECLINES)], [4, 0], 0, ["", "collector"]),
    ("archer | axe", "queen | rider", [axe(0)], [9, 8], 0, ["axe", "rider"]),
    ("collector | axe", "chariot", [axe(0)], [10, 9], 0, ["axe", "chariot"]),
    ("archer", "archer", [], [5, 5], None, ["archer", "archer"]),
    ("archer", "axe | collector", [], [5, 0], 0, ["", "axe collector"]),
    ("druid | archer", "rider", [], [7, 7], 0, ["", ""]),
    ("axe | archer", "chariot", [], [9, 9], 0, ["", "chariot"]),
    ("collector", "axe | collector", [], [0, 0], None, ["collector", "axe collector"]),
    ("collector", "rider", [], [0, 7], 1, ["collector", ""]),
    ("collector", "chariot", [], [0, 9], 1, ["collector", ""]),
    ("rider", "rider", [], [7, 7], None, ["", ""]),
    ("druid | rider", "chariot", [], [9, 9], None, ["rider", "chariot"]),
    ("chariot", "druid | chariot", [], [0, 2], 1, ["", ""]),
]  # fmt: skip
PAIRS = [(one.split()[-1], other.split()[-1]) for one, other, *_ in CLASHES]


@pytest.mark.parametrize("powers", READINGS)
@pytest.mark.parametrize(
    ("one", "other", "questions", "totals", "captor", "left"),
    CLASHES,
    ids=["-".join(pair) for pair in PAIRS],
)
def test_two_powers_meet(one, other, questions, totals, captor, left, powers):
    fight = battle(one, other, powers=powers)
    for question, (kind, fields) in questions:
        assert fight.asked[0] == question
        fight.do(kind, **fields)
    assert fight.asked == []
    assert (fight.totals, fight.captor, fight.left) == (totals, captor, left)


def test_every_pair_of_cards_meets_above():
    cards = ids("queen druid sword axe archer collector rider chariot")
    assert list(combinations_with_replacement(cards, 2)) == PAIRS
