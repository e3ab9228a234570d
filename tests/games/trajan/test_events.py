"""The events of an action are enough to narrate it."""

import pytest

from iudex.games.trajan.components import PROVINCES
from tests.support.trajan import end_of_quarter, position


@pytest.mark.parametrize(
    ("asked", "pieces", "action", "story"),
    [
        (
            "seaport",
            {"left": "wine", "deck": "oil"},
            {"kind": "take_card", "pile": "left"},
            [
                "Seat 0 takes wine from the left pile.",
                "The deck's top card, oil, opens the left pile.",
            ],
        ),
        (
            "seaport",
            {"hand": "wine", "tiles": "wild_commodity"},
            {"kind": "ship", "ship": "pairs", "goods": ["wine"], "wildcards": 1},
            [
                "Seat 0 ships wine and 1 wildcard on the pairs ship's front.",
                "Seat 0 scores 5 points for ships.",
                "Seat 0 displays wine.",
            ],
        ),
        (
            "forum",
            {"forum": "senate_3"},
            {"kind": "take_forum_tile", "tile": "senate_3"},
            ["Seat 0 takes the 3 votes tile from the forum."],
        ),
        ("military", {}, {"kind": "recruit_legionnaire"}, ["Seat 0 recruits 1 legionnaire."]),
        (
            "military",
            {"provinces": {"alpes": "bread"}},
            {"kind": "move_leader", "province": "alpes"},
            [
                "Seat 0's leader goes from the camp to Alpes.",
                "Seat 0 takes the bread tile from Alpes.",
            ],
        ),
        (
            "military",
            {"leader": "belgica", "rivals": [{"legionnaires": "belgica"}]},
            {"kind": "deploy_legionnaire"},
            [
                "Seat 0 deploys a legionnaire to Belgica, beside 1 rival.",
                "Seat 0 scores 3 points for provinces.",
            ],
        ),
        (
            "senate",
            {},
            {"kind": "advance_senate"},
            [
                "Seat 0's disc advances to the senate's space 2.",
                "Seat 0 scores 2 points for senate.",
            ],
        ),
        (
            "trajan",
            {"stacks": {"cards": "cards:green-pink cards:white-blue"}},
            {"kind": "take_trajan_tile", "stack": "cards"},
            [
                "Seat 0 lays a tile for 2 cards (green and pink) beside the seaport tray.",
                "The cards stack shows a tile for 2 cards (white and blue).",
                "Seat 0's arch moves to the forum tray.",
            ],
        ),
    ],
)
def test_an_action_is_told_and_then_the_next_turn(asked, pieces, action, story):
    assert position(asked, **pieces).do(**action).story[1:] == [*story, "It is seat 1's turn."]


def test_free_and_extra_actions_are_announced():
    match = position("construction", tiles="wild_extra", plus_two="senate")
    assert match.do("build", row=0, column=1).story[1:] == [
        "Seat 0 sends a worker to row 0, column 1 and takes door 2.",
        "Seat 0 scores 2 points for construction.",
        "Seat 0 gets a free senate action.",
    ]
    match.do("advance_senate").do("use_extra", tile="wild_extra")
    assert match.story[1:] == ["Seat 0 spends wild extra for 2 more senate actions."]


def test_the_end_of_a_quarter_is_told_in_order():
    match = end_of_quarter(
        kept="bread:pink-pink",
        tiles="games senate_2",
        forum="wild_extra",
        rivals=[{"legionnaires": " ".join(name for name in PROVINCES if name != "alpes")}],
        forum_pile="religion " * 6 + "senate_5",
        extra_pile="extra_forum extra_forum extra_senate",
        offered="workers games",
        bonus_pile="bread wine_fish",
    )
    assert match.story[1:] == [
        "Round 4 of quarter 1 ends.",
        "Seat 0 meets bread with kept tiles; spends games; leaves religion unmet.",
        "Seat 0 loses 4 points for demands.",
        "Seat 1 leaves bread, games and religion unmet.",
        "Seat 1 loses 15 points for demands.",
        "Seat 0 is elected consul: seat 0 has 2 votes and seat 1 has 0 votes.",
    ]
    assert match.do("take_bonus_tile", tile="workers").story[1:] == [
        "Seat 0 gets the workers bonus tile, yellow side up.",
        "Seat 1 gets the games bonus tile, grey side up.",
        "Seat 0 spends 2 votes.",
        "The discs return to the start, from the top: seats 0 and 1.",
        "Quarter 2 begins, and the forum loses 1 tile.",
        f"The forum gets extra forum, extra forum, extra senate{', religion' * 5} and religion.",
        "Alpes gets the 5 votes tile.",
        "The senate offers the bonus tiles bread and wine/fish.",
        "It is seat 1's turn.",
    ]
