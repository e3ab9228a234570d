"""Where the `powers` option matters: under `face_up` older cards count for collisions, seductions
and ties, and under `revealed` only fresh ones do."""

import pytest

from tests.support.romans import READINGS, battle


def both(*clans):
    return [battle(*clans, powers=powers) for powers in READINGS]


@pytest.mark.parametrize(
    ("clans", "face_up", "revealed"),
    [
        pytest.param(
            ["chariot | archer", "druid | chariot"],
            ([5, 2], 0, ["", "druid"]),
            ([14, 11], 0, ["", "chariot druid"]),
            id="an older chariot and a fresh one",
        ),
        pytest.param(
            ["chariot | chariot", "archer"],
            ([0, 5], 1, ["", ""]),
            ([18, 5], 0, ["", "archer"]),
            id="two chariots of one clan",
        ),
        pytest.param(
            ["chariot | chariot", "chariot"],
            ([0, 0], None, ["", ""]),
            ([9, 0], 0, ["", ""]),
            id="an older chariot beside two fresh ones",
        ),
        pytest.param(
            ["archer sword | queen", "axe sword | queen", "chariot"],
            ([9, 8, 9], 0, ["", "axe queen sword", "chariot"]),
            ([9, 8, 9], None, ["archer queen sword", "axe queen sword", "chariot"]),
            id="an older archer in a tie",
        ),
        pytest.param(
            ["archer | druid", "druid | archer"],
            ([7, 7], None, ["archer druid", "archer druid"]),
            ([7, 7], 1, ["archer druid", ""]),
            id="an older archer against a fresh one",
        ),
        pytest.param(
            ["archer | collector", "collector"],
            ([0, 0], 0, ["", "collector"]),
            ([0, 0], None, ["archer collector", "collector"]),
            id="an older archer in a tie at 0",
        ),
    ],
)
def test_totals_captor_and_cards_left(clans, face_up, revealed):
    assert [(each.totals, each.captor, each.left) for each in both(*clans)] == [face_up, revealed]


@pytest.mark.parametrize(
    ("clans", "face_up", "revealed"),
    [
        pytest.param(
            ["queen", "rider | axe"], [(1, "axe"), (1, "rider")], [(1, "axe")], id="an older card"
        ),
        pytest.param(["queen", "queen | archer"], [], [(1, "archer")], id="an older queen"),
        pytest.param(
            ["queen", "axe | chariot", "chariot"], [(1, "axe")], [], id="what a collision leaves"
        ),
        pytest.param(
            ["queen", "chariot | archer", "chariot"],
            [(1, "archer")],
            [(1, "archer"), (2, "chariot")],
            id="a chariot that may collide first",
        ),
    ],
)
def test_what_the_queen_may_seduce(clans, face_up, revealed):
    offers = [
        each.offered("seduce", "target", "card") if each.asked else [] for each in both(*clans)
    ]
    assert offers == [face_up, revealed]


def test_under_revealed_an_older_card_is_refused_to_the_queen():
    fight = battle("queen", "rider | axe", powers="revealed")
    assert fight.refusal("seduce", target=1, card="rider")[0] == "seduce.card_does_not_count"


def test_under_face_up_a_seduced_older_card_stays_beside_a_kept_axe():
    fight = battle("queen", "druid | axe").do("seduce", target=1, card="druid").do("keep_axe")
    assert (fight.totals, fight.left) == ([2, 4], ["queen", "axe druid"])


def test_under_face_up_a_seduced_older_collector_gives_6_and_zeroes_nothing():
    fight = battle("queen", "collector | archer").do("seduce", target=1, card="collector")
    assert fight.totals == [6, 5]


def test_under_face_up_the_queen_can_take_strength_from_behind_a_fresh_collector():
    fight = battle("queen", "chariot | collector").do("seduce", target=1, card="chariot")
    assert fight.totals == [9, 0]


def test_under_revealed_only_one_of_a_clan_s_two_chariots_is_seduced_and_stays():
    fight = battle("queen", "druid chariot | chariot", powers="revealed")
    fight.do("seduce", target=1, card="chariot")
    assert (fight.totals, fight.left) == ([9, 11], ["queen", "chariot"])


def test_under_revealed_a_rider_beside_two_chariots_loses_one_unasked():
    fight = battle("chariot chariot | rider", "chariot chariot rider | archer", powers="revealed")
    assert (fight.asked, fight.left) == ([], ["chariot rider", ""])
