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
                "Seat 1 takes wine from the left pile.",
                "The deck's top card, oil, opens the left pile.",
            ],
        ),
        (
            "seaport",
            {"hand": "wine", "tiles": "wild_commodity"},
            {"kind": "ship", "ship": "pairs", "goods": ["wine"], "wildcards": 1},
            [
                "Seat 1 loads the ship for pairs with wine and 1 wildcard.",
                "Seat 1 scores 5 points for the ship's load.",
                "Seat 1 lays wine in the display.",
            ],
        ),
        (
            "forum",
            {"forum": "senate_3"},
            {"kind": "take_forum_tile", "tile": "senate_3"},
            ["Seat 1 takes a tile with 3 votes from the forum."],
        ),
        ("military", {}, {"kind": "recruit_legionnaire"}, ["Seat 1 recruits a legionnaire."]),
        (
            "military",
            {"provinces": {"alpes": "bread"}},
            {"kind": "move_leader", "province": "alpes"},
            [
                "Seat 1's leader goes from the camp to Alpes.",
                "Seat 1 takes a bread tile from Alpes.",
            ],
        ),
        (
            "military",
            {"leader": "belgica", "rivals": [{"legionnaires": "belgica"}]},
            {"kind": "deploy_legionnaire"},
            [
                "Seat 1 deploys a legionnaire to Belgica; a rival's legionnaire takes 3 off its 6, "
                "which leaves 3 points.",
                "Seat 1 scores 3 points for the province.",
            ],
        ),
        (
            "senate",
            {},
            {"kind": "advance_senate"},
            [
                "Seat 1's disc advances to space 2 in the senate.",
                "Seat 1 scores 2 points for advancing in the senate.",
            ],
        ),
        (
            "trajan",
            {"stacks": {"cards": "cards:green-pink cards:white-blue"}},
            {"kind": "take_trajan_tile", "stack": "cards"},
            [
                "Seat 1 lays the Trajan tile “2 cards” (green, pink) beside the seaport tray.",
                "The cards stack now shows the Trajan tile “2 cards” (white, blue).",
                "Seat 1's arch moves to the forum tray.",
            ],
        ),
    ],
)
def test_an_action_is_told_and_then_the_next_turn(asked, pieces, action, story):
    assert position(asked, **pieces).do(**action).story[1:] == [*story, "It is seat 2's turn."]


def test_free_and_extra_actions_are_announced():
    match = position("construction", tiles="wild_extra", plus_two="senate")
    assert match.do("build", row=0, column=1).story[1:] == [
        "Seat 1 sends a worker to row 1, column 2, and takes the door tile worth 2.",
        "Seat 1 scores 2 points for the construction tile.",
        "Seat 1 gets a free senate action for a first tile of that type.",
    ]
    match.do("advance_senate").do("use_extra", tile="wild_extra")
    assert match.story[1:] == [
        "Seat 1 spends an extra action wildcard for 2 more senate actions, thanks to the +2 marker."
    ]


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
        "Seat 1 provides bread with a Trajan tile, and hands in a games tile; one demand for "
        "religion is not met.",
        "Seat 1 loses 4 points for not meeting the people's demands.",
        "Seat 2 has nothing for the people; 3 demands are not met: bread, games and religion.",
        "Seat 2 loses 15 points for not meeting the people's demands.",
        "Seat 1 is elected consul, with seat 2 as runner-up: seat 1 has 2 votes and seat 2 "
        "has 0 votes.",
    ]
    assert match.do("take_bonus_tile", tile="workers").story[1:] == [
        "Seat 1 gets the bonus tile “workers”, yellow side up.",
        "Seat 2 gets the bonus tile “games”, grey side up.",
        "Seat 1 hands in a tile with 2 votes after the election.",
        "The senate discs are stacked on the start space, from the top: seat 1 and seat 2.",
        "Quarter 2 begins, and the last tile is cleared from the forum.",
        "The forum gets 2 extra forum action tiles, an extra senate action tile and 6 religion "
        "tiles.",
        "Alpes gets a tile with 5 votes.",
        "The senate offers the bonus tiles “bread” and “wine and fish”.",
        "It is seat 2's turn.",
    ]
