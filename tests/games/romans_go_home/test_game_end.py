"""Scores, tie-breaks and the Legion win."""

import pytest

from tests.support.games import plain
from tests.support.romans import ROMANS, battle


def the_end(*forts, neutrals=0):
    """The last battle is a tie, so each clan ends with the forts given."""
    return battle(*["archer"] * len(forts), wall=[1], forts=forts, neutrals=neutrals)


def test_the_game_ends_after_the_third_round_with_every_clan_s_forts_itemised():
    match = the_end([8, 3, -2], [0], [-1], neutrals=1)
    scores = ROMANS.scores(match.state)
    assert [(score.points, score.breakdown) for score in scores] == [
        (9, {"forts": 11, "legion_forts": -2}),
        (0, {"forts": 0, "legion_forts": 0}),
        (-1, {"forts": 0, "legion_forts": -1}),
    ]
    assert ROMANS.projected_scores(match.state) == scores
    assert match.refusal("skip", seat=0)[0] == "turn.game_over"


def test_nobody_has_a_rank_before_the_end():
    match = battle("archer", "axe", wall=[5], round=2)
    assert (match.ranks, match.winners) == ([None, None], [])


@pytest.mark.parametrize(
    ("forts", "ranks"),
    [
        pytest.param([[2, 2, 2], [7], [5]], [2, 1, 3], id="most points"),
        pytest.param([[7], [3, 4]], [2, 1], id="most forts"),
        pytest.param([[3, 4], [8, 1, -2]], [2, 1], id="most forts, a Legion fort among them"),
        pytest.param([[4, 4], [3, 5]], [2, 1], id="the best fort"),
        pytest.param([[6, 3, 3], [6, 4, 2]], [2, 1], id="the second best"),
        pytest.param([[6, -2, -2], [6, -1, -3]], [2, 1], id="the better Legion fort"),
        pytest.param([[5, 2], [1], [2, 5]], [1, 3, 1], id="a shared win"),
        pytest.param([[], [4], [], []], [2, 1, 2, 2], id="a shared second place"),
    ],
)
def test_the_ranks(forts, ranks):
    match = the_end(*forts)
    assert match.ranks == ranks
    assert match.winners == [seat for seat, rank in enumerate(ranks) if rank == 1]


@pytest.mark.parametrize(
    ("forts", "tie_break"),
    [
        pytest.param([[7], [3, 4]], "most_forts", id="most forts"),
        pytest.param([[6, 3, 3], [6, 4, 2], [7, 5]], "best_fort", id="the closest rival counts"),
        pytest.param([[5, 2], [7], [2, 5]], "most_forts", id="two winners above a third"),
        pytest.param([[5, 2], [2, 5]], None, id="a shared win"),
        pytest.param([[8], [7], [3, 4]], None, id="a tie for second place"),
    ],
)
def test_the_status_says_what_broke_a_tie_for_the_win(forts, tie_break):
    assert plain(ROMANS.status(the_end(*forts).state)).get("tie_break") == tie_break


def test_a_third_legion_fort_wins_at_once_and_changes_no_points():
    fight = battle("sword", "axe", "rider | collector", wall=[-1, 5, 6], forts=[[2], [-3, -2], [8]])
    assert (fight.asked, fight.winners, fight.ranks) == ([], [1], [3, 1, 2])
    assert [score.points for score in ROMANS.scores(fight.state)] == [2, -6, 8]
    assert (
        fight.report[-1]
        == "Seat 2 has three Legion forts, and so wins at once, whatever the points."
    )


def test_a_druid_can_pick_the_third_legion_fort():
    fight = battle("druid", "collector", wall=[4, 5, -1], forts=[[-2, -2]], round=1)
    assert fight.do("take_fort", position=5).winners == [0]


def test_a_legion_win_in_the_sixth_battle_starts_no_new_round():
    fight = battle("archer", "axe", wall=[-1], forts=[[-2, -2], [8]], round=1)
    assert (fight.winners, fight.state.round) == ([0], 1)


def test_a_fort_worth_0_is_no_legion_fort():
    assert battle("archer", "axe", wall=[0], forts=[[-2, -2]], round=1).state.round == 2


def test_against_one_player_neutral_clans_win_by_points_or_by_legion_forts():
    assert the_end([3], [2], [4], neutrals=2).ranks == [2, 3, 1]
    fight = battle("axe", "archer", neutrals=1, wall=[-1, 5], forts=[[8], [-2, -2]], round=1)
    assert (fight.winners, fight.ranks) == ([1], [2, 1])


def test_against_more_players_neutral_clans_have_no_rank():
    match = the_end([2], [3], [8], neutrals=1)
    assert (match.ranks, match.winners) == ([2, 1, None], [1])


def test_against_more_players_a_neutral_clan_s_third_legion_fort_ends_nothing():
    fight = battle("axe", "axe", "archer", neutrals=1, wall=[-1], forts=[[], [], [-2, -2]], round=1)
    assert (fight.captor, fight.winners, fight.state.round) == (2, [], 2)


def test_the_end_uncovers_no_card_that_was_left_out():
    match = the_end([1], [2])
    assert len(match.view(0).table.clans[0].hand) == 1
    assert match.view(1).table.clans[0].hand is None
