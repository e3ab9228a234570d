"""Getting and laying cards at the seaport."""

import pytest

from tests.support.match import ids
from tests.support.trajan import position


def test_drawing_takes_two_cards_and_then_any_hand_card_must_be_discarded():
    match = position("seaport", hand="oil", deck="wine fish", left="gems").do("draw_cards")
    assert (match.asked, match.offered_types) == ([(0, "discard")], {"discard"})
    assert match.offered("discard", "good", "pile") == [
        (good, pile) for good in ("fish", "oil", "wine") for pile in ("left", "right")
    ]
    match.do("discard", good="oil", pile="left")
    assert match.state.seats[0].hand == ("fish", "wine")
    assert match.state.discards.left == ("oil", "gems")
    assert match.asked == [(1, "sow")]


def test_the_deck_s_last_card_is_drawn_alone_and_the_discard_is_still_due():
    match = position("seaport", deck="wine", deck_size=1).do("draw_cards")
    assert match.do("discard", good="wine", pile="right").state.seats[0].hand == ()


def test_an_empty_deck_is_never_reshuffled():
    match = position("seaport", deck_size=0, left="wine fish gems", right="")
    assert match.refusal("draw_cards") == (
        "seaport.empty_pile",
        "The deck is empty; you can take a card from the left pile.",
    )


def test_only_a_hand_card_is_discarded():
    match = position("seaport", deck="wine fish").do("draw_cards")
    assert match.refusal("discard", good="oil", pile="left") == (
        "seaport.not_in_hand",
        "You do not hold oil; your hand has fish and wine.",
    )


def test_the_top_card_of_a_discard_pile_may_be_taken():
    match = position("seaport", right="wine fish", deck="oil").do("take_card", pile="right")
    assert (match.state.seats[0].hand, match.state.discards.right) == (("wine",), ("fish",))
    assert match.state.deck[0] == "oil"


@pytest.mark.parametrize("deck", ["oil", ""])
def test_an_emptied_discard_pile_gets_the_deck_s_top_card_if_there_is_one(deck):
    match = position("seaport", left="wine", deck=deck, deck_size=len(ids(deck)))
    assert match.do("take_card", pile="left").state.discards.left == ids(deck)


def test_no_card_is_taken_from_an_empty_pile_or_from_the_deck():
    match = position("seaport", left="", right="wine", deck_size=0)
    assert match.offered("take_card", "pile") == ["right"]
    assert match.refusal("take_card", pile="left") == (
        "seaport.empty_pile",
        "The left pile is empty; you can take a card from the right pile.",
    )
    assert position("seaport").refusal("take_card", pile="deck") == (
        "seaport.deck_not_taken",
        "After the set-up, a single card comes from the left or right pile; from the deck you"
        " draw two and discard one.",
    )


def test_one_or_two_cards_may_be_laid_and_each_choice_is_listed_once():
    match = position("seaport", hand="fish wine wine")
    assert match.offered("lay_cards", "goods") == [
        ("fish",), ("wine",), ("wine", "fish"), ("wine", "wine"),
    ]  # fmt: skip
    assert match.refusal("lay_cards", goods=["fish", "fish"]) == (
        "seaport.not_in_hand",
        "You do not hold 2 × fish; your hand has fish and 2 × wine.",
    )


@pytest.mark.parametrize(
    ("laid", "deck", "hand"),
    [
        ("wine", "oil gems", "fish oil"),
        ("fish wine", "oil gems", "gems oil"),
        ("fish wine", "oil", "oil"),
        ("fish wine", "", ""),
    ],
)
def test_laid_cards_go_to_the_display_and_as_many_are_drawn_as_the_deck_allows(laid, deck, hand):
    match = position("seaport", hand="fish wine", deck=deck, deck_size=len(ids(deck)))
    seat = match.do("lay_cards", goods=ids(laid)).state.seats[0]
    assert (seat.display, seat.hand) == (ids(laid), ids(hand))
    assert (match.scored, match.asked) == ([], [(1, "sow")])
