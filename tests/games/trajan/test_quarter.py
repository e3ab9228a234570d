"""The end of a quarter: demands, the election and the new tiles."""

import pytest

from tests.support.match import ids
from tests.support.trajan import end_of_quarter

BREAD = "bread:pink-pink"


@pytest.mark.parametrize(
    ("demands", "kept", "tiles", "points", "left"),
    [
        ("bread games religion", "", "bread games religion", 0, ""),
        ("bread games religion", "", "bread games games", -4, "games"),
        ("bread games religion", "", "religion", -9, ""),
        ("bread games religion", "", "senate_2 wild_extra", -15, "senate_2 wild_extra"),
        # Kept Trajan tiles come first, and each meets one demand.
        ("bread games games", BREAD, "bread", -9, "bread"),
        ("bread bread bread", BREAD, "bread", -4, ""),
        ("bread bread games", f"{BREAD} bread:green-green", "", -4, ""),
        # Wild tiles come last.
        ("bread games games", "", "bread games games wild_demand", 0, "wild_demand"),
        ("bread games religion", "", "games wild_demand wild_demand", 0, ""),
        ("bread games games", BREAD, "wild_demand", -4, ""),
    ],
)
def test_demands_are_met_as_far_as_possible_with_no_choice(demands, kept, tiles, points, left):
    seat = end_of_quarter(demands=demands, kept=kept, tiles=tiles).state.seats[0]
    assert (seat.points.demands, seat.forum_tiles) == (points, ids(left))
    assert sorted(seat.kept_tiles) == sorted(ids(kept))


def test_every_seat_answers_the_demands_which_then_leave_and_scores_may_be_negative():
    match = end_of_quarter(3, rivals=[{"tiles": "bread games"}])
    assert match.scored == [(0, "demands", -15), (1, "demands", -4), (2, "demands", -15)]
    assert [score.points for score in match.view(None).scores] == [-15, -4, -15]
    assert (match.state.demands, match.state.out_demands) == ((), ids("bread games religion"))


@pytest.mark.parametrize(
    ("senate", "tiles", "placed"),
    [
        pytest.param({1: 3, 0: 1, 2: 0}, "", [(1, 4), (0, 2), (2, 0)], id="the space's number"),
        pytest.param(
            {1: 5, 2: 1, 0: 1}, "senate_2 senate_3", [(0, 7), (1, 6), (2, 2)], id="tiles add votes"
        ),
        pytest.param(
            {1: 3, 0: 1, 2: 0}, "senate_2", [(1, 4), (0, 4), (2, 0)], id="tie: further along"
        ),
        pytest.param({2: 2, 0: 2, 1: 2}, "", [(2, 3), (0, 3), (1, 3)], id="tie: higher in a stack"),
        pytest.param({2: 0, 1: 0, 0: 0}, "", [(2, 0), (1, 0), (0, 0)], id="no votes still place"),
    ],
)
def test_the_seat_with_the_most_votes_is_consul(senate, tiles, placed):
    match = end_of_quarter(3, senate=senate, tiles=tiles)
    (election,) = match.events("election_held")
    assert [(tally["seat"], tally["votes"]) for tally in election["tallies"]] == placed
    assert match.asked == [(placed[0][0], "bonus_tile")]


def test_the_consul_must_take_one_of_the_senate_s_two_tiles():
    match = end_of_quarter(offered="workers games")
    assert match.offered_types == {"take_bonus_tile"}
    assert match.refusal("take_bonus_tile", tile="bread") == (
        "election.not_offered",
        "The senate does not offer “bread”; take “games” or “workers”.",
    )


def test_the_consul_s_tile_is_yellow_and_the_second_gets_the_other_grey():
    match = end_of_quarter(3, senate={1: 2, 0: 1, 2: 0}, offered="workers games")
    taken = match.do("take_bonus_tile", tile="games").events("bonus_tile_taken")
    assert [(e["seat"], e["tile"], e["side"]) for e in taken] == [
        (1, "games", "yellow"),
        (0, "workers", "grey"),
    ]
    held = [[(bonus.tile, bonus.side) for bonus in seat.bonus_tiles] for seat in match.state.seats]
    assert held[:2] == [[("workers", "grey")], [("games", "yellow")]]


def test_all_vote_tiles_are_spent_and_the_discs_return_in_the_election_s_order():
    match = end_of_quarter(
        3,
        senate={1: 4, 2: 2, 0: 0},
        tiles="senate_5 senate_2 wild_extra",
        rivals=[{}, {"tiles": "senate_3"}],
        offered="workers",
    )
    state = match.do("take_bonus_tile", tile="workers").state
    assert [seat.forum_tiles for seat in state.seats] == [("wild_extra",), (), ()]
    assert [(disc.seat, disc.space) for disc in state.senate] == [(0, 0), (2, 0), (1, 0)]


def next_quarter(players=2, **pieces):
    match = end_of_quarter(players, offered="workers", **pieces)
    return match.do("take_bonus_tile", tile="workers").state


def test_the_forum_is_cleared_and_filled_anew_and_the_senate_gets_two_bonus_tiles():
    state = next_quarter(
        forum="wild_extra wild_extra",
        forum_pile="games " * 6,
        extra_pile="extra_forum extra_senate extra_trajan",
        bonus_pile="bread wine_fish",
    )
    assert state.forum == ids("extra_forum extra_senate extra_trajan" + " games" * 6)
    assert state.out_forum_tiles.count("wild_extra") == 2
    assert (state.quarter, state.senate_bonus_tiles) == (2, ("bread", "wine_fish"))


def test_provinces_with_no_tile_leader_or_legionnaire_get_a_tile_in_order():
    state = next_quarter(
        leader="alpes",
        rivals=[{"legionnaires": "noricum"}],
        provinces={"narbonensis": "wild_extra"},
        forum_pile="games " * 6 + "senate_2 senate_3",
    )
    tiles = [land.tile for land in state.provinces.values()]
    assert tiles[:5] == [None, "senate_2", None, "wild_extra", "senate_3"]
    assert all(tiles[5:])


@pytest.mark.parametrize(("pile", "forum", "provinces"), [(14, 15, 2), (5, 8, 0)])
def test_a_short_forum_pile_gives_what_is_there_to_the_forum_first(pile, forum, provinces):
    state = next_quarter(4, quarter=3, forum_pile_size=pile)
    supplied = [bool(land.tile) for land in state.provinces.values()]
    assert len(state.forum) == forum
    assert supplied == [True] * provinces + [False] * (10 - provinces)


def test_nothing_is_laid_out_after_the_fourth_quarter():
    state = next_quarter(quarter=4, forum="bread", ship_backs="pairs")
    assert (state.forum, state.ships.pairs, state.senate_bonus_tiles) == (("bread",), "back", ())
