"""What the API says of powers that do not act, so that a frontend need not know why."""

import pytest

from iudex.games.romans_go_home.components import COMPONENTS
from tests.support.romans import READINGS, battle


def idle(fight):
    (counted,) = fight.facts("totals_counted")
    return [tuple(each.values()) for each in counted.get("idle", ())]


def test_two_fresh_queens_block_each_other():
    assert idle(battle("queen", "queen")) == [(seat, "queen", "other_queen") for seat in (0, 1)]


def test_an_older_queen_blocks_a_fresh_one_only_where_older_cards_count():
    clans = "queen", "queen | archer"
    assert idle(battle(*clans, powers="face_up")) == [(0, "queen", "other_queen")]
    assert idle(battle(*clans, powers="revealed").do("skip")) == []


def test_a_queen_whose_rivals_have_collided_has_nothing_to_seduce():
    assert idle(battle("queen", "chariot", "chariot")) == [(0, "queen", "nothing_to_seduce")]


def test_a_seduced_axe_has_no_choice_left():
    fight = battle("queen", "axe").do("seduce", target=1, card="axe")
    assert idle(fight) == [(1, "axe", "seduced")]


@pytest.mark.parametrize(("card", "forts"), [("druid", 1), ("axe", 1), ("rider", 1), ("sword", 2)])
def test_some_powers_come_too_late_at_the_end_of_the_wall(card, forts):
    assert idle(battle(card, "archer", wall=[4] * forts)) == [(0, card, "too_late")]
    assert idle(battle(card, "archer", wall=[4] * (forts + 1))) == []


# Two clans, of which the first has the card as an older one, and the sign that its power acts.
TRIALS = {
    "queen": (["queen | archer", "axe"], lambda fight: fight.asked),
    "druid": (["druid | archer", "axe"], lambda fight: fight.asked),
    "sword": (["sword | archer", "axe"], lambda fight: fight.asked),
    "axe": (["axe | archer", "druid"], lambda fight: fight.asked),
    "archer": (["archer | axe", "chariot"], lambda fight: fight.captor == 0),
    "collector": (["collector | archer", "chariot"], lambda fight: fight.totals[0] == 0),
    "rider": (["rider | druid", "archer | chariot"], lambda fight: fight.left[0] != "druid rider"),
    "chariot": (["chariot | archer", "chariot"], lambda fight: fight.facts("chariots_collided")),
}


@pytest.mark.parametrize("powers", READINGS)
@pytest.mark.parametrize("card", [face.id for face in COMPONENTS.cards])
def test_the_components_call_just_those_older_cards_idle_that_do_not_act(card, powers):
    clans, acts = TRIALS[card]
    is_idle = card in COMPONENTS.idle_when_older[powers]
    assert bool(acts(battle(*clans, powers=powers))) is not is_idle
