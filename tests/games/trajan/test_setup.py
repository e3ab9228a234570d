"""Laying out a game, its options and deal, and the three passes of choices."""

import pytest

import iudex
from tests.support.match import ids
from tests.support.trajan import TRAJAN, new_game

COLOURS = ids("yellow orange green white pink blue")


def with_trays_filled(match):
    while match.asked[0][1] == "fill_tray":
        match.do("fill_tray", colours=match.offered("fill_tray", "colours")[0])
    return match


def with_cards_taken(match):
    with_trays_filled(match)
    while match.asked[0][1] == "starting_card":
        match.do("take_card", pile="deck")
    return match


@pytest.mark.parametrize(("players", "lap", "forum"), [(2, 11, 6), (3, 16, 9), (4, 21, 12)])
def test_the_lap_and_the_forum_grow_with_the_players(players, lap, forum):
    state = new_game(players).state
    assert state.options.lap_length == lap
    assert len(state.forum) == forum + 3
    assert (len(state.forum_pile), len(state.extra_pile)) == (70 - forum - 10, 9)


def test_each_seat_starts_with_a_worker_a_legionnaire_and_thirteen_tokens():
    for seat in new_game(4).state.seats:
        assert (seat.camp_workers, seat.camp_legionnaires, seat.supply) == (1, 1, 13)
        assert (seat.leader, seat.arch) == (None, "seaport")


def test_the_discs_start_stacked_with_seat_0_lowest_and_the_ships_show_their_fronts():
    state = new_game(3).state
    assert [(disc.seat, disc.space) for disc in state.senate] == [(2, 0), (1, 0), (0, 0)]
    assert state.ships.values() == ("front", "front", "front")


def test_the_top_two_cards_open_the_left_and_the_right_pile():
    state = new_game(deal={"cards": ids("wine fish gems")}).state
    assert (state.discards.left, state.discards.right) == (("wine",), ("fish",))
    assert (state.deck[0], len(state.deck)) == ("gems", 58)


def test_forum_tiles_go_to_the_forum_and_then_to_the_provinces_in_order():
    pile = ["bread"] * 6 + ["senate_2", "senate_3"] + ["games"] * 7 + ["wild_extra", "senate_5"]
    state = new_game(deal={"forum": pile, "extra": ids("extra_forum " * 2 + "extra_senate")}).state
    assert state.forum == ids("bread " * 6 + "extra_forum extra_forum extra_senate")
    assert (state.provinces.alpes.tile, state.provinces.raetia.tile) == ("senate_2", "senate_3")
    assert state.provinces.germania_inferior.tile == "wild_extra"
    assert state.forum_pile[0] == "senate_5"


def test_bonus_tiles_go_to_the_seats_yellow_side_up_and_then_two_to_the_senate():
    state = new_game(deal={"bonus": ids("workers bread games religion wine_fish")}).state
    held = [[(bonus.tile, bonus.side) for bonus in seat.bonus_tiles] for seat in state.seats]
    assert held == [[("workers", "yellow")], [("bread", "yellow")]]
    assert (state.senate_bonus_tiles, state.bonus_pile[0]) == (("games", "religion"), "wine_fish")


def test_construction_tiles_are_laid_row_by_row():
    tiles = ids("door_2 door_3 door_4 door_5 roof_2 window_5")
    sites = new_game(deal={"construction": tiles}).state.sites
    assert tuple(site.tile for site in (*sites[0], sites[1][0])) == tiles
    assert len({site.tile for row in sites for site in row}) == 20


def test_a_deal_fixes_the_tops_of_the_demand_pile_and_of_any_stack():
    tiles = ids("plus_two:white-pink plus_two:white-pink")
    state = new_game(deal={"demands": ids("games bread"), "trajan": {"plus_two": tiles}}).state
    assert state.demand_pile[:2] == ("games", "bread")
    assert state.trajan_stacks.plus_two[:2] == tiles


def test_a_deal_for_one_pile_leaves_the_others_as_the_seed_shuffles_them():
    free, dealt = new_game().state, new_game(deal={"demands": ["games"] * 5}).state
    assert (free.deck, free.forum_pile, free.sites) == (dealt.deck, dealt.forum_pile, dealt.sites)


@pytest.mark.parametrize(
    ("deal", "pointer"),
    [
        ({"cards": ["wine"] * 6}, "/deal/cards/5"),
        ({"forum": ["extra_forum"] * 2}, "/deal/forum/1"),
        ({"extra": ["bread"]}, "/deal/extra/0"),
        ({"demands": ["games"] * 6}, "/deal/demands/5"),
        ({"bonus": ["workers"] * 2}, "/deal/bonus/1"),
        ({"construction": ["door_4"] * 2}, "/deal/construction/1"),
        ({"trajan": {"cards": ["points:blue-blue"]}}, "/deal/trajan/cards/0"),
    ],
)
def test_a_deal_lists_only_what_its_pile_has(deal, pointer):
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        new_game(deal=deal)
    assert [(e.rule, e.pointer) for e in refused.value.errors] == [("setup.deal", pointer)]


