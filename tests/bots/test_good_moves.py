"""Positions with one plainly good move, which both thinking bots find."""

import pytest

import iudex
from tests.support.games import plain
from tests.support.match import Match
from tests.support.trajan import TRAJAN, position

ROMANS = iudex.get_game("romans-go-home")
LAST_ROUND = {"demands": "bread games religion"}
pytestmark = pytest.mark.parametrize("level", ["greedy", "search"])


def first_move(match, level):
    (action,) = plain(match.game.autoplay(match.state, [0], level, "s", limit=1)[1])
    del action["seat"]
    return action


def after_the_turn(match, level):
    state = match.state
    while TRAJAN.legal_actions(state, 0):
        state = TRAJAN.autoplay(state, [0], level, "s")[0]
    return state.seats[0]


def test_it_sows_and_drops_so_as_to_complete_a_tile(level):
    trays = {"seaport": "blue green pink", "senate": "blue"}
    match = position(trays=trays, slots={"senate": "points:blue-blue"})
    assert after_the_turn(match, level).points.trajan_tiles == 9


def test_it_provides_for_the_demands_before_the_quarter_ends(level):
    match = position(
        "forum", time=11, demands="bread bread games", forum="bread religion extra_forum"
    )
    assert first_move(match, level) == {"type": "take_forum_tile", "tile": "bread"}


def test_it_ships_four_of_a_kind(level):
    match = position("seaport", hand="fish fish fish fish wine oil")
    assert after_the_turn(match, level).points.ships == 20


def test_it_takes_a_rich_province(level):
    match = position("military", leader="britannia")
    assert first_move(match, level) == {"type": "deploy_legionnaire"}


def test_it_completes_a_set_of_construction_tiles(level):
    match = position("construction", quarter=4, time=9, workers=[(0, 0), (1, 0)], **LAST_ROUND)
    assert first_move(match, level) == {"type": "build", "row": 2, "column": 0}


def test_it_spends_an_extra_tile_that_would_go_to_waste(level):
    match = position("senate", quarter=4, time=11, tiles="extra_senate", **LAST_ROUND)
    assert after_the_turn(match, level).points.senate == 2 + 3


def battles(forts, own, rival):
    """Both clans have laid these cards, and the wall has these forts, the lowest first."""
    clans = [[cards.split()] for cards in (own, rival)]
    match = Match(ROMANS, ROMANS.new(2, "wall", deal={"forts": forts, "clans": clans}))
    return match.do("place", 0, cards=clans[0][0]).do("place", 1, cards=clans[1][0])


def test_its_druid_takes_the_best_fort(level):
    match = battles(
        [1, 2, 2, 3, 3, 8],
        "druid sword axe archer rider collector",
        "collector chariot axe archer rider sword",
    )
    assert first_move(match, level) == {"type": "take_fort", "position": 5}


def test_its_queen_seduces_to_capture_a_rich_fort(level):
    match = battles(
        [1, 7, 2, 2, 3, 8],
        "rider queen axe archer sword collector",
        "druid chariot axe archer rider sword",
    )
    assert first_move(match, level) == {"type": "seduce", "target": 1, "card": "chariot"}


def test_its_queen_takes_a_third_legion_fort_for_the_win(level):
    match = battles(
        [-3, -2, -2, 2, 3, 8],
        "rider chariot queen archer sword axe",
        "collector druid chariot axe rider sword",
    )
    assert match.asked == [(0, "seduce")]
    assert ROMANS.status(ROMANS.autoplay(match.state, [0], level, "s")[0]).winners == [0]
