"""Sowing the markers of a tray."""

import pytest

from tests.support.match import ids
from tests.support.trajan import position

ALL_MARKERS = "yellow yellow orange orange green green white white pink pink blue blue"


def drops(match):
    return [(event["tray"], event["colour"]) for event in match.events("marker_dropped")]


def test_sowing_is_compulsory_and_starts_from_a_tray_with_markers():
    match = position(trays={"seaport": "", "military": "", "senate": "", "trajan": ""})
    assert match.offered_types == {"sow"}
    assert match.offered("sow", "tray") == ["construction", "forum"]
    assert match.refusal("sow", tray="senate") == (
        "sow.empty_tray",
        "Your senate tray is empty; you can sow the forum or construction tray.",
    )
    assert match.refusal("skip") == (
        "turn.wrong_decision",
        "You are asked to sow the markers of a tray, so “skip” is not possible now; choose “sow”.",
    )


def test_only_the_seat_whose_turn_it_is_sows():
    assert position().refusal("sow", seat=1, tray="forum") == (
        "turn.not_to_act",
        "Seat 2 is not to act; the game waits for seat 1.",
    )


def test_markers_of_one_colour_drop_by_themselves_and_the_last_gives_the_action():
    match = position(time=4, trays={"seaport": "blue blue", "forum": "", "military": "pink"})
    match.do("sow", tray="seaport")
    assert match.state.seats[0].trays.values()[:3] == ((), ("blue",), ("blue", "pink"))
    assert match.state.time == 6
    assert match.asked == [(0, "military")]


def test_a_drop_is_asked_just_while_two_colours_are_left():
    match = position(trays={"trajan": "blue pink pink green"}).do("sow", tray="trajan")
    assert match.asked == [(0, "drop")]
    assert match.offered("drop", "colour") == ["blue", "green", "pink"]
    assert drops(match.do("drop", colour="green")) == [("construction", "green")]
    assert match.offered("drop", "colour") == ["blue", "pink"]
    match.do("drop", colour="blue")
    assert drops(match) == [("seaport", "blue"), ("forum", "pink"), ("military", "pink")]
    assert match.asked == [(0, "military")]


def test_only_a_lifted_marker_drops():
    match = position(trays={"forum": "blue pink"}).do("sow", tray="forum")
    assert match.refusal("drop", colour="white") == (
        "drop.not_lifted",
        "You have no white marker to drop; drop blue or pink.",
    )


@pytest.mark.parametrize(
    ("count", "target", "back_in_the_tray"),
    [(5, "seaport", 0), (6, "forum", 1), (7, "military", 1), (12, "forum", 2)],
)
def test_with_six_or_more_the_emptied_tray_is_not_skipped(count, target, back_in_the_tray):
    order = ids(ALL_MARKERS)[:count]
    match = position(trays={"forum": " ".join(order)}).do("sow", tray="forum", order=order)
    assert match.asked == [(0, target)]
    assert len(match.state.seats[0].trays.forum) == back_in_the_tray
    assert match.state.time == count


def test_an_order_is_shorthand_for_its_drops():
    trays = {"senate": "blue pink green"}
    at_once = position(trays=trays).do("sow", tray="senate", order=ids("pink green blue"))
    in_steps = position(trays=trays).do("sow", tray="senate")
    in_steps.do("drop", colour="pink").do("drop", colour="green")
    assert drops(at_once) == [("trajan", "pink"), ("construction", "green"), ("seaport", "blue")]
    assert at_once.state == in_steps.state
    assert len(at_once.events("acted")) == 1


@pytest.mark.parametrize("order", ["blue", "blue blue", "blue pink pink"])
def test_an_order_names_all_the_lifted_markers_and_no_others(order):
    match = position(trays={"senate": "blue pink"})
    assert match.refusal("sow", tray="senate", order=ids(order)) == (
        "sow.wrong_order",
        "Your senate tray holds blue and pink; the order must name exactly these markers.",
    )


def test_the_action_is_asked_even_where_skip_is_the_only_answer():
    match = position(trays={"seaport": "blue"}, forum="").do("sow", tray="seaport")
    assert (match.asked, match.offered_types) == ([(0, "forum")], {"skip"})
    assert match.do("skip").asked == [(1, "sow")]


def test_a_sowing_is_told_marker_by_marker():
    match = position(trays={"senate": "blue pink"}, time=3)
    assert match.do("sow", tray="senate", order=["pink", "blue"]).story == [
        "Seat 1: Sow the senate tray, in the order pink, blue.",
        "Seat 1 lifts blue and pink from the senate tray; the sowing will end in the "
        "construction tray.",
        "The time marker moves 2 steps, to 5.",
        "Seat 1 drops pink into the Trajan tray.",
        "Seat 1 drops blue into the construction tray.",
    ]
