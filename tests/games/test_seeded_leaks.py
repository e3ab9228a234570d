"""The shared tests notice a leak in a game of which they know nothing but its `Rules`."""

from dataclasses import replace

import pytest

from iudex.core.model.events import EVERYONE
from iudex.games.romans_go_home import RULES, events, refusals, table
from tests.support.leaks import failing_tests
from tests.support.particulars import PARTICULARS, Particulars

PLACE = RULES.decisions["place"]
(PLACING,) = PLACE.moves


@pytest.fixture(autouse=True)
def one_game_and_no_particulars(monkeypatch):
    monkeypatch.setitem(PARTICULARS, RULES.id, Particulars(options=lambda players: []))


def failing(**changes):
    return failing_tests(replace(RULES, player_counts=range(2, 3), **changes))


def failing_with_place(**changes):
    return failing(decisions={**RULES.decisions, "place": replace(PLACE, **changes)})


def test_without_a_leak_nothing_fails():
    assert failing() == set()


def test_a_secret_event_that_everyone_sees(monkeypatch):
    monkeypatch.setattr(events.CardsDrawn, "audience", EVERYONE)
    assert "test_events_tell_nothing_of_a_deal_that_the_table_hides" in failing()


def test_a_decision_that_is_not_marked_as_secret():
    found = failing_with_place(secret=False)
    assert "test_events_tell_nothing_of_an_answer_that_the_table_hides" in found


def test_a_table_with_a_rival_s_hand():
    found = failing(table=lambda state, viewer: table.table(state, 0))
    assert "test_any_viewer_is_told_the_same_in_any_sample_until_something_is_revealed" in found


def test_a_table_with_a_rival_s_hand_and_a_sample_that_copies_it():
    found = failing(
        table=lambda state, viewer: table.table(state, 0),
        sample=lambda shown, viewer, stream: table.sample(shown, 0, stream),
    )
    assert "test_a_table_does_not_give_away_what_an_audience_hides" in found


def test_legal_actions_in_an_order_that_depends_on_a_rival_s_hand():
    def candidates(state, seat):
        return sorted(
            PLACING.candidates(state, seat), key=lambda a: a.cards[0] in state.clans[1 - seat].hand
        )

    found = failing_with_place(moves=(replace(PLACING, candidates=candidates),))
    assert "test_what_a_seat_may_do_and_why_it_may_not_are_the_same_in_any_sample" in found


def test_a_refusal_that_depends_on_a_rival_s_hand():
    def refusal(state, action):
        refused = PLACING.refusal(state, action)
        if refused and action.cards[0] in state.clans[1 - action.seat].hand:
            return refusals.TooMany(1, 0)
        return refused

    found = failing_with_place(moves=(replace(PLACING, refusal=refusal),))
    assert found == {"test_what_a_seat_may_do_and_why_it_may_not_are_the_same_in_any_sample"}
