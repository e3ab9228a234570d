"""Repeating an action with an extra tile, +2 and free actions included."""

import pytest

from tests.support.trajan import position

EXTRA = [(0, "extra_action")]
NEXT_TURN = [(1, "sow")]
DOOR, SECOND_DOOR, FOUNTAIN = ({"row": r, "column": c} for r, c in [(0, 1), (1, 1), (0, 2)])


@pytest.mark.parametrize(
    ("tray", "action", "fields"),
    [
        ("seaport", "take_card", {"pile": "left"}),
        ("forum", "take_forum_tile", {"tile": "bread"}),
        ("military", "recruit_legionnaire", {}),
        ("senate", "advance_senate", {}),
        ("trajan", "take_trajan_tile", {"stack": "points"}),
        ("construction", "recruit_worker", {}),
    ],
)
def test_an_action_s_own_tile_or_a_wild_one_repeats_it_once(tray, action, fields):
    for tile in (f"extra_{tray}", "wild_extra"):
        match = position(tray, tiles=tile, forum="bread bread").do(action, **fields)
        assert match.asked == EXTRA
        assert match.do("use_extra", tile=tile).asked == [(0, tray)]
        assert tile not in match.state.seats[0].forum_tiles
        assert match.do(action, **fields).asked == NEXT_TURN


def test_nothing_is_asked_without_a_fitting_tile_even_with_a_plus_two():
    match = position("senate", tiles="extra_forum", plus_two="senate")
    assert match.do("advance_senate").asked == NEXT_TURN


def test_a_skipped_action_is_not_repeated():
    assert position("senate", tiles="extra_senate").do("skip").asked == NEXT_TURN


def test_a_declined_tile_is_kept():
    match = position("senate", tiles="extra_senate").do("advance_senate").do("skip")
    assert (match.asked, match.state.seats[0].forum_tiles) == (NEXT_TURN, ("extra_senate",))


def test_only_a_fitting_tile_that_the_seat_holds_is_spent():
    match = position("senate", tiles="extra_forum wild_extra").do("advance_senate")
    assert match.offered("use_extra", "tile") == ["wild_extra"]
    for tray in ("forum", "senate"):
        assert match.refusal("use_extra", tile=f"extra_{tray}") == (
            "extra.wrong_tile",
            f"You cannot repeat your senate action with an extra {tray} action tile; "
            "spend an extra action wildcard, or skip.",
        )


def test_a_tile_just_taken_can_be_spent():
    assert (
        position("forum", forum="extra_forum").do("take_forum_tile", tile="extra_forum").asked
        == EXTRA
    )
    match = position("military", provinces={"alpes": "wild_extra"})
    assert match.do("move_leader", province="alpes").asked == EXTRA


def test_the_discard_belongs_to_the_action_and_comes_first():
    match = position("seaport", tiles="extra_seaport", deck="wine").do("draw_cards")
    assert match.asked == [(0, "discard")]
    assert match.do("discard", good="wine", pile="left").asked == EXTRA


def test_one_tile_at_most_is_spent_in_a_turn_and_the_next_seat_has_its_own():
    rival = {"tiles": "wild_extra", "trays": {"military": "blue"}}
    match = position("senate", tiles="extra_senate extra_senate", rivals=[rival])
    match.do("advance_senate").do("use_extra", tile="extra_senate")
    assert match.do("advance_senate").asked == NEXT_TURN
    assert match.do("sow", tray="military").do("advance_senate").asked == [(1, "extra_action")]


@pytest.mark.parametrize("tile", ["extra_senate", "wild_extra"])
def test_a_plus_two_repeats_twice_whichever_tile_is_spent(tile):
    match = position("senate", tiles=tile, plus_two="senate")
    match.do("advance_senate").do("use_extra", tile=tile).do("advance_senate").do("advance_senate")
    assert (match.state.seats[0].points.senate, match.asked) == (2 + 3 + 4, NEXT_TURN)


def test_a_plus_two_on_another_action_adds_nothing():
    match = position("senate", tiles="wild_extra", plus_two="forum").do("advance_senate")
    assert match.do("use_extra", tile="wild_extra").do("skip").asked == NEXT_TURN


def test_a_plus_two_placed_in_this_turn_counts():
    trays, slots = {"military": "pink", "senate": "blue"}, {"senate": "plus_two:pink-blue"}
    match = position(trays=trays, slots=slots, tiles="extra_senate").do("sow", tray="military")
    match.do("place_plus_two", tray="senate").do("advance_senate")
    assert match.do("use_extra", tile="extra_senate").do("skip").asked == [(0, "senate")]


def test_skipping_one_repeat_neither_gives_up_the_other_nor_brings_the_tile_back():
    match = position("senate", tiles="extra_senate", plus_two="senate").do("advance_senate")
    assert match.do("use_extra", tile="extra_senate").do("skip").asked == [(0, "senate")]
    assert match.do("skip").state.seats[0].forum_tiles == ()


def after_a_free_senate_action(tiles="extra_senate extra_construction", **pieces):
    return position("construction", tiles=tiles, **pieces).do("build", **DOOR).do("advance_senate")


def test_a_free_action_is_offered_its_repeat_before_the_construction_action():
    match = after_a_free_senate_action()
    assert match.offered("use_extra", "tile") == ["extra_senate"]
    assert match.do("skip").offered("use_extra", "tile") == ["extra_construction"]
    assert match.do("use_extra", tile="extra_construction").asked == [(0, "construction")]


def test_a_wild_tile_is_offered_for_both_in_that_order():
    used_first = after_a_free_senate_action("wild_extra").do("use_extra", tile="wild_extra")
    saved = after_a_free_senate_action("wild_extra").do("skip").do("use_extra", tile="wild_extra")
    assert (used_first.asked, saved.asked) == ([(0, "senate")], [(0, "construction")])


def test_repeating_the_free_action_uses_up_the_turn_s_extra_action():
    match = after_a_free_senate_action().do("use_extra", tile="extra_senate")
    assert match.do("advance_senate").asked == NEXT_TURN


def test_a_repeated_free_action_follows_its_own_plus_two():
    match = after_a_free_senate_action(plus_two="senate").do("use_extra", tile="extra_senate")
    assert match.do("skip").asked == [(0, "senate")]
    match = after_a_free_senate_action(plus_two="construction").do("use_extra", tile="extra_senate")
    assert match.do("skip").asked == NEXT_TURN


def test_a_skipped_free_action_leaves_the_repeat_of_the_construction_action():
    match = position("construction", tiles="extra_senate extra_construction").do("build", **DOOR)
    assert match.do("skip").offered("use_extra", "tile") == ["extra_construction"]


def test_a_tile_from_the_free_action_can_repeat_the_construction_action():
    match = position("construction", forum="extra_construction").do("build", row=0, column=0)
    match.do("take_forum_tile", tile="extra_construction")
    assert match.do("use_extra", tile="extra_construction").asked == [(0, "construction")]


def test_a_free_action_comes_at_once_in_a_repeat_too():
    match = after_a_free_senate_action(
        "extra_construction extra_seaport", plus_two="construction", camp_workers=3, deck="wine"
    )
    match.do("use_extra", tile="extra_construction")
    assert match.do("build", **FOUNTAIN).asked == [(0, "seaport")]
    match.do("draw_cards").do("discard", good="wine", pile="left")
    assert match.asked == [(0, "construction")]
    assert match.do("build", **SECOND_DOOR).asked == NEXT_TURN
