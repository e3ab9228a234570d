"""The construction action.

In these positions the columns hold stairs, doors, fountains, roofs and windows, and the rows
tiles of 2, 3, 4 and 5 points.
"""

import pytest

from tests.support.trajan import position


def test_recruiting_moves_a_token_from_the_supply_to_the_camp():
    seat = position("construction").do("recruit_worker").state.seats[0]
    assert (seat.supply, seat.camp_workers, seat.camp_legionnaires) == (12, 2, 1)


def test_recruiting_needs_a_token_in_the_supply():
    assert position("construction", supply=0).refusal("recruit_worker")[0] == "recruit.empty_supply"


def test_building_needs_a_worker_in_the_camp():
    match = position("construction", camp_workers=0)
    assert match.offered_types == {"recruit_worker", "skip"}
    assert match.refusal("build", row=0, column=0) == (
        "construction.no_worker",
        "You have no worker in the camp; recruit one first.",
    )


def test_the_first_worker_goes_to_any_site():
    match = position("construction", rivals=[{"workers": [(1, 1)]}])
    assert match.offered("build", "row", "column") == [(r, c) for r in range(4) for c in range(5)]


def test_later_workers_go_to_sites_that_share_an_edge_with_any_of_the_seat_s_own():
    match = position("construction", workers=[(0, 3), (0, 4)], rivals=[{"workers": [(3, 0)]}])
    assert match.offered("build", "row", "column") == [(0, 2), (1, 3), (1, 4)]


@pytest.mark.parametrize(
    ("row", "column", "rule", "why"),
    [
        (
            1,
            1,
            "construction.not_adjacent",
            "The site at row 2, column 2 shares no edge with one of yours",
        ),
        (
            0,
            4,
            "construction.not_adjacent",
            "The site at row 1, column 5 shares no edge with one of yours",
        ),
        (0, 0, "construction.already_built", "You have a worker at row 1, column 1 already"),
    ],
)
def test_a_refused_site_is_told_those_within_reach(row, column, rule, why):
    assert position("construction", workers=[(0, 0)]).refusal("build", row=row, column=column) == (
        rule,
        f"{why}; you can build at row 1 column 2 or row 2 column 1.",
    )


def test_the_worker_takes_the_tile_and_scores_it():
    match = position("construction").do("build", row=2, column=1)
    seat, site = match.state.seats[0], match.state.sites[2][1]
    assert (seat.construction_tiles, seat.camp_workers) == (("door_4",), 0)
    assert (site.tile, site.workers) == (None, (0,))
    assert match.scored == [(0, "construction", 4)]


def test_a_site_that_a_rival_has_cleared_takes_the_worker_and_gives_nothing():
    match = position("construction", rivals=[{"workers": [(2, 1)]}]).do("build", row=2, column=1)
    assert match.state.sites[2][1].workers == (0, 1)
    assert (match.scored, match.asked) == ([], [(1, "sow")])


@pytest.mark.parametrize(
    ("column", "action"),
    [(0, "forum"), (1, "senate"), (2, "seaport"), (3, "trajan"), (4, "military")],
)
def test_the_first_tile_of_a_type_gives_its_free_action_which_may_be_skipped(column, action):
    match = position("construction").do("build", row=0, column=column)
    assert match.asked == [(0, action)]
    assert match.do("skip").asked == [(1, "sow")]


def test_a_second_tile_of_a_type_gives_no_free_action():
    match = position("construction", workers=[(0, 1)]).do("build", row=1, column=1)
    assert (match.scored, match.asked) == ([(0, "construction", 3)], [(1, "sow")])


def test_neither_a_wild_construction_tile_nor_a_rival_s_door_takes_the_free_action_away():
    match = position("construction", tiles="wild_construction", rivals=[{"workers": [(3, 1)]}])
    assert match.do("build", row=0, column=1).asked == [(0, "senate")]
