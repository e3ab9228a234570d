"""The forum action and the senate action."""

import pytest

from tests.support.trajan import position


def test_a_forum_tile_is_kept_and_not_replaced():
    match = position("forum", forum="bread bread senate_3")
    assert match.offered("take_forum_tile", "tile") == ["bread", "senate_3"]
    match.do("take_forum_tile", tile="bread")
    assert match.state.seats[0].forum_tiles == ("bread",)
    assert match.state.forum == ("bread", "senate_3")


def test_only_a_tile_in_the_forum_is_taken():
    match = position("forum", forum="bread bread senate_3", provinces={"alpes": "games"})
    assert match.refusal("take_forum_tile", tile="games") == (
        "forum.not_in_forum",
        "The forum does not have a games tile; you can take bread or 3 votes.",
    )


@pytest.mark.parametrize(("space", "number"), list(enumerate([2, 3, 4, 5, 6, 7, 8])))
def test_a_disc_goes_one_space_on_and_scores_that_space_s_number(space, number):
    match = position("senate", senate={0: space, 1: 0}).do("advance_senate")
    assert match.state.senate[0].space == space + 1
    assert match.scored == [(0, "senate", number)]


def test_a_disc_lands_on_top_of_those_that_are_there():
    match = position("senate", 4, senate={3: 5, 2: 2, 1: 2, 0: 1}).do("advance_senate")
    assert [disc.seat for disc in match.state.senate] == [3, 0, 2, 1]


def test_a_disc_on_the_last_space_stays():
    match = position("senate", senate={0: 7, 1: 0})
    assert match.offered_types == {"skip"}
    assert match.refusal("advance_senate") == (
        "senate.last_space",
        "Your disc is on the senate's last space until the election; you can only skip.",
    )
