"""Loading the three ships."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import iudex
from tests.support.match import ids
from tests.support.trajan import TRAJAN, end_of_quarter, position

LOADS = [
    ("identical", "wine", 2, 0),
    ("identical", "wine wine", 6, 1),
    ("identical", "wine wine wine", 12, 7),
    ("identical", "wine wine wine wine", 20, 15),
    ("pairs", "wine wine", 5, 1),
    ("pairs", "fish fish wine wine", 10, 6),
    ("pairs", "fish fish oil oil wine wine", 15, 11),
    ("different", "wine", 2, 0),
    ("different", "fish wine", 4, 1),
    ("different", "fish oil wine", 6, 3),
    ("different", "fish gems oil wine", 8, 5),
]


def points_for(match, **load):
    return sum(points for _, _, points in match.do("ship", **load).scored)


@pytest.mark.parametrize(("ship", "goods", "front", "back"), LOADS)
def test_a_load_scores_by_its_size_and_the_side_that_shows(ship, goods, front, back):
    load = {"ship": ship, "goods": ids(goods)}
    assert points_for(position("seaport", hand=goods), **load) == front
    assert points_for(position("seaport", hand=goods, ship_backs=ship), **load) == back


def test_the_cards_go_to_the_display_none_is_drawn_and_that_ship_turns():
    match = position("seaport", hand="wine wine oil").do("ship", ship="pairs", goods=["wine"] * 2)
    seat = match.state.seats[0]
    assert (seat.hand, seat.display) == (("oil",), ("wine", "wine"))
    assert match.state.ships.values() == ("front", "back", "front")
    assert match.scored == [(0, "ships", 5)]


def test_a_ship_shows_its_back_until_the_quarter_ends():
    match = position("seaport", hand="wine wine", ship_backs="pairs")
    assert match.do("ship", ship="pairs", goods=["wine"] * 2).state.ships.pairs == "back"
    match = end_of_quarter(ship_backs="pairs different", offered="bread games")
    assert match.do("take_bonus_tile", tile="bread").state.ships.values() == ("front",) * 3


def test_a_wildcard_stands_for_any_card_and_leaves_the_game():
    match = position("seaport", hand="wine fish", tiles="wild_commodity " * 3)
    assert points_for(match, ship="pairs", goods=["wine", "fish"], wildcards=2) == 10
    seat = match.state.seats[0]
    assert (seat.forum_tiles, seat.display) == (("wild_commodity",), ("fish", "wine"))
    assert match.state.out_forum_tiles.count("wild_commodity") == 2


@pytest.mark.parametrize(("ship", "points"), [("identical", 6), ("pairs", 5), ("different", 4)])
def test_wildcards_alone_are_a_load(ship, points):
    match = position("seaport", tiles="wild_commodity wild_commodity")
    assert points_for(match, ship=ship, goods=[], wildcards=2) == points


@pytest.mark.parametrize(
    ("ship", "goods", "wildcards", "rule", "advice"),
    [
        ("identical", "oil", 0, "seaport.not_in_hand", "your hand has fish and 3 × wine"),
        ("identical", "wine", 2, "ship.no_wildcards", "you hold only 1"),
        ("identical", "", 0, "ship.wrong_size", "takes 1, 2, 3 or 4 cards and wildcards"),
        ("pairs", "wine wine", 1, "ship.wrong_size", "takes 2, 4 or 6 cards and wildcards"),
        ("identical", "wine fish", 0, "ship.not_identical", "takes cards of one good"),
        ("different", "wine wine", 0, "ship.not_different", "at most one card of each good"),
        ("pairs", "wine fish", 0, "ship.not_pairs", "must be a pair"),
        ("pairs", "wine wine wine", 1, "ship.not_pairs", "2 pairs, each of a different good"),
    ],
)
def test_a_refused_load_is_told_what_would_do(ship, goods, wildcards, rule, advice):
    match = position("seaport", hand="wine wine wine fish", tiles="wild_commodity")
    refused, detail = match.refusal("ship", ship=ship, goods=ids(goods), wildcards=wildcards)
    assert refused == rule
    assert advice in detail


def makes_a_load(ship, cards, wildcards):
    """Tries every good for each wildcard, and judges the cards as a player would."""
    goods = {*cards, "one good", "another", "a third"}
    for stand_ins in combinations_with_replacement(goods, wildcards):
        counts = list(Counter(cards + stand_ins).values())
        if {
            "identical": len(counts) == 1 and counts[0] <= 4,
            "pairs": set(counts) == {2} and len(counts) <= 3,
            "different": set(counts) == {1} and len(counts) <= 4,
        }[ship]:
            return True
    return False


def is_accepted(state, ship, goods, wildcards):
    action = {"seat": 0, "type": "ship", "ship": ship, "goods": goods, "wildcards": wildcards}
    try:
        TRAJAN.apply(state, action)
    except iudex.IllegalAction:
        return False
    return True


@pytest.mark.parametrize("wildcards", range(4))
@pytest.mark.parametrize(
    "hand",
    [
        "",
        "wine",
        "wine wine wine wine wine",
        "furs oil wine fish gems",
        "oil oil oil wine wine fish",
        "furs furs oil oil wine wine fish fish",
        "furs furs furs furs oil oil wine fish",
    ],
)
def test_of_all_parts_of_a_hand_just_the_true_loads_are_listed_and_accepted(hand, wildcards):
    match, cards = position("seaport", hand=hand, tiles="wild_commodity " * wildcards), ids(hand)
    tries = {
        (ship, part, used)
        for ship in ("identical", "pairs", "different")
        for size in range(len(cards) + 1)
        for part in combinations(cards, size)
        for used in range(wildcards + 1)
    }
    loads = sorted(load for load in tries if makes_a_load(*load))
    assert match.offered("ship", "ship", "goods", "wildcards") == loads
    assert sorted(load for load in tries if is_accepted(match.state, *load)) == loads
