"""States that no game leads to, each refused with its rule and the place of the fault."""

import pytest

from iudex.games import GAMES
from tests.support.match import faults_after
from tests.support.trajan import new_game, position


def step(decision, tray=None):
    return {"decision": decision, "tray": tray}


def disc(seat, space):
    return {"seat": seat, "space": space}


def without(piece):
    return lambda pile: pile[: pile.index(piece)] + pile[pile.index(piece) + 1 :]


# The rule, where the fault is reported, and the changes to the position below.
BROKEN = [
    ("cards", "/deck", {"/seats/0/hand": ["wine"]}),
    ("cards", "/deck", {"/deck": without("wine")}),
    ("markers", "/seats/1/trays", {"/seats/1/trays/forum": lambda tray: [*tray, "blue"]}),
    ("markers", "/seats/0/trays", {"/seats/0/trays/seaport": ["blue", "blue"]}),
    ("tokens", "/seats/0/supply", {"/seats/0/camp_workers": 2}),
    ("tokens", "/sites/0/0/workers", {"/sites/0/0/workers": [0, 0], "/seats/0/camp_workers": 0}),
    ("forum_tiles", "/forum_pile", {"/seats/0/forum_tiles": ["bread"]}),
    ("forum_tiles", "/extra_pile", {"/extra_pile/0": "bread"}),
    ("trajan_tiles", "/trajan_stacks", {"/trajan_stacks/points": without("points:pink-pink")}),
    ("trajan_tiles", "/trajan_stacks/cards", {"/trajan_stacks/cards/0": "points:pink-pink"}),
    ("trajan_tiles", "/seats/0/kept_tiles", {"/seats/0/kept_tiles": ["points:pink-pink"]}),
    ("trajan_tiles", "/out_trajan_tiles", {"/out_trajan_tiles": ["bread:pink-pink"]}),
    ("demand_tiles", "/demand_pile", {"/demands": ["bread"]}),
    ("bonus_tiles", "/bonus_pile", {"/senate_bonus_tiles": ["bread", "bread"]}),
    ("construction_tiles", "/sites", {"/sites/3/3/tile": "door_2"}),
    ("seats", "/turn", {"/turn": 2}),
    ("seats", "/provinces/belgica/legionnaires", {"/provinces/belgica/legionnaires": [3]}),
    ("senate", "/senate", {"/senate": [disc(0, 0), disc(0, 0)]}),
    ("senate", "/senate", {"/senate": [disc(0, 0), disc(1, 1)]}),
    ("senate", "/senate", {"/senate": [disc(0, 8), disc(1, 0)]}),
    ("arch", "/seats/0/arch", {"/seats/0/arch": "forum"}),
    ("arch", "/seats/0/arch", {"/seats/0/arch": None}),
    ("arch", "/seats/0/slots", {"/seats/0/slots/1/tray": "forum"}),
    ("plus_two", "/seats", {"/seats/0/plus_two": ["forum"]}),
    ("plus_two", "/seats/0/plus_two", {"/seats/0/plus_two": ["forum", "forum"]}),
    ("sites", "/sites/1/1", {"/sites/1/1/workers": [0], "/seats/0/camp_workers": 0}),
    ("sites", "/sites/0/0", {"/sites/0/0/workers": [], "/seats/0/camp_workers": 2}),
    ("provinces", "/provinces/alpes", {"/seats/0/leader": "alpes"}),
    ("discards", "/discards", {"/discards/left": [], "/seats/0/hand": ["oil"]}),
    ("clock", "/time", {"/time": 11}),
    ("clock", "/bonus_pile", {"/quarter": 2}),
    ("clock", "/demands", {"/demands": ["bread"] * 4, "/demand_pile": lambda pile: pile[4:]}),
    ("points", "/seats/0/points/construction", {"/seats/0/points/construction": 3}),
    ("points", "/seats/0/points/ships", {"/seats/0/points/ships": 99}),
    ("points", "/seats/0/points/provinces", {"/seats/0/points/provinces": 3}),
    ("points", "/seats/0/points/senate", {"/seats/0/points/senate": 2}),
    ("points", "/seats/0/points/demands", {"/seats/0/points/demands": -4}),
    ("points", "/seats", {"/seats/0/points/trajan_tiles": 9}),
    ("pending", "/pending", {"/pending": []}),
    ("pending", "/pending", {"/pending": [step("sow"), step("sow")]}),
    ("pending", "/pending", {"/pending": [step("forum"), step("forum")]}),
    ("pending", "/pending", {"/extra_spent": True}),
    ("pending", "/pending", {"/pending": [step("drop", "forum")]}),
    ("pending", "/pending", {"/pending": [step("extra_action", "forum")]}),
    ("pending", "/pending", {"/pending": [step("discard"), step("extra_action", "seaport")]}),
    ("pending", "/pending", {"/lifted": ["yellow", "yellow"], "/seats/0/trays/seaport": []}),
    ("setup", "/seats/0", {"/pending": [step("starting_card")]}),
]


@pytest.mark.parametrize(("rule", "pointer", "changes"), BROKEN)
def test_an_impossible_state_is_refused(rule, pointer, changes):
    match = position(
        slots={"forum": "points:blue-blue", "senate": "points:white-blue"},
        workers=[(0, 0)],
        provinces={"alpes": "games"},
        left="oil",
    )
    assert (f"state.{rule}", pointer) in faults_after(match, changes)


def test_every_invariant_is_broken_above():
    rules = {rule.id for rule in GAMES["trajan"].rulebook if rule.id.startswith("state.")}
    assert {f"state.{rule}" for rule, _, _ in BROKEN} == rules


def test_during_the_set_up_no_seat_is_ahead_of_its_turn_and_no_time_has_passed():
    ahead = {"/seats/1/trays/seaport": ["blue", "blue"]}
    assert faults_after(new_game(), ahead) == [("state.setup", "/seats/1")]
    assert faults_after(new_game(), {"/time": 1}) == [("state.setup", "/pending")]


def test_several_faults_are_reported_together():
    violations = faults_after(position(), {"/seats/0/hand": ["wine"], "/seats/1/supply": 14})
    assert violations == [("state.cards", "/deck"), ("state.tokens", "/seats/1/supply")]
