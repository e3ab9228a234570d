"""The rules of Cup Call, which the shared tests cannot know."""

import pytest

import iudex

CHALLENGE = {"type": "challenge", "seat": 1}


@pytest.fixture
def game():
    return iudex.get_game("cup-call")


@pytest.fixture
def start(game):
    return game.new(2, deal={"rolls": [3, 3, 5, 3, 1, 2, 4, 6]})


def bid(seat, count, face):
    return {"type": "bid", "seat": seat, "count": count, "face": face}


def test_a_viewer_sees_no_dice_but_its_own(game, start):
    seen = [game.view(start, viewer).table.own_dice for viewer in (0, 1, None)]
    assert seen == [(3, 3), (3, 5), None]


@pytest.mark.parametrize(("count", "winner"), [(3, 0), (4, 1)])
def test_whoever_is_right_about_a_bid_wins_the_round(game, start, count, winner):
    state, _ = game.apply(start, bid(0, count, 3))
    state, _ = game.apply(state, CHALLENGE)
    assert state.won_by == (winner,)


def test_a_challenge_shows_the_old_dice_and_hides_the_new(game, start):
    state, _ = game.apply(start, bid(0, 3, 3))
    state, events = game.apply(state, CHALLENGE)
    assert [game.describe(event) for event in game.view(state, 1, events).events] == [
        "Seat 2: Challenge the bid.",
        "Seat 1 shows 3 and 3.",
        "Seat 2 shows 3 and 5.",
        "Seat 1 scores 1 point for being right.",
        "Seat 1 rolls in secret.",
        "Seat 2 rolls 4 and 6.",
    ]


@pytest.mark.parametrize(
    ("count", "face", "rule"),
    [(2, 3, "bid.too_low"), (1, 6, "bid.too_low"), (5, 1, "bid.no_such_count")],
)
def test_a_bid_lies_above_the_last_and_within_the_dice(game, start, count, face, rule):
    state, _ = game.apply(start, bid(0, 2, 3))
    with pytest.raises(iudex.IllegalAction) as refused:
        game.apply(state, bid(1, count, face))
    assert refused.value.rule == rule


def test_a_round_cannot_open_with_a_challenge(game, start):
    with pytest.raises(iudex.IllegalAction) as refused:
        game.apply(start, {"type": "challenge", "seat": 0})
    assert refused.value.rule == "challenge.no_bid"
