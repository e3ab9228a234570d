"""Hints: what is certain about each legal action, and why the others are refused."""

import random
from itertools import permutations

import pytest

from tests.support.trajan import TRAJAN, position

TRAYS = ["seaport", "forum", "military", "senate", "trajan", "construction"]


def preview(match, kind, **fields):
    (found,) = (
        each
        for each in match.hints().previews
        if each.action.type == kind
        and all(getattr(each.action, name) == value for name, value in fields.items())
    )
    return found


def test_a_sowing_s_preview_names_its_target_and_whether_the_tile_there_can_be_completed():
    match = position(
        trays={"seaport": "blue pink", "forum": "green", "military": "white"},
        slots={"military": "points:white-blue"},
    )
    hopeful, hopeless = (preview(match, "sow", tray=tray) for tray in ("seaport", "forum"))
    assert (hopeful.target, hopeful.can_complete, hopeful.points) == ("military", True, 0)
    assert (hopeless.target, hopeless.can_complete) == ("military", False)

    match.do("sow", tray="seaport")
    right, wrong = (preview(match, "drop", colour=colour) for colour in ("pink", "blue"))
    assert (right.can_complete, right.points) == (True, 9)
    assert (wrong.can_complete, wrong.points) == (False, 0)


@pytest.mark.parametrize("count", range(1, 9))
def test_can_complete_agrees_with_trying_every_order(count):
    chance, outcomes = random.Random(count), set()
    target = TRAYS[count % 6]
    for _ in range(30 if count < 7 else 6):
        markers = chance.sample(["white", "blue", "pink", "green", "yellow"] * 2, 10)
        lifted, there = markers[:count], markers[count : count + chance.randrange(3)]
        tile = chance.choice(["points:white-blue", "points:blue-blue"])
        trays = {target: " ".join(there), "seaport": " ".join(lifted)}
        match = position(trays=trays, slots={target: tile})
        winning_starts = {
            order[0] for order in set(permutations(lifted)) if completes(tile, trays, order)
        }
        sowing = preview(match, "sow", tray="seaport")
        assert (sowing.target, sowing.can_complete) == (target, bool(winning_starts))
        for colour in match.do("sow", tray="seaport").offered("drop", "colour"):
            drop = preview(match, "drop", colour=colour)
            assert (drop.target, drop.can_complete) == (target, colour in winning_starts)
            outcomes.add(drop.can_complete)
        outcomes.add(sowing.can_complete)
    # Six markers end in their own emptied tray, where one marker completes nothing.
    assert outcomes == ({False} if count == 6 else {True, False})


def completes(tile, trays, order):
    """Whether sowing the seaport tray in this order leaves the tile's colours in the target."""
    target = TRAYS[len(order) % 6]
    there = [] if target == "seaport" else trays[target].split()
    there += [colour for step, colour in enumerate(order, 1) if TRAYS[step % 6] == target]
    wanted = tile.split(":")[1].split("-")
    return all(there.count(colour) >= wanted.count(colour) for colour in wanted)


def test_a_preview_gives_an_action_s_points_and_whether_it_reveals():
    match = position("seaport", hand="wine wine", left="oil gems")
    ship, card = preview(match, "ship", ship="pairs"), preview(match, "take_card", pile="left")
    assert (ship.points, ship.reveals, ship.target) == (5, True, None)
    assert (card.points, card.reveals) == (0, False)


def test_a_preview_counts_the_demands_that_end_the_quarter():
    match = position("forum", time=11, demands="bread games games", forum="bread")
    assert [each.points for each in match.hints().previews] == [-9, -15]


def test_a_preview_leaves_out_points_that_depend_on_a_hidden_demand():
    match = position("senate", lap_length=6, time=12, demands="bread bread", tiles="games")
    advance = preview(match, "advance_senate")
    assert (advance.points, advance.reveals) == (2, True)


def test_each_thing_that_a_seat_might_try_has_its_reason():
    hints = position("military", leader="noricum", camp_legionnaires=0).hints()
    assert hints.prompt == "Take a military action."
    specific = [(each.type, each.rule) for each in hints.refusals if each.action]
    assert specific == [("move_leader", "military.not_adjacent")] * 9 + [
        ("deploy_legionnaire", "military.no_legionnaire")
    ]
    assert {each.rule for each in hints.refusals if not each.action} == {"turn.wrong_decision"}


def test_a_ship_that_the_hand_cannot_load_says_so():
    hints = position("seaport", hand="wine fish").hints()
    assert [each.detail for each in hints.refusals if each.type == "ship"] == [
        "The ship for pairs takes 2, 4 or 6 cards and wildcards in all, and what you hold "
        "makes no load for it."
    ]


def test_a_waiting_seat_is_told_whom_it_waits_for():
    hints = TRAJAN.hints(position().state, 1)
    assert (hints.prompt, hints.previews) == (None, [])
    assert {each.rule for each in hints.refusals} == {"turn.not_to_act"}
