"""What every game's strategy owes the bots."""

from functools import partial
from math import isfinite

import pytest

from iudex.core.engine import play
from iudex.core.model.chance import Stream
from iudex.games import GAMES
from tests.support.games import TABLES, positions
from tests.support.trajan import TRAJAN, position

each_table = pytest.mark.parametrize(
    ("game_id", "players"), [table for table in TABLES if GAMES[table[0]].strategy]
)


@each_table
def test_a_shortlist_has_legal_actions_once_each(game_id, players):
    rules = GAMES[game_id]
    for seed in range(4):
        for state in positions(game_id, players, seed):
            for asked in rules.to_act(state):
                legal = partial(play.legal_actions, rules, state, asked.seat)
                shortlist = rules.strategy.shortlist(state, asked.seat, legal)
                assert 0 < len(set(shortlist)) == len(shortlist)
                assert set(shortlist) <= set(legal())


@each_table
def test_every_position_can_be_judged_and_the_end_favours_a_winner(game_id, players):
    rules, states = GAMES[game_id], positions(game_id, players)
    judge = rules.strategy.judge(states[0])
    assert all(isfinite(judge(state, seat)) for state in states for seat in range(players))
    best = max(range(players), key=partial(judge, states[-1]))
    assert (best in play.status(rules, states[-1]).winners) == (judge(states[-1], best) > 0)


@each_table
def test_a_guess_is_a_valid_state_that_leaves_the_seat_its_choices(game_id, players):
    rules = GAMES[game_id]
    for state in positions(game_id, players):
        for asked in rules.to_act(state):
            guessed = rules.copy(state)
            rules.strategy.guess(guessed, asked.seat, Stream("s", "guess"))
            assert not list(rules.violations(guessed))
            choices = [play.legal_actions(rules, each, asked.seat) for each in (state, guessed)]
            assert choices[0] == choices[1]


@pytest.mark.parametrize(
    ("asked", "action", "pieces"),
    [
        ("senate", "advance_senate", {"time": 11, "tiles": "bread bread"}),
        ("seaport", "draw_cards", {"hand": "fish fish wine"}),
    ],
)
def test_trajan_s_judge_does_not_count_on_what_a_sample_reveals(asked, action, pieces):
    view, worths, revealed = position(asked, **pieces).view(0), set(), set()
    for seed in range(12):
        start = TRAJAN.sample(view, seed)
        after, _ = TRAJAN.apply(start, {"seat": 0, "type": action})
        revealed.add((after.demands, after.seats[0].hand))
        worths.add(GAMES["trajan"].strategy.judge(start)(after, 0))
    assert len(revealed) > 2
    assert len(worths) == 1
