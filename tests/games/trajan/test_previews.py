"""Where a piece goes, how often an action repeats and what a province pays, ahead of the move."""

import pytest

from tests.support.trajan import end_of_quarter, new_game, position


def foreseen(match, field):
    seat = match.asked[0][0]
    return {getattr(preview, field) for preview in match.hints(seat).previews}


def test_each_choice_of_the_set_up_names_the_tray_that_it_goes_to():
    match, places = new_game(), []
    while (asked := match.asked[0])[1] != "sow":
        (destination,) = foreseen(match, "destination")
        if asked[0] == 0:
            places.append(destination)
        match.state, _ = match.game.apply(match.state, match.game.legal_actions(match.state)[0])
    assert places == [
        *("seaport", "forum", "military", "senate", "trajan", "construction"),
        *(None, None, None),
        *("forum", "senate", "construction"),
    ]


def test_in_play_a_trajan_tile_goes_to_the_arch():
    assert foreseen(position("trajan", arch="senate"), "destination") == {"senate", None}


@pytest.mark.parametrize(("plus_two", "repeats"), [("", 1), ("senate", 2)])
def test_an_extra_tile_says_how_often_it_repeats_the_action(plus_two, repeats):
    match = position("senate", tiles="extra_senate", plus_two=plus_two).do("advance_senate")
    previews = {each.action.type: each.repeats for each in match.hints().previews}
    assert previews == {"use_extra": repeats, "skip": None}


def test_a_province_says_what_a_legionnaire_would_score_there():
    rivals = [{"legionnaires": "alpes noricum"}]
    match = position("military", leader="raetia", legionnaires="belgica", rivals=rivals)
    points = {
        getattr(each.action, "province", each.action.type): each.legionnaire_points
        for each in match.hints().previews
    }
    assert points == {
        "alpes": 0,
        "noricum": 2,
        "germania_superior": 6,
        "belgica": None,
        "deploy_legionnaire": 3,
        "recruit_legionnaire": None,
        "skip": None,
    }


def test_an_election_tells_the_votes_of_the_track_from_those_of_tiles():
    (election,) = end_of_quarter(senate={1: 3, 0: 1}, tiles="senate_3").events("election_held")
    assert election["tallies"] == [
        {"seat": 0, "votes": 5, "track": 2},
        {"seat": 1, "votes": 4, "track": 4},
    ]


def test_what_the_quarter_s_end_scores_is_told_apart_from_what_the_action_does():
    match = position("senate", lap_length=10, time=10, demands="bread games religion")
    points = {p.action.type: (p.points, p.quarter_end_points) for p in match.hints().previews}
    assert points == {"advance_senate": (2 - 15, -15), "skip": (-15, -15)}
    assert foreseen(position("senate"), "quarter_end_points") == {0}


def test_the_final_scoring_is_no_part_of_what_a_bonus_tile_scores():
    match = end_of_quarter(quarter=4, senate={0: 1, 1: 0}, hand="wine fish")
    for preview in match.hints(0).previews:
        assert preview.points == preview.quarter_end_points > 0
