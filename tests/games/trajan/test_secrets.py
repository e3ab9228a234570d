"""What a seat may see, and which actions bring something to light."""

import pytest

from tests.support.games import plain
from tests.support.trajan import end_of_quarter, position

PILES = {"deck", "forum_pile", "extra_pile", "demand_pile", "bonus_pile"}


def test_a_hand_is_shown_to_its_owner_and_counted_for_all():
    match = position(hand="wine", rivals=[{"hand": "fish oil"}])
    for viewer, hands in (0, [("wine",), None]), (1, [None, ("fish", "oil")]), (None, [None, None]):
        seats = match.view(viewer).table.seats
        assert [seat.hand for seat in seats] == hands
        assert [seat.hand_count for seat in seats] == [1, 2]


def test_piles_show_their_sizes_stacks_their_tops_and_all_else_is_public():
    match = position(deck_size=7, left="wine fish", stacks={"cards": "cards:green-pink"})
    state, table = plain(match.state), plain(match.view(None).table)
    assert state.keys() - table.keys() == PILES | {"trajan_stacks"}
    assert all(table[f"{pile}_count"] == len(state[pile]) for pile in PILES)
    assert all(table[name] == state[name] for name in state.keys() & table.keys() - {"seats"})
    assert table["trajan_stack_tops"]["cards"] == {"tile": "cards:green-pink", "count": 9}


def test_cards_from_the_deck_are_told_to_their_owner_alone():
    match = position("seaport", deck="wine fish").do("draw_cards")
    told = [match.game.describe(match.view(viewer).events[1]) for viewer in (0, 1, None)]
    assert told == ["Seat 1 draws fish and wine.", "Seat 1 draws 2 cards.", "Seat 1 draws 2 cards."]


def test_a_card_taken_face_up_is_told_to_all():
    match = position("seaport", left="wine fish").do("take_card", pile="left")
    assert match.view(1).events[1].good == "wine"


def test_hands_stay_hidden_after_the_end():
    match = end_of_quarter(quarter=4, hand="wine", offered="workers")
    view = match.do("take_bonus_tile", tile="workers").view(1)
    assert view.status.finished
    assert view.table.seats[0].hand is None


@pytest.mark.parametrize(
    ("asked", "pieces", "action", "revealed"),
    [
        ("seaport", {}, {"kind": "draw_cards"}, True),
        ("seaport", {"left": "wine oil"}, {"kind": "take_card", "pile": "left"}, False),
        ("seaport", {"left": "wine"}, {"kind": "take_card", "pile": "left"}, True),
        ("seaport", {"deck_size": 0}, {"kind": "take_card", "pile": "left"}, False),
        ("seaport", {"hand": "oil", "deck_size": 0}, {"kind": "lay_cards", "goods": ["oil"]}, True),
        ("seaport", {"hand": "oil"}, {"kind": "ship", "ship": "identical", "goods": ["oil"]}, True),
        (
            "seaport",
            {"tiles": "wild_commodity"},
            {"kind": "ship", "ship": "identical", "goods": [], "wildcards": 1},
            False,
        ),
        ("trajan", {}, {"kind": "take_trajan_tile", "stack": "cards"}, True),
        (
            "trajan",
            {"stack_sizes": {"cards": 1}},
            {"kind": "take_trajan_tile", "stack": "cards"},
            False,
        ),
        ("forum", {"forum": "bread"}, {"kind": "take_forum_tile", "tile": "bread"}, False),
        ("senate", {"time": 10}, {"kind": "skip"}, False),
        ("senate", {"time": 11}, {"kind": "skip"}, True),
        ("senate", {"time": 11, "demands": "bread bread bread"}, {"kind": "skip"}, False),
    ],
)
def test_revealed_says_whether_a_hidden_piece_came_to_light(asked, pieces, action, revealed):
    assert position(asked, **pieces).do(**action).revealed is revealed


@pytest.mark.parametrize(("quarter", "revealed"), [(3, True), (4, False)])
def test_the_consul_s_choice_reveals_the_next_quarter_s_tiles(quarter, revealed):
    match = end_of_quarter(quarter=quarter, offered="workers")
    assert match.do("take_bonus_tile", tile="workers").revealed is revealed
