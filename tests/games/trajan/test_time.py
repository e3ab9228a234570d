"""Rounds and quarters on the time track."""

import pytest

from tests.support.trajan import composed, end_of_quarter, position

TWELVE = ["yellow", "orange", "green", "white", "pink", "blue"] * 2


def two_steps(time, **pieces):
    match = position(time=time, trays={"forum": "blue blue"}, demand_pile="games", **pieces)
    return match.do("sow", tray="forum")


def twelve_steps_on_a_lap_of_six(**pieces):
    match = position(lap_length=6, time=1, trays={"forum": " ".join(TWELVE)}, **pieces)
    return match.do("sow", tray="forum", order=TWELVE).do("skip")


@pytest.mark.parametrize(
    ("time", "then", "demands"), [(8, 10, ()), (9, 0, ("games",)), (10, 1, ("games",))]
)
def test_a_round_ends_on_reaching_or_passing_the_start_and_the_surplus_counts(time, then, demands):
    state = two_steps(time).do("skip").state
    assert (state.time, state.demands) == (then, demands)


def test_the_lap_length_option_sets_the_round():
    assert two_steps(9, lap_length=12).do("skip").state.demands == ()


def test_the_round_ends_only_after_the_action_and_its_repeat():
    match = two_steps(10, tiles="extra_senate").do("advance_senate")
    assert match.do("use_extra", tile="extra_senate").state.demands == ()
    assert match.do("advance_senate").state.demands == ("games",)


def test_the_third_round_reveals_the_third_demand_and_the_fourth_ends_the_quarter():
    third = two_steps(9, demands="bread bread").do("skip")
    assert (third.asked, third.view(None).table.round) == ([(1, "sow")], 4)
    fourth = two_steps(9, demands="bread bread games").do("skip")
    assert fourth.asked == [(1, "bonus_tile")]
    assert fourth.events("demand_revealed") == []


@pytest.mark.parametrize(("seat", "next_seat"), [(0, 1), (1, 2), (2, 0)])
def test_the_seats_take_turns_in_order(seat, next_seat):
    match = composed(3, turn=seat, seats=[{"trays": {"seaport": ["blue"]}, "slots": []}] * 3)
    assert match.do("sow", seat, tray="seaport").do("skip", seat).asked == [(next_seat, "sow")]


def test_several_laps_in_one_turn_are_settled_one_after_the_other():
    match = twelve_steps_on_a_lap_of_six(demand_pile="games bread")
    assert [event["demand"] for event in match.events("demand_revealed")] == ["games", "bread"]
    assert (match.state.time, match.asked) == (1, [(1, "sow")])


def test_a_demand_revealed_by_the_first_lap_is_due_with_the_second():
    match = twelve_steps_on_a_lap_of_six(demands="bread bread", demand_pile="games")
    assert match.events("demands_settled")[0]["unmet"] == ["bread", "bread", "games"]


def test_a_lap_after_the_quarter_s_last_waits_for_the_consul_and_counts_in_the_next():
    match = twelve_steps_on_a_lap_of_six(
        demands="bread bread bread", demand_pile="games", offered="workers"
    )
    assert match.state.demands == ()
    state = match.do("take_bonus_tile", tile="workers").state
    assert (state.quarter, state.demands, state.time) == (2, ("games",), 1)
    assert match.asked == [(1, "sow")]


def test_no_lap_is_settled_after_the_end_of_the_game():
    match = twelve_steps_on_a_lap_of_six(quarter=4, demands="bread bread bread", offered="workers")
    match.do("take_bonus_tile", tile="workers")
    assert (match.asked, match.state.demands) == ([], ())


def test_the_order_of_seats_runs_on_whoever_is_consul():
    match = end_of_quarter(3, senate={2: 1, 1: 0, 0: 0}, offered="workers")
    assert match.asked == [(2, "bonus_tile")]
    assert match.do("take_bonus_tile", tile="workers").asked == [(1, "sow")]