def test_a_lap_has_6_to_40_steps():
    assert [new_game(lap_length=n).state.options.lap_length for n in (6, 12, 40)] == [6, 12, 40]
    for steps in (5, 41):
        with pytest.raises(iudex.InvalidRequest, match="from 6 to 40"):
            new_game(lap_length=steps)


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(iudex.InvalidRequest, match="from 2 to 4"):
        new_game(players)


def test_in_each_pass_a_seat_makes_all_its_choices_before_the_next_begins():
    match, asked = new_game(), []
    while match.asked != [(0, "sow")]:
        asked += match.asked
        assert "skip" not in match.offered_types
        match.state, _ = TRAJAN.apply(match.state, TRAJAN.legal_actions(match.state)[0])
    passes = {"fill_tray": 6, "starting_card": 3, "starting_tile": 3}
    assert asked == [(seat, d) for d, n in passes.items() for seat in (0, 1) for _ in range(n)]


def test_trays_are_filled_from_the_seaport_on():
    match = new_game()
    assert len(match.offered("fill_tray", "colours")) == 21
    match.do("fill_tray", colours=["blue", "yellow"]).do("fill_tray", colours=["pink", "pink"])
    assert match.state.seats[0].trays.values()[:3] == (("blue", "yellow"), ("pink", "pink"), ())


def test_colours_are_listed_in_the_order_of_the_components_and_read_in_any():
    match = new_game()
    assert ("yellow", "blue") in match.offered("fill_tray", "colours")
    assert ("blue", "yellow") not in match.offered("fill_tray", "colours")
    match.do("fill_tray", colours=["blue", "yellow"])
    assert match.events("acted")[0]["action"]["colours"] == ["yellow", "blue"]


def test_the_last_tray_is_asked_for_although_it_has_one_answer():
    match = new_game()
    for colour in COLOURS[:5]:
        match.do("fill_tray", colours=[colour, colour])
    assert match.offered("fill_tray", "seat", "colours") == [(0, ("blue", "blue"))]
    assert match.refusal("fill_tray", colours=["pink", "blue"]) == (
        "setup.markers_placed",
        "You do not have pink and blue left to place; you have 2 × blue.",
    )


def test_starting_cards_come_from_the_deck_or_a_discard_pile_which_is_opened_again():
    match = with_trays_filled(new_game(deal={"cards": ids("wine fish gems oil furs")}))
    assert match.offered("take_card", "pile") == ["deck", "left", "right"]
    for pile in ("left", "deck", "right"):
        match.do("take_card", pile=pile)
    assert match.state.seats[0].hand == ids("fish oil wine")
    assert match.state.discards.values() == (("gems",), ("furs",))


def test_starting_tiles_go_beside_the_forum_senate_and_construction_trays():
    tops = {"points": "points:blue-blue", "demand": "bread:pink-pink", "cards": "cards:green-pink"}
    match = with_cards_taken(new_game(deal={"trajan": {s: [tile] for s, tile in tops.items()}}))
    for stack in tops:
        match.do("take_trajan_tile", stack=stack)
    seat = match.state.seats[0]
    assert [slot.tray for slot in seat.slots] == ["forum", "senate", "construction"]
    assert [slot.tile for slot in seat.slots] == list(tops.values())
    assert seat.arch == "seaport"


def test_starting_tiles_come_from_different_stacks():
    match = with_cards_taken(new_game())
    match.do("take_trajan_tile", stack="points").do("take_trajan_tile", stack="cards")
    assert match.refusal("take_trajan_tile", stack="points") == (
        "setup.same_stack",
        "You have a tile from the points stack already; choose the +2, workers, legionnaires "
        "or demand stack.",
    )
    match.do("take_trajan_tile", stack="demand")
    assert len(match.offered("take_trajan_tile", "stack")) == 6


def test_the_quick_setup_makes_all_choices_and_starts_at_the_first_sowing():
    match = new_game(4, quick_setup=True)
    assert match.asked == [(0, "sow")]
    for seat in match.state.seats:
        assert [len(markers) for markers in seat.trays.values()] == [2] * 6
        assert len(seat.hand) == 3
        assert [slot.tray for slot in seat.slots] == ["forum", "senate", "construction"]
    assert match.state.seats != new_game(4, seed="portus", quick_setup=True).state.seats
