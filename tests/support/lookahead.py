"""Requests of a bot that looks ahead, for tests of the forms in which clients send them."""

import iudex
from tests.support.games import plain, positions


def lookahead_requests(game_id):
    """Routes and bodies near the end of a game, with lists of none, one and several items."""
    game, states = iudex.get_game(game_id), positions(game_id, 3)
    state = states[-3]
    view = game.view(state, game.status(state).to_act[0].seat)
    action, hands = view.legal_actions[0], game.rules.hands
    known = [{"seat": seat, "hand": hands.hand(state, seat)[:seat]} for seat in (0, 1) if hands]
    lines = [{"actions": [action] * length} for length in (1, 0, 2)]
    for length in 0, 1, 3:
        guess = {"view": view, "seed": 1, "count": 2, "known": known[::-1][:length]}
        yield "expand", plain({"state": state, "lines": lines[:length]})
        yield "sample", plain(guess)
        yield "playouts", plain(guess | {"actions": view.legal_actions[:length]})
