"""The military action."""

import pytest

from tests.support.match import ids
from tests.support.trajan import position

# Each province's points and borders.
MAP = {
    "alpes": (3, "belgica lugudunensis narbonensis raetia"),
    "raetia": (3, "alpes belgica germania_superior noricum"),
    "noricum": (5, "raetia"),
    "narbonensis": (6, "alpes aquitania lugudunensis"),
    "lugudunensis": (6, "alpes aquitania belgica britannia narbonensis"),
    "belgica": (6, "alpes britannia germania_inferior germania_superior lugudunensis raetia"),
    "germania_superior": (6, "belgica germania_inferior raetia"),
    "aquitania": (10, "lugudunensis narbonensis"),
    "britannia": (10, "belgica germania_inferior lugudunensis"),
    "germania_inferior": (10, "belgica britannia germania_superior"),
}


def test_recruiting_moves_a_token_from_the_supply_to_the_camp():
    seat = position("military").do("recruit_legionnaire").state.seats[0]
    assert (seat.supply, seat.camp_legionnaires, seat.camp_workers) == (12, 2, 1)


def test_recruiting_needs_a_token_in_the_supply():
    assert position("military", supply=0).refusal("recruit_legionnaire") == (
        "recruit.empty_supply",
        "Your supply is empty, since all your 15 tokens are in play; use one from a camp, or skip.",
    )


def test_the_camp_borders_three_provinces():
    assert position("military").offered("move_leader", "province") == ["alpes", "noricum", "raetia"]


@pytest.mark.parametrize("province", MAP)
def test_the_leader_crosses_one_border_and_never_returns_to_the_camp(province):
    match = position("military", leader=province)
    assert tuple(match.offered("move_leader", "province")) == ids(MAP[province][1])


def test_a_move_too_far_is_told_the_borders():
    match = position("military", leader="alpes")
    assert match.refusal("move_leader", province="britannia") == (
        "military.not_adjacent",
        "Your leader moves across one border, so it can go to Raetia, Belgica, Lugudunensis "
        "or Narbonensis, but not to Britannia.",
    )
    assert match.refusal("move_leader", province="alpes")[0] == "military.not_adjacent"


def test_the_leader_takes_the_tile_where_it_arrives():
    match = position("military", provinces={"raetia": "senate_4"})
    state = match.do("move_leader", province="raetia").state
    assert (state.seats[0].leader, state.seats[0].forum_tiles) == ("raetia", ("senate_4",))
    assert state.provinces.raetia.tile is None


def test_the_pieces_of_others_never_block():
    match = position("military", rivals=[{"leader": "alpes", "legionnaires": "alpes"}])
    seat = match.do("move_leader", province="alpes").state.seats[0]
    assert (seat.leader, seat.forum_tiles) == ("alpes", ())


@pytest.mark.parametrize("province", MAP)
def test_a_legionnaire_joins_the_leader_and_scores_the_province(province):
    match = position("military", leader=province).do("deploy_legionnaire")
    assert match.scored == [(0, "provinces", MAP[province][0])]
    assert match.state.provinces[province].legionnaires == (0,)
    assert match.state.seats[0].camp_legionnaires == 0


@pytest.mark.parametrize(
    ("province", "rivals", "points"),
    [("britannia", 1, 7), ("britannia", 3, 1), ("alpes", 1, 0), ("noricum", 2, 0)],
)
def test_each_rival_legionnaire_there_costs_three_points_down_to_none(province, rivals, points):
    match = position("military", 4, leader=province, rivals=[{"legionnaires": province}] * rivals)
    assert match.do("deploy_legionnaire").state.seats[0].points.provinces == points


def test_a_rival_leader_costs_nothing():
    match = position("military", leader="belgica", rivals=[{"leader": "belgica"}])
    assert match.do("deploy_legionnaire").scored == [(0, "provinces", 6)]


@pytest.mark.parametrize(
    ("pieces", "rule", "advice"),
    [
        ({"leader": "alpes", "camp_legionnaires": 0}, "no_legionnaire", "recruit one first"),
        ({}, "leader_in_camp", "move it to Alpes, Raetia or Noricum first"),
        ({"leader": "alpes", "legionnaires": "alpes"}, "already_deployed", "province without one"),
    ],
)
def test_deploying_needs_a_legionnaire_and_the_leader_in_a_new_province(pieces, rule, advice):
    refused, detail = position("military", **pieces).refusal("deploy_legionnaire")
    assert refused == f"military.{rule}"
    assert advice in detail
