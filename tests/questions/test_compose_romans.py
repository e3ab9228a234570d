"""What an author of Romans Go Home! puzzles gets for a wish."""

import pytest

import iudex
from tests.support.romans import ROMANS

HAND = ["queen", "druid", "sword", "axe", "archer", "chariot", "chariot"]


def compose(*clans, players=2, options=None, **board):
    return ROMANS.compose(players, {"clans": clans, **board}, "vallum", options)


def wall(*values):
    return [{"position": position, "value": value} for position, value in enumerate(values)]


def test_every_player_is_asked_to_place_and_the_neutrals_have_placed():
    state = compose(round=2, options={"neutrals": 1})
    asked = [(question.seat, question.decision) for question in ROMANS.status(state).to_act]
    assert asked == [(0, "place"), (1, "place")]
    assert [(len(clan.hand), len(clan.face_down)) for clan in state.clans] == [
        (7, 0),
        (7, 0),
        (0, 6),
    ]


def test_forts_that_no_clan_is_given_were_captured_by_nobody():
    state = compose({"forts": [8, -3]}, round=3)
    assert [score.points for score in ROMANS.scores(state)] == [5, 0]
    assert (len(state.out_forts), state.fort_pile) == (10, ())


@pytest.mark.parametrize(("forts", "number"), [(0, 1), (1, 2), (6, 2), (7, 3), (12, 3)])
def test_a_round_that_is_left_out_is_the_first_that_fits(forts, number):
    assert compose({"forts": [1] * forts}, options={"forts": [1] * 18}).round == number


def test_a_given_wall_stands_as_it_is_and_any_other_as_the_rules_arrange_it():
    values = [8, 3, -3, 3, 1, 2]
    assert [fort.value for fort in compose(wall=wall(*values)[::-1]).wall] == values
    values = [fort.value for fort in compose(round=2).wall]
    assert (values[0], values[-1]) == (min(values), max(values))


def test_three_legion_forts_end_nothing_for_a_neutral_among_several_players():
    state = compose({}, {}, {"forts": [-1, -2, -3]}, options={"neutrals": 1})
    assert not ROMANS.status(state).finished


@pytest.mark.parametrize(
    ("given", "pointer", "advice"),
    [
        ({"clans": [{}] * 4}, "/clans", "0 to 3 entries"),
        ({"wall": []}, "/wall", "one at each of the positions 0 to 5"),
        ({"wall": wall(1, 2, 3, 4, 5) + wall(6)}, "/wall", "one at each of the positions"),
        ({"wall": wall(1, 2, 3, 4, 5, 9)}, "/wall", "0 forts worth 9"),
        (
            {"wall": wall(1, 2, 3, 4, 5, 8), "clans": [{"forts": [8]}]},
            "/clans/0/forts",
            "0 to 1 forts worth 8, not 2 (1 in wall + 1 in clans/0/forts)",
        ),
        ({"round": 1, "clans": [{"forts": [8]}]}, "/clans/0/forts", "or give a later round"),
        ({"clans": [{"forts": [-1, -2, -3]}]}, "/clans/0/forts", "0 to 2 Legion forts"),
        ({"clans": [{}, {"forts": [-1, -2, -3]}]}, "/clans/1/forts", "0 to 2 Legion forts"),
        ({"clans": [{"hand": ["queen"]}]}, "/clans/0/hand", "7 cards in hand, not 1"),
        ({"clans": [{"hand": [*HAND[:6], "axe"]}]}, "/clans/0/hand", "0 to 1 axe cards"),
        ({"clans": [{}, {"hand": HAND}]}, "/clans/1/hand", "A neutral clan starts"),
    ],
    ids=lambda value: value if isinstance(value, str) and value[0] == "/" else "",
)
def test_a_refusal_points_at_the_wish_and_says_what_to_change(given, pointer, advice):
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        ROMANS.compose(1, given)
    (violation,) = refused.value.errors
    assert violation.pointer == f"/given{pointer}"
    assert advice in violation.detail
