"""Two of the examples are games of OpenSpiel, which was written apart from Iudex."""

from itertools import permutations

import pytest

import iudex

pyspiel = pytest.importorskip("pyspiel")


def test_tic_tac_toe_has_the_tree_of_open_spiel():
    game, games_from = iudex.get_game("tic-tac-toe"), {}

    def games(state, theirs):
        position = iudex.to_json(state)
        if position not in games_from:
            cells = {3 * a.row + a.column - 4: a for a in game.legal_actions(state)}
            assert sorted(cells) == theirs.legal_actions()
            assert all(action.seat == theirs.current_player() for action in cells.values())
            assert [score.points for score in game.scores(state)] == theirs.returns()
            lines = (games(game.apply(state, a)[0], theirs.child(n)) for n, a in cells.items())
            games_from[position] = sum(lines) if cells else 1
        return games_from[position]

    assert games(game.new(2), pyspiel.load_game("tic_tac_toe").new_initial_state()) == 255_168
    assert len(games_from) == 5_478


def test_leduc_poker_pays_what_open_spiel_does_on_every_line():
    game, bets = iudex.get_game("leduc-poker"), ["fold", "call", "raise"]

    def lines(state, theirs, cards):
        while theirs.is_chance_node():
            theirs, cards = theirs.child(cards[0]), cards[1:]
        actions = {bets.index(action.type): action for action in game.legal_actions(state)}
        assert sorted(actions) == theirs.legal_actions()
        assert all(action.seat == theirs.current_player() for action in actions.values())
        if not actions:
            assert [score.points for score in game.scores(state)] == theirs.returns()
            return 1
        return sum(
            lines(game.apply(state, a)[0], theirs.child(n), cards) for n, a in actions.items()
        )

    start, total = pyspiel.load_game("leduc_poker").new_initial_state(), 0
    for cards in permutations(range(6), 3):
        deal = {"cards": [("jack", "queen", "king")[card // 2] for card in cards]}
        total += lines(game.new(2, deal=deal), start, cards)
    # For each deal: four folds in the first round, and nine ends after each of its five others.
    assert total == 120 * (4 + 5 * 9)
