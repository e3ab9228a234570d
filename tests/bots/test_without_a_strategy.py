"""`greedy` and `search` in games that bring no strategy."""

from functools import cache

import pytest

import iudex
from iudex.bots.context import SearchContext
from iudex.bots.general import greedy, search, solver
from iudex.bots.levels import choose
from iudex.core.model.chance import Stream
from tests.support.high_card import high_card

TIC_TAC_TOE, LEDUC = iudex.get_game("tic-tac-toe"), iudex.get_game("leduc-poker")


def grid(*cells):
    """Cells are numbered from 0, row by row."""
    actions = [
        {"type": "place", "seat": turn % 2, "row": cell // 3 + 1, "column": cell % 3 + 1}
        for turn, cell in enumerate(cells)
    ]
    return TIC_TAC_TOE.replay({"players": 2, "seed": "s", "actions": actions})[0]


def points_against(game, level, rival, games):
    """The level's points in each game. Each deal is played from both seats."""
    for number in range(games):
        state, seat = game.new(2, number // 2), number % 2
        while to_act := game.status(state).to_act:
            mover = to_act[0].seat
            state = game.autoplay(state, [mover], level if mover == seat else rival, number)[0]
        yield game.scores(state)[seat].points


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, 1])
def test_no_action_that_search_may_pick_can_lose_at_tic_tac_toe(seat):
    """Every seed picks among the solver's best, so this covers all seeds and all rivals."""
    game = TIC_TAC_TOE

    @cache
    def worst(text):
        state = game.load(text)
        if not (actions := game.legal_actions(state)):
            return game.scores(state)[seat].points
        if actions[0].seat == seat:
            context = SearchContext(game.rules, game.view(state, seat).table, seat, Stream("", ""))
            actions = solver.best_actions(context, actions)
        return min(worst(iudex.to_json(game.apply(state, action)[0])) for action in actions)

    assert worst(iudex.to_json(grid())) == 0


@pytest.mark.parametrize(
    ("cells", "right"),
    [
        ((0,), {4}),  # Only the centre answers a corner.
        ((0, 4, 8), {1, 3, 5, 7}),  # A corner would lose to a fork.
        ((0, 3, 1, 4), {2}),
    ],
)
def test_search_finds_the_only_sound_answers_at_tic_tac_toe(cells, right):
    for seed in range(3):
        (action,) = TIC_TAC_TOE.autoplay(grid(*cells), [0, 1], "search", seed, limit=1)[1]
        assert 3 * (action.row - 1) + action.column - 1 in right


def test_the_tree_search_too_blocks_a_line_where_the_game_is_too_large_to_solve(monkeypatch):
    monkeypatch.setattr(solver, "MAX_STEPS", 0)
    (action,) = TIC_TAC_TOE.autoplay(grid(0, 4, 1), [1], "search", "s")[1]
    assert (action.row, action.column) == (1, 3)


def test_greedy_takes_a_win():
    for seed in range(5):
        end = TIC_TAC_TOE.autoplay(grid(0, 3, 1, 4), [0], "greedy", seed)[0]
        assert TIC_TAC_TOE.status(end).winners == [0]


@pytest.mark.slow
@pytest.mark.parametrize("level", ["greedy", "search"])
def test_both_win_chips_from_random_at_leduc_poker(level):
    assert sum(points_against(LEDUC, level, "random", 100)) > 50


@pytest.mark.parametrize(
    ("level", "most"), [("greedy", greedy.STEPS), ("search", solver.MAX_STEPS + search.STEPS)]
)
@pytest.mark.parametrize(("game_id", "players"), [("tic-tac-toe", 2), ("cup-call", 6)])
def test_a_decision_is_bounded(game_id, players, level, most):
    game = iudex.get_game(game_id)
    view = game.view(game.new(players, "s"), 0)
    action, steps = choose(game.rules, view, level, "s")
    assert action in view.legal_actions
    # The rollout that is under way is played to its end.
    assert 0 < steps < most + 3000


def test_where_a_game_cannot_be_sampled_only_random_plays():
    game = iudex.Game(high_card())
    state = game.new(2, "s")
    assert list(game.about().labels["level"]) == ["random"]
    assert game.autoplay(state, [0, 1], seed=1) == game.autoplay(state, [0, 1], "random", 1)
    for level in "greedy", "search":
        with pytest.raises(iudex.InvalidRequest, match=f"cannot be sampled, which {level} needs"):
            game.autoplay(state, [0], level)
