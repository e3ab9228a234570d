"""The example games are as short as promised, and Cup Call has its rules."""

import re

import pytest

import iudex
from tests.support.games import plain
from tests.support.match import Match
from tests.support.programs import ROOT

EXAMPLES = ROOT / "examples/games/example_games"
TEMPLATE = ROOT / "service/iudex/new_game/template.py"


@pytest.mark.parametrize(("name", "most"), [("tic_tac_toe", 50), ("leduc_poker", 120)])
def test_an_example_is_short(name, most):
    assert len((EXAMPLES / f"{name}.py").read_text("utf-8").splitlines()) <= most


def test_the_examples_import_the_front_of_the_kit_alone():
    text = "".join(file.read_text("utf-8") for file in (*EXAMPLES.glob("*.py"), TEMPLATE))
    imported = set(re.findall(r"^(?:from|import) (\S+)", text, re.M))
    assert imported == {"collections.abc", "typing", "iudex.kit"}


def test_the_tutorial_shows_all_of_a_new_game():
    tutorial = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    _docstring, *paragraphs = TEMPLATE.read_text("utf-8").split("\n\n")
    assert [each for each in paragraphs if each.strip() not in tutorial] == []


@pytest.fixture
def cups():
    game = iudex.get_game("cup-call")
    return Match(game, game.load(plain(game.new(2, "cups")) | {"cup": [[3, 3], [3, 5]]}))


def test_a_viewer_sees_no_dice_but_its_own(cups):
    assert [cups.view(viewer).table.cup for viewer in (0, 1, None)] == [(3, 3), (3, 5), None]


@pytest.mark.parametrize(("count", "winner"), [(3, 0), (4, 1)])
def test_whoever_is_right_about_a_bid_wins_the_round(cups, count, winner):
    assert cups.do("bid", count=count, face=3).do("challenge").state.won_by == [winner]


def test_a_challenge_shows_the_old_dice_and_hides_the_new(cups):
    events = cups.do("bid", count=3, face=3).do("challenge").view(1).events
    assert [(event.type, event.dice) for event in events[1:5]] == [
        ("cup_lifted", [3, 3]),
        ("cup_lifted", [3, 5]),
        ("rolled", None),
        ("rolled", cups.state.cup[1]),
    ]
    assert cups.scored == [(0, "points", 1)]


def test_a_bid_lies_above_the_last_and_within_the_dice(cups):
    cups.do("bid", count=2, face=3)
    assert cups.refusal("bid", count=1, face=6) == ("bid.refused", "Bid more than 2 × face 3.")
    assert cups.refusal("bid", count=5, face=1)[1] == "That is not one of your choices now."
    assert cups.offered("bid", "count", "face")[0] == (2, 4)


def test_a_round_cannot_open_with_a_challenge(cups):
    assert cups.refusal("challenge")[0] == "challenge.refused"
