"""The shared tests notice each kind of leak in a game that they were not written for."""

import dataclasses

from iudex.core.definition.rules import Decision
from iudex.core.model.events import EVERYONE
from tests.extra_games.cup_call import RULES
from tests.extra_games.cup_call.events import Rolled
from tests.extra_games.cup_call.play import BID, CHALLENGE, bids, refuse_bid
from tests.extra_games.cup_call.rulebook import TooLow
from tests.extra_games.cup_call.state import table
from tests.support.leaks import failing_tests

EVENTS = "test_events_tell_nothing_of_a_deal_that_the_table_hides"
TABLE = "test_a_table_does_not_give_away_what_an_audience_hides"
ACTIONS = "test_what_a_seat_may_do_and_why_it_may_not_are_the_same_in_any_sample"


def rival_s_die(state, seat):
    return state.cups[seat - 1].dice[0]


def with_bid(**parts):
    moves = (dataclasses.replace(BID, **parts), CHALLENGE)
    return dataclasses.replace(RULES, decisions={"call": Decision(moves)})


def test_the_game_as_it_is_fails_nothing():
    assert not failing_tests(with_bid())


def test_a_roll_that_everyone_sees_is_noticed(monkeypatch):
    monkeypatch.setattr(Rolled, "audience", EVERYONE)
    assert EVENTS in failing_tests(RULES)


def test_a_table_with_a_rival_s_dice_is_noticed():
    leaky = dataclasses.replace(RULES, table=lambda state, viewer: table(state, 0))
    assert TABLE in failing_tests(leaky)


def test_legal_bids_that_depend_on_a_rival_s_die_are_noticed():
    def leaky(state, seat):
        return [bid for bid in bids(state, seat) if bid.face != rival_s_die(state, seat)]

    assert ACTIONS in failing_tests(with_bid(candidates=leaky))


def test_a_refusal_that_names_a_rival_s_die_is_noticed():
    def leaky(state, action):
        refusal = refuse_bid(state, action)
        if isinstance(refusal, TooLow):
            return TooLow(refusal.count, rival_s_die(state, action.seat))
        return refusal

    assert ACTIONS in failing_tests(with_bid(refusal=leaky))
