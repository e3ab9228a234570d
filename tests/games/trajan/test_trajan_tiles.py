"""Taking Trajan tiles, and completing them."""

import pytest

from tests.support.match import ids
from tests.support.trajan import position

FIVE_SLOTS = {
    "seaport": "points:green-green",
    "military": "points:pink-pink",
    "senate": "points:white-white",
    "trajan": "points:orange-orange",
    "construction": "points:yellow-yellow",
}


def complete(tile, slots=None, **pieces):
    """Seat 0 sows the second colour of `tile` into the forum tray, which has the first."""
    first, second = tile.split(":")[1].split("-")
    trays, slots = {"seaport": second, "forum": first}, {"forum": tile, **(slots or {})}
    return position(trays=trays, slots=slots, **pieces).do("sow", tray="seaport")


def test_a_tile_whose_colours_are_in_the_target_is_completed_with_no_choice():
    match = complete("points:white-blue")
    seat = match.state.seats[0]
    assert match.scored == [(0, "trajan_tiles", 9)]
    assert (seat.slots, seat.trays.forum) == ((), ("blue", "white"))
    assert match.state.out_trajan_tiles == ("points:white-blue",)
    assert match.asked == [(0, "forum")]


@pytest.mark.parametrize(
    ("tile", "there", "dropped", "points"),
    [
        ("points:blue-blue", "pink", "blue", []),
        ("points:blue-blue", "blue pink", "blue", [9]),
        ("points:white-blue", "blue", "blue", []),
        ("points:white-blue", "white blue", "green", [9]),
    ],
)
def test_the_target_needs_both_colours_however_they_came(tile, there, dropped, points):
    match = position(trays={"seaport": dropped, "forum": there}, slots={"forum": tile})
    assert [score for _, _, score in match.do("sow", tray="seaport").scored] == points


def test_a_tile_beside_a_tray_that_is_only_passed_stays():
    trays, slots = {"seaport": "blue blue", "forum": "white"}, {"forum": "points:white-blue"}
    match = position(trays=trays, slots=slots).do("sow", tray="seaport")
    assert match.scored == []
    assert len(match.state.seats[0].slots) == 1


@pytest.mark.parametrize(("deck", "hand"), [("wine fish", "fish wine"), ("wine", "wine"), ("", "")])
def test_a_cards_tile_draws_two_cards_or_what_is_there(deck, hand):
    match = complete("cards:white-blue", deck=deck, deck_size=len(ids(deck)))
    assert match.state.seats[0].hand == ids(hand)
    assert match.scored == [(0, "trajan_tiles", 3)]
    assert match.asked == [(0, "forum")]


@pytest.mark.parametrize(
    ("tile", "points", "workers", "legionnaires"),
    [
        ("workers_1:green-blue", 5, 2, 1),
        ("workers_2:yellow-blue", 2, 3, 1),
        ("legionnaires_1:pink-blue", 5, 1, 2),
        ("legionnaires_2:orange-blue", 2, 1, 3),
    ],
)
def test_a_token_tile_fills_a_camp_from_the_supply(tile, points, workers, legionnaires):
    match = complete(tile)
    seat = match.state.seats[0]
    assert (seat.camp_workers, seat.camp_legionnaires) == (workers, legionnaires)
    assert match.scored == [(0, "trajan_tiles", points)]


@pytest.mark.parametrize("supply", [0, 1])
def test_tokens_come_only_as_far_as_the_supply_reaches(supply):
    seat = complete("legionnaires_2:orange-blue", supply=supply).state.seats[0]
    assert (seat.camp_legionnaires, seat.supply) == (1 + supply, 0)


@pytest.mark.parametrize("tile", ["bread:pink-pink", "games:green-pink", "religion:orange-blue"])
def test_a_demand_tile_is_kept(tile):
    match = complete(tile)
    assert (match.state.seats[0].kept_tiles, match.state.out_trajan_tiles) == ((tile,), ())
    assert match.scored == [(0, "trajan_tiles", 1)]


def test_a_plus_two_is_placed_before_the_action_on_one_that_has_none():
    match = complete("plus_two:pink-blue", plus_two="seaport forum military senate")
    assert match.scored == [(0, "trajan_tiles", 4)]
    assert (match.asked, match.offered_types) == ([(0, "plus_two")], {"place_plus_two"})
    assert match.refusal("place_plus_two", tray="forum") == (
        "plus_two.already_placed",
        "Your forum action has its +2 marker already; choose the Trajan or construction action.",
    )
    assert match.do("place_plus_two", tray="trajan").asked == [(0, "forum")]
    assert "trajan" in match.state.seats[0].plus_two


def test_no_plus_two_is_asked_when_all_six_actions_have_one():
    everywhere = "seaport forum military senate trajan construction"
    match = complete("plus_two:pink-blue", plus_two=everywhere)
    assert (match.scored, match.asked) == ([(0, "trajan_tiles", 4)], [(0, "forum")])


def test_an_arch_in_the_centre_moves_to_the_freed_slot_and_any_other_stays():
    assert complete("points:blue-blue", FIVE_SLOTS).state.seats[0].arch == "forum"
    assert complete("points:blue-blue", arch="trajan").state.seats[0].arch == "trajan"


def test_the_top_tile_takes_the_arch_s_slot_and_the_arch_goes_to_the_next_free_one():
    slots = {"construction": "points:pink-pink", "seaport": "points:blue-blue"}
    stacks = {"cards": "cards:green-pink cards:blue-blue"}
    match = position("trajan", arch="trajan", slots=slots, stacks=stacks)
    seat = match.do("take_trajan_tile", stack="cards").state.seats[0]
    assert (seat.tile_beside("trajan"), seat.arch) == ("cards:green-pink", "forum")
    assert match.view(None).table.trajan_stack_tops.cards.tile == "cards:blue-blue"


def test_a_tile_laid_beside_its_colours_waits_for_a_sowing_to_end_there():
    stacks = {"points": "points:blue-blue"}
    match = position("trajan", arch="trajan", trays={"trajan": "blue blue"}, stacks=stacks)
    assert match.do("take_trajan_tile", stack="points").scored == []


def test_with_the_sixth_tile_the_arch_goes_to_the_centre():
    match = position("trajan", slots=FIVE_SLOTS).do("take_trajan_tile", stack="cards")
    assert match.state.seats[0].arch is None


def test_with_the_arch_in_the_centre_no_tile_is_taken():
    match = position("trajan", slots={**FIVE_SLOTS, "forum": "points:blue-blue"})
    assert match.offered_types == {"skip"}
    assert match.refusal("take_trajan_tile", stack="cards") == (
        "trajan.no_free_slot",
        "All six of your slots hold a tile; you can only skip until you complete one.",
    )


def test_an_empty_stack_gives_no_tile():
    match = position("trajan", stack_sizes={"points": 0, "cards": 0, "workers": 0})
    assert match.offered("take_trajan_tile", "stack") == ["demand", "legionnaires", "plus_two"]
    assert match.refusal("take_trajan_tile", stack="cards") == (
        "trajan.empty_stack",
        "The cards stack is empty; choose the +2, legionnaires or demand stack.",
    )
