"""States that no game leads to, each refused with its rule and the place of the fault."""

import pytest

from iudex.games import GAMES
from tests.support.match import faults_after
from tests.support.romans import battle, new_game


def asked(*questions):
    return {"/pending": [{"seat": seat, "decision": decision} for seat, decision in questions]}


def seduction(seat, target, card):
    return {"/battle/seduction": {"seat": seat, "target": target, "card": card}}


# The rule, where the fault is reported, and the changes to the battle below.
BROKEN = [
    ("state.cards", "/clans/0", {"/clans/0/hand": []}),
    ("state.cards", "/clans/1", {"/clans/1/face_up": ["axe", "axe"]}),
    ("state.cards", "/clans/0/later_decks/0", {"/clans/0/later_decks/0": ["queen"] * 9}),
    ("state.forts", "/fort_pile", {"/clans/0/forts": [8]}),
    ("state.forts", "/fort_pile", {"/wall/0/value": 99}),
    ("state.fresh", "/clans/1/fresh", {"/clans/1/fresh": "rider"}),
    ("state.clock", "/fort_pile", {"/round": 3}),
    ("state.clock", "/wall", {"/wall/0/position": 0}),
    ("state.clock", "/clans/0", {"/battle/position": 2}),
    ("state.clock", "/clans/1", {"/clans/1/later_decks": []}),
    ("state.battle", "/battle/seduction", seduction(1, 0, "druid")),
    ("state.battle", "/battle/captor", {"/battle/captor": 3}),
    ("state.legion", "/clans", {"/clans/0/forts": [-1, -1, -1], "/clans/1/forts": []}),
    ("state.pending", "/pending", asked((0, "choose_fort"), (0, "choose_fort"))),
    ("state.pending", "/pending", asked((2, "choose_fort"))),
    ("state.pending", "/pending/0", asked((1, "choose_fort"))),
    ("state.pending", "/pending/0", asked((0, "seduce"))),
    ("state.pending", "/pending/0", {"/battle/captor": 1}),
    ("setup.clans", "/options/neutrals", {"/options/neutrals": 3}),
]


@pytest.mark.parametrize(("rule", "pointer", "changes"), BROKEN)
def test_an_impossible_state_is_refused(rule, pointer, changes):
    fight = battle("archer | druid", "axe", "sword", neutrals=1, round=2, forts=[[-1], [-1, -1]])
    assert (rule, pointer) in faults_after(fight, changes)


def test_every_invariant_is_broken_above():
    rules = {rule.id for rule in GAMES["romans-go-home"].rulebook if rule.id.startswith("state.")}
    assert {rule for rule, _, _ in BROKEN} >= rules


@pytest.mark.parametrize("decision", ["place", "keep_axe", "discard", "reorder"])
def test_a_seat_is_not_asked_about_a_card_that_it_has_not_revealed(decision):
    fight = battle("sword", "chariot sword")
    assert faults_after(fight, asked((1, decision))) == [("state.pending", "/pending/0")]


def test_only_a_legion_win_ends_the_game_in_a_battle():
    assert faults_after(battle("sword", "chariot"), asked()) == [("state.legion", "/pending")]


def test_a_player_with_free_positions_is_asked_to_place():
    assert faults_after(new_game(), asked((0, "place"))) == [("state.clock", "/clans/1")]


def test_a_sword_that_left_in_an_earlier_battle_reorders_nothing():
    fight = battle("sword axe", "druid collector", wall=(3, 4, 5, 6)).do("skip")
    assert faults_after(fight, asked((0, "reorder"))) == [("state.pending", "/pending/0")]


@pytest.mark.parametrize(("decision", "rival"), [("reorder", "sword"), ("discard", "rider")])
def test_riders_and_swords_wait_until_the_captor_has_gone_home(decision, rival):
    fight = battle("archer chariot | axe", f"druid queen | {rival}")
    assert faults_after(fight, asked((1, decision))) == [("state.pending", "/pending/0")]
