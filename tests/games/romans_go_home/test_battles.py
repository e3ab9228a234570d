"""Totals, ties and captures, and the events that explain them. See tests/support/romans.py for
how a clan is written."""

import pytest

from tests.support.romans import READINGS, battle

STRENGTHS = {
    "queen": 1, "druid": 2, "sword": 3, "axe": 4,
    "archer": 5, "collector": 6, "rider": 7, "chariot": 9,
}  # fmt: skip


@pytest.mark.parametrize("powers", READINGS)
@pytest.mark.parametrize(("card", "strength"), STRENGTHS.items())
def test_an_older_card_adds_its_strength(card, strength, powers):
    fresh = "axe" if card == "sword" else "sword"
    fight = battle(f"{card} | {fresh}", "collector", powers=powers)
    assert fight.totals == [strength + STRENGTHS[fresh], 0]


def test_the_highest_total_captures_and_goes_home_while_the_others_stay():
    fight = battle("druid axe | archer", "chariot", "sword | archer")
    assert (fight.totals, fight.captor, fight.fort) == ([11, 9, 8], 0, 4)
    assert fight.left == ["", "chariot", "archer sword"]
    assert fight.facts("scored") == [
        {"type": "scored", "seat": 0, "category": "forts", "points": 4}
    ]


def test_in_a_tie_the_fort_is_discarded_and_all_cards_stay():
    fight = battle("archer | axe", "archer | axe", "druid")
    assert (fight.totals, fight.captor) == ([9, 9, 2], None)
    assert fight.left == ["archer axe", "archer axe", "druid"]
    assert 4 in fight.state.out_forts


def test_a_tie_below_the_highest_total_does_not_matter():
    assert battle("archer", "archer", "chariot").captor == 2


@pytest.mark.parametrize("card", ["druid", "axe", "sword"])
def test_the_sixth_battle_ends_with_the_capture(card):
    fight = battle(card, "collector", wall=[8], round=1)
    assert (fight.captor, fight.fort, fight.asked) == (0, 8, [])


def test_no_rider_acts_after_the_sixth_battle_but_a_queen_does_in_it():
    fight = battle("chariot | queen", "druid axe | rider", wall=[8], round=1)
    fight.do("seduce", target=1, card="rider")
    assert (fight.totals, fight.captor, fight.asked) == ([16, 6], 0, [])


def test_after_the_sixth_battle_cards_return_forts_are_kept_and_a_new_wall_stands():
    state = battle("axe | archer", "druid", wall=[8], round=1, forts=[[2], [3]]).state
    assert (state.round, len(state.wall), len(state.fort_pile)) == (2, 6, 6)
    assert [clan.forts for clan in state.clans] == [(2, 8), (3,)]
    for clan in state.clans:
        assert (len(clan.hand), clan.face_up, clan.discarded) == (7, (), ())


def test_the_events_say_why_a_battle_was_won():
    fight = battle("queen", "druid sword | archer", "chariot", "chariot", wall=[-2, 5, 6])
    assert fight.do("seduce", target=1, card="archer").report == [
        "Battle 4 is for the Legion fort worth -2.",
        "Seat 1 reveals the queen.",
        "Seat 2 reveals the archer, beside the druid and the sword (powers spent).",
        "Seat 3 reveals the chariot.",
        "Seat 4 reveals the chariot.",
        "The chariots of seat 3 and seat 4 collide.",
        "Seat 3 loses the chariot in the collision.",
        "Seat 4 loses the chariot in the collision.",
        "Seat 1: Seduce seat 2's archer.",
        "Seat 1's queen seduces seat 2's archer, and takes its strength of 5 for this battle.",
        "Seat 1 has 5, seat 2 has 5, seat 3 has 0 and seat 4 has 0.",
        "Seat 1 and seat 2 tie at 5, and seat 2's archer decides it.",
        "Seat 2 wins the battle with 5.",
        "Seat 2 captures the Legion fort worth -2, and has 1 Legion fort.",
        "Seat 2 loses 2 points for the Legion fort.",
        "Seat 2's archer was seduced, and so stays face up.",
        "Seat 2 discards the druid and the sword after the capture.",
    ]


def test_the_events_say_why_nobody_won():
    assert battle("rider", "rider", "chariot | collector").report[4:] == [
        "Seat 3's collector makes the clan's total 0 in this battle.",
        "Seat 1 has 7, seat 2 has 7 and seat 3 has 0.",
        "Seat 1 and seat 2 tie at 7, and no archer decides it.",
        "Nobody captures the fort worth 4, so it is discarded.",
        "Seat 1 discards the rider, which captured nothing and stood alone.",
        "Seat 2 discards the rider, which captured nothing and stood alone.",
    ]
    assert (
        "Seat 1 and seat 2 tie at 5, and their archers cancel each other out."
        in battle(*["archer"] * 2).report
    )


def test_the_events_hold_all_that_a_frontend_needs():
    fight = battle("sword | druid", "collector").do("take_fort", position=5)
    assert [tuple(event.values()) for event in fight.facts()] == [
        ("battle_started", 3, 4),
        ("card_revealed", 0, "druid", ["druid", "sword"]),
        ("card_revealed", 1, "collector", ["collector"]),
        ("collector_acted", 1),
        (
            "totals_counted",
            [
                {"seat": 0, "cards": ["druid", "sword"], "total": 5},
                {"seat": 1, "cards": ["collector"], "total": 0},
            ],
        ),
        ("battle_won", 0, 5),
        ("acted", 0, {"type": "take_fort", "seat": 0, "position": 5}, True),
        ("fort_chosen", 0, 5, 6, 4),
        ("fort_captured", 0, 3, 6, 0),
        ("scored", 0, "forts", 6),
        ("cards_discarded", 0, ["druid", "sword"], "capture"),
    ]


def test_a_new_round_is_told_with_each_hand_for_its_owner_alone():
    fight = battle("archer", "axe", "druid", wall=[8], round=1, neutrals=1)
    assert [fight.game.describe(event) for event in fight.view(1).events[-7:]] == [
        "Seat 2 discards the axe as the round ends.",
        "Seat 3 discards the druid as the round ends.",
        "Round 1 ends.",
        "Round 2 begins with forts worth 1, 1, 1, 1, 1 and 1.",
        "Seat 1 draws 7 cards.",
        "Seat 2 draws the archer, the axe, 2 chariots, the collector, the druid and the queen.",
        "Seat 3 places 6 cards, and has 6 face down.",
    ]
