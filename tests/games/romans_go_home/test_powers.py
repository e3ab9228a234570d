"""Each card's power, in what the two readings agree on. test_readings.py has where they differ."""

from functools import partial

import pytest

from tests.support import romans
from tests.support.games import plain


@pytest.fixture(params=romans.READINGS)
def battle(request):
    return partial(romans.battle, powers=request.param)


def test_the_queen_takes_a_rival_card_s_strength_in_place_of_her_own(battle):
    fight = battle("druid | queen", "axe | chariot")
    assert fight.asked == [(0, "seduce")]
    fight.do("seduce", target=1, card="chariot")
    assert (fight.totals, fight.captor) == ([2 + 9, 4], 0)


def test_the_queen_may_decline(battle):
    assert battle("queen", "chariot").do("skip").totals == [1, 9]


def test_a_seduction_lasts_one_battle_and_an_older_queen_seduces_nobody(battle):
    fight = battle("queen axe", "archer sword", "chariot collector")
    fight.do("seduce", target=1, card="archer")
    first, second = fight.events("totals_counted")[:2]
    assert [each["total"] for each in first["totals"]] == [5, 0, 9]
    assert [each["total"] for each in second["totals"]] == [1 + 4, 5 + 3, 0]


def test_the_queen_is_not_asked_when_no_rival_card_counts(battle):
    fight = battle("queen", "chariot", "chariot")
    assert (fight.asked, fight.totals, fight.captor) == ([], [1, 0, 0], 0)


@pytest.mark.parametrize(
    ("target", "card", "rule", "why"),
    [
        (0, "druid", "seduce.not_a_rival", "Seat 1 is no rival of yours"),
        (3, "axe", "seduce.not_a_rival", "Seat 4 is no rival of yours"),
        (
            1,
            "rider",
            "seduce.card_does_not_count",
            "Seat 2 has no rider that counts in this battle",
        ),
    ],
)
def test_the_queen_seduces_only_a_rival_s_card_on_the_table(battle, target, card, rule, why):
    fight = battle("druid | queen", "axe rider", "archer")
    assert fight.refusal("seduce", target=target, card=card) == (
        rule,
        f"{why}; you can seduce seat 2's axe or seat 3's archer, or skip.",
    )


def test_a_seduced_card_stays_when_its_clan_captures(battle):
    fight = battle("queen", "chariot | rider").do("seduce", target=1, card="rider")
    assert (fight.totals, fight.captor, fight.left) == ([7, 9], 1, ["queen", "rider"])


def test_a_capturing_druid_must_pick_a_fort_that_still_stands(battle):
    fight = battle("druid", "collector")
    assert (fight.asked, fight.offered_types) == ([(0, "choose_fort")], {"take_fort"})
    assert fight.offered("take_fort", "position") == [3, 4, 5]
    assert fight.refusal("take_fort", position=2) == (
        "choose_fort.gone",
        "The fort of battle 3 is gone; take that of battle 4, battle 5 or battle 6.",
    )


@pytest.mark.parametrize(
    ("position", "taken", "wall"), [(3, -1, [5, 8]), (4, 5, [-1, 8]), (5, 8, [5, -1])]
)
def test_the_contested_fort_fills_the_gap_that_the_druid_leaves(battle, position, taken, wall):
    fight = battle("druid archer chariot", "collector archer chariot", wall=[-1, 5, 8])
    assert fight.do("take_fort", position=position).fort == taken
    assert [event["fort"] for event in fight.events("battle_started")] == wall


def test_the_druid_is_asked_even_where_all_forts_are_alike(battle):
    assert battle("druid", "collector", wall=[2, 2]).asked == [(0, "choose_fort")]


@pytest.mark.parametrize("card", ["druid", "sword", "axe", "collector"])
def test_older_cards_of_a_capturing_clan_have_no_power(battle, card):
    fight = battle(f"{card} | chariot", "archer")
    assert (fight.asked, fight.fort, fight.left) == ([], 4, ["", "archer"])


def test_the_sword_is_offered_every_distinct_order_and_skip(battle):
    fight = battle("sword chariot axe chariot", "chariot", wall=[3, 4, 5, 6])
    assert (fight.asked, fight.offered_types) == ([(0, "reorder")], {"reorder", "skip"})
    assert fight.offered("reorder", "cards") == [
        ("axe", "chariot", "chariot"),
        ("chariot", "axe", "chariot"),
        ("chariot", "chariot", "axe"),
    ]


