"""Hints: what is certain about each legal action, and why the others are refused."""

from tests.support.match import ids
from tests.support.romans import battle, new_game


def test_the_druid_s_previews_give_each_fort_s_points():
    hints = battle("druid", "collector", wall=[-2, 5, 8]).hints()
    assert hints.prompt == "Choose a fort with the druid."
    assert [(p.action.position, p.points) for p in hints.previews] == [(3, -2), (4, 5), (5, 8)]
    gone = [(each.action.position, each.rule) for each in hints.refusals if each.action]
    assert gone == [(position, "choose_fort.gone") for position in (0, 1, 2)]


def test_the_queen_s_previews_show_which_seduction_captures():
    previews = battle("queen", "druid | chariot").hints().previews
    points = {getattr(each.action, "card", "skip"): each.points for each in previews}
    assert points == {"chariot": 4, "druid": 0, "skip": 0}


def test_the_queen_is_told_why_cards_on_the_table_are_out_of_reach():
    refusals = battle("queen", "druid | chariot", powers="revealed").hints().refusals
    assert [(each.action.card, each.rule) for each in refusals if each.action] == [
        ("queen", "seduce.not_a_rival"),
        ("druid", "seduce.card_does_not_count"),
    ]


def test_the_last_card_of_the_planning_promises_no_points_since_the_rivals_are_hidden():
    row = "chariot rider archer axe sword druid"
    match = new_game(1, row, "collector", "collector").do("place", cards=ids(row)[:4])
    assert {each.reveals for each in match.hints().previews} == {False}
    match.do("place", cards=["sword"])
    assert {(each.points, each.reveals) for each in match.hints().previews} == {(0, True)}
