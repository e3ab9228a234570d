"""The checks do not take a rule that shows cards for a leak."""

import pytest

from iudex.testing import check_game
from tests.support import honest_games
from tests.support.high_card import high_card


@pytest.mark.parametrize("sampled", [False, True])
def test_the_game_in_which_the_mistakes_are_seeded_passes(sampled):
    assert check_game(high_card(sampled=sampled), actions=50).notes == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "make",
    [
        honest_games.showdown_and_a_new_deal,
        honest_games.cards_played_out_of_the_game,
        honest_games.secret_bids_turned_up_together,
        honest_games.a_look_at_the_rival_s_hand,
        honest_games.one_card_dealt_face_up,
        honest_games.a_market_of_open_cards,
        honest_games.open_dice_that_fill_a_hidden_purse,
        honest_games.a_card_of_the_deck_turned_up_and_back,
        honest_games.all_cards_drawn_face_up,
    ],
)
def test_cards_that_come_to_light_by_the_rules_are_no_leak(make):
    assert check_game(make(), actions=200).notes == []


def test_a_move_that_shows_a_hand_and_keeps_it_passes_with_a_note():
    (note,) = check_game(honest_games.a_hand_shown_and_kept(), actions=200).notes
    assert note.startswith("After the action show, all see at shown/cards a secret")
