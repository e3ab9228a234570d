"""Placing six cards face down, all players at once."""

import pytest

import iudex
from tests.support.match import ids
from tests.support.romans import composed, new_game

HAND = "queen druid sword axe archer chariot chariot"
SIX = ids(HAND)[:6]


def planning():
    return composed(clans=[{"hand": ids(HAND)}] * 2)


def test_each_kind_in_the_hand_is_listed_once_for_each_player():
    assert planning().offered("place", "seat", "cards") == [
        (seat, (card,)) for seat in (0, 1) for card in ids("archer axe chariot druid queen sword")
    ]


def test_players_may_take_turns_card_by_card_and_each_goes_to_the_next_free_position():
    match = planning().do("place", 1, cards=["axe"]).do("place", 0, cards=["queen"])
    match.do("place", 1, cards=["chariot"])
    assert [clan.face_down for clan in match.state.clans] == [("queen",), ("axe", "chariot")]
    assert match.asked == [(0, "place"), (1, "place")]


def test_a_longer_list_is_shorthand_for_placing_one_after_another():
    one_by_one = planning()
    for card in SIX:
        one_by_one.do("place", 0, cards=[card])
    assert planning().do("place", 0, cards=SIX).state == one_by_one.state


def test_the_seventh_card_stays_out_and_the_battles_wait_for_all():
    match = planning().do("place", 0, cards=SIX)
    assert (match.state.clans[0].hand, match.state.battle) == (("chariot",), None)
    assert match.refusal("place", 0, cards=["chariot"]) == (
        "turn.not_to_act",
        "Seat 1 is not to act; the game waits for seat 2.",
    )
    assert not match.revealed
    assert match.do("place", 1, cards=SIX).events("battle_started")[0]["position"] == 0
    assert match.revealed


def test_a_list_longer_than_the_free_positions_is_refused_whole():
    match = planning().do("place", 0, cards=SIX[:5])
    assert match.refusal("place", 0, cards=["chariot", "chariot"]) == (
        "place.too_many",
        "You have room for 1 more card, not for 2.",
    )


@pytest.mark.parametrize("cards", [["rider"], ["queen", "queen"]])
def test_only_hand_cards_are_placed(cards):
    rule, detail = planning().refusal("place", 0, cards=cards)
    assert rule == "place.not_in_hand"
    assert detail.endswith(
        "your hand has the archer, the axe, 2 chariots, the druid, the queen and the sword."
    )


def test_planning_cannot_be_skipped():
    assert planning().refusal("skip", 0)[0] == "turn.wrong_decision"


def test_others_learn_how_many_cards_were_placed_and_not_which():
    match = planning().do("place", 0, cards=["axe", "queen"])
    assert match.view(0).table.clans[0].face_down == ("axe", "queen")
    assert match.view(0).events[0].action.cards == ("axe", "queen")
    for viewer in (1, None):
        view = match.view(viewer)
        clan = view.table.clans[0]
        assert (clan.hand, clan.hand_count) == (None, 5)
        assert (clan.face_down, clan.face_down_count) == (None, 2)
        assert [match.game.describe(event) for event in view.events] == [
            "Seat 1 chooses in secret.",
            "Seat 1 places 2 cards, and has 2 face down.",
        ]


def test_a_neutral_clan_never_acts_has_no_view_and_hides_its_row():
    match = new_game(1)
    assert match.refusal("place", 1, cards=["axe"])[0] == "turn.not_to_act"
    assert match.view(0).table.clans[1].face_down is None
    with pytest.raises(iudex.InvalidRequest, match="the seat of a player"):
        match.view(1)