def test_the_first_card_of_the_new_order_is_revealed_next(battle):
    clans = "sword axe archer", "chariot druid"
    assert battle(*clans).do("reorder", cards=["archer", "axe"]).revealed_next[0] == "archer"
    assert battle(*clans).do("skip").revealed_next[0] == "axe"


def test_the_sword_is_asked_with_two_face_down_cards_even_if_alike_but_not_with_one(battle):
    assert battle("sword chariot chariot", "archer").asked == [(0, "reorder")]
    assert battle("sword", "archer", wall=[5, 6]).asked == []


@pytest.mark.parametrize("cards", [["axe"], ["axe", "axe"], ["axe", "archer", "queen"]])
def test_a_new_order_has_just_the_face_down_cards(battle, cards):
    assert battle("sword axe archer", "chariot").refusal("reorder", cards=cards) == (
        "reorder.wrong_cards",
        "Your face-down cards are the axe and the archer; the order must name exactly these.",
    )


def test_others_cannot_tell_how_a_reorder_was_answered(battle):
    kept = battle("sword axe archer", "sword").do("skip", 0)
    changed = battle("sword axe archer", "sword").do("reorder", 0, cards=["archer", "axe"])
    for viewer in (1, None):
        assert plain(kept.view(viewer)) == plain(changed.view(viewer))
    assert kept.view(0).table != changed.view(0).table


def test_a_capturing_axe_may_stay_while_the_other_cards_go(battle):
    clans = "druid | axe", "archer"
    assert battle(*clans).asked == [(0, "keep_axe")]
    assert battle(*clans).do("keep_axe").left == ["axe", "archer"]
    assert battle(*clans).do("skip").left == ["", "archer"]


def test_a_kept_axe_is_an_ordinary_older_card(battle):
    fight = battle("axe archer", "druid sword").do("keep_axe")
    discards = [(event["seat"], event["cards"]) for event in fight.events("cards_discarded")]
    assert discards[0] == (0, ["archer", "axe"])


def test_the_archer_wins_a_tie_only_for_a_clan_that_is_in_it(battle):
    assert battle("axe | archer", "chariot", "archer").captor == 0
    assert battle("druid | rider", "chariot", "archer").captor is None


def test_a_fresh_collector_makes_its_clan_s_total_0_and_its_cards_stay(battle):
    fight = battle("rider chariot | collector", "archer")
    assert (fight.totals, fight.left) == ([0, 5], ["chariot collector rider", ""])


def test_a_rider_without_a_capture_costs_another_card_or_else_itself(battle):
    assert battle("queen | rider", "chariot").left == ["rider", ""]
    assert battle("rider", "chariot").left == ["", ""]


def test_with_other_cards_of_two_kinds_the_rider_s_player_chooses(battle):
    fight = battle("queen druid | rider", "axe | chariot")
    assert (fight.asked, fight.offered_types) == ([(0, "discard")], {"discard"})
    assert fight.refusal("discard", card="rider") == (
        "discard.not_another_card",
        "You cannot discard the rider; your rider costs you one of your other face-up cards, "
        "the druid or the queen.",
    )
    assert fight.do("discard", card="druid").left == ["queen rider", ""]


def test_an_older_rider_costs_nothing(battle):
    assert battle("rider | druid", "axe | chariot").left == ["druid rider", ""]


def test_riders_and_swords_are_asked_together_and_answer_in_any_order(battle):
    clans = "queen druid | rider", "sword axe archer", "archer | chariot"
    assert battle(*clans).asked == [(0, "discard"), (1, "reorder")]
    one = battle(*clans).do("discard", 0, card="queen").do("reorder", 1, cards=["archer", "axe"])
    other = battle(*clans).do("reorder", 1, cards=["archer", "axe"]).do("discard", 0, card="queen")
    assert one.state == other.state


def test_three_chariots_all_collide(battle):
    fight = battle("chariot", "chariot", "axe | chariot")
    assert (fight.totals, fight.left) == ([0, 0, 4], ["", "", ""])
