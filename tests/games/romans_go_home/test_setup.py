"""Options, the deal and the wall."""

import pytest

import iudex
from tests.support.match import ids
from tests.support.romans import ROMANS, new_game

NINE_CARDS = "queen druid sword axe archer collector rider chariot chariot"


def wall_of(forts, **options):
    match = new_game(wall=forts, forts=[*forts, *[9] * 12], **options)
    return [fort.value for fort in match.state.wall]


def test_the_defaults_are_the_house_deck_and_the_german_reading():
    options = new_game().state.options
    assert options.forts == (-3, -2, -2, -1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8)
    assert (options.wall_order, options.powers) == ("lowest", "face_up")


@pytest.mark.parametrize(("players", "clans"), [(1, 3), (2, 2), (3, 3), (4, 4)])
def test_only_a_single_player_has_neutral_clans_by_default(players, clans):
    match = new_game(players)
    assert len(match.state.clans) == clans
    assert match.asked == [(seat, "place") for seat in range(players)]


@pytest.mark.parametrize(("players", "neutrals"), [(1, 0), (2, 3), (3, 2), (4, 1)])
def test_players_and_neutrals_together_are_two_to_four(players, neutrals):
    with pytest.raises(iudex.ImpossibleSetup, match="must be 2 to 4") as refused:
        new_game(players, neutrals=neutrals)
    assert [error.rule for error in refused.value.errors] == ["setup.clans"]


def test_owners_can_enter_their_own_forts_in_any_order():
    forts = [99, -99, 0, *range(15)]
    state = new_game(forts=forts).state
    assert sorted([*state.fort_pile, *(fort.value for fort in state.wall)]) == sorted(forts)
    assert new_game(forts=forts[::-1]).state == state


@pytest.mark.parametrize("forts", [[1] * 17, [1] * 19, [100] + [1] * 17, [-100] + [1] * 17])
def test_a_fort_deck_has_18_values_from_minus_99_to_99(forts):
    with pytest.raises(iudex.InvalidRequest, match="/options/forts"):
        new_game(forts=forts)


@pytest.mark.parametrize(
    ("drawn", "wall"),
    [
        ([3, 8, 1, -2, 5, 4], [-2, 3, 1, 5, 4, 8]),
        ([8, 2, 3, 4, 5, 1], [1, 2, 3, 4, 5, 8]),
        # Of equals, the highest furthest right moves, and the lowest furthest left.
        ([7, 3, 7, 2, 4, 2], [2, 7, 3, 4, 2, 7]),
        ([2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2]),
    ],
)
def test_the_highest_fort_goes_right_the_lowest_left_and_the_others_keep_their_order(drawn, wall):
    assert wall_of(drawn) == wall


@pytest.mark.parametrize(
    ("drawn", "wall"),
    [
        ([3, 8, 1, -2, 5, 4], [1, 3, -2, 5, 4, 8]),
        ([0, 7, 2, 7, -1, 2], [2, 0, 7, -1, 2, 7]),
        ([-1, 3, 3, -2, 0, -3], [3, -1, -2, 0, -3, 3]),
        ([-1, 3, -2, 0, -3, -2], [-1, -2, 0, -3, -2, 3]),
        ([-1, 0, -3, -2, 0, -2], [-1, 0, -3, -2, 0, -2]),
    ],
)
def test_under_lowest_positive_only_forts_above_0_move(drawn, wall):
    assert wall_of(drawn, wall_order="lowest_positive") == wall


def test_a_player_draws_seven_cards_and_a_neutral_clan_lays_its_top_six_in_order():
    player, neutral = new_game(1, NINE_CARDS, NINE_CARDS, neutrals=1).state.clans
    assert player.hand == ids("archer axe collector druid queen rider sword")
    assert (neutral.hand, neutral.face_down) == ((), ids(NINE_CARDS)[:6])


def test_a_deal_can_fix_a_later_round_and_leave_the_rest_to_the_seed():
    free = ROMANS.new(2, "vallum")
    dealt = ROMANS.new(2, "vallum", deal={"clans": [[], [[], [], ["axe", "queen"]]]})
    assert dealt.clans[1].later_decks[1][:2] == ("axe", "queen")
    assert (dealt.clans[0], dealt.clans[1].hand) == (free.clans[0], free.clans[1].hand)


@pytest.mark.parametrize(
    ("deal", "pointer"),
    [
        ({"forts": [9]}, "/deal/forts/0"),
        ({"forts": [8, 8]}, "/deal/forts/1"),
        ({"clans": [[["queen", "queen"]]]}, "/deal/clans/0/0/1"),
        ({"clans": [[], [[], ["chariot"] * 3]]}, "/deal/clans/1/1/2"),
        ({"clans": [[], [], [["axe"]]]}, "/deal/clans/2"),
        ({"clans": [[[], [], [], ["axe"]]]}, "/deal/clans/0/3"),
    ],
)
def test_a_deal_lists_only_what_the_game_has(deal, pointer):
    with pytest.raises(iudex.ImpossibleSetup) as refused:
        ROMANS.new(2, "vallum", deal=deal)
    assert [(e.rule, e.pointer) for e in refused.value.errors] == [("setup.deal", pointer)]
