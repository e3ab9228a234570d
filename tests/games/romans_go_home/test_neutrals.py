"""Neutral clans, which never ask. They take the last seats."""

from tests.support.match import ids
from tests.support.romans import battle, new_game


def seduced(fight):
    return [(event["target"], event["card"]) for event in fight.facts("card_seduced")]


def test_a_neutral_queen_seduces_the_strongest_card_that_she_may():
    clans = "rider | druid", "collector", "queen"
    assert seduced(battle(*clans, neutrals=2)) == [(0, "rider")]
    assert seduced(battle(*clans, neutrals=2, powers="revealed")) == [(1, "collector")]


def test_of_equal_cards_a_neutral_queen_seduces_the_lowest_seat_s():
    assert seduced(battle("druid", "archer", "queen", "archer", neutrals=3)) == [(1, "archer")]


def test_a_player_s_queen_may_seduce_a_neutral_card():
    assert battle("queen", "chariot", neutrals=1).do("seduce", target=1, card="chariot").captor == 0


def test_a_neutral_druid_takes_the_highest_fort_and_of_equals_the_leftmost():
    fight = battle("collector", "druid", neutrals=1, wall=[-1, 7, 2, 7])
    assert (fight.fort, fight.facts("fort_chosen")[0]["position"]) == (7, 3)


def test_a_neutral_axe_stays():
    assert battle("druid", "sword | axe", neutrals=1).left == ["druid", "axe"]


def test_a_neutral_rider_discards_the_weakest_other_card():
    fight = battle("rider | chariot", "axe druid | rider", neutrals=1)
    assert fight.left == ["", "axe rider"]


def test_a_neutral_sword_changes_nothing():
    fight = battle("chariot", "sword rider axe", neutrals=1)
    assert (fight.asked, fight.revealed_next[1]) == ([], "rider")


def test_a_solo_round_runs_by_itself_until_the_player_is_asked():
    row = "archer rider chariot collector axe druid"
    rivals = "sword axe druid collector archer queen"
    match = new_game(1, row, rivals, neutrals=1, wall=[1, 2, 3, 4, 5, 6])
    match.do("place", cards=ids(row))
    totals = [[each["total"] for each in e["totals"]] for e in match.events("totals_counted")]
    # The rider ties and is lost, the chariot ties and stays, and the queen then seduces it.
    assert totals == [[5, 3], [7, 7], [9, 9], [0, 0], [19, 20], [12, 9]]
    assert match.asked == [(0, "place")]
    assert [clan.forts for clan in match.state.clans] == [(1, 6), (5,)]
