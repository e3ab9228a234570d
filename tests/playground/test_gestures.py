"""One gesture is one move, and never gets past a curtain.

The page's clock stands still here, so that a busy machine cannot stretch a gesture.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.network import held_calls
from tests.playground.positions import first, random_game
from tests.playground.visitor import PHONE, ROMANS, TRAJAN


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def presser(visitor, means, locator):
    """Presses where that element is now, whatever comes to lie there."""
    page, point = visitor.page, middle(locator)
    if means == "key":
        locator.focus()
    return {
        "mouse": lambda: page.mouse.click(*point),
        "finger": lambda: page.touchscreen.tap(*point),
        "key": lambda: page.keyboard.press("Enter"),
    }[means]


def count(visitor):
    return len(visitor.save()["record"]["actions"])


def before_the_sixth_card():
    return next(
        moment.file
        for moment in random_game("romans-go-home", 3, 0)
        if len(moment.file["record"]["actions"]) == 5
    )


@pytest.mark.parametrize("means", ["mouse", "finger", "key"])
def test_a_second_press_is_no_move_and_a_later_one_is(visit, means):
    visitor = visit(PHONE, has_touch=True)
    visitor.start(ROMANS, ["person"])
    hand, legal = visitor.page.locator('[data-key^="hand:"]'), visitor.page.locator("#play .legal")
    visitor.freeze_time()
    press = presser(visitor, means, hand.nth(1))
    press()
    expect(hand).to_have_count(6)
    for _ in range(3):
        visitor.pass_time(200)
        assert legal.count() == 0
        press()
    visitor.pass_time(500)
    assert hand.count() == legal.count() == 6
    presser(visitor, means, hand.nth(1))()
    expect(hand).to_have_count(5)


def test_a_hand_that_moves_on_need_not_wait(visitor):
    visitor.start(ROMANS, ["person"])
    hand = visitor.page.locator('[data-key^="hand:"]')
    visitor.freeze_time()
    for left, place in [(6, hand.first), (5, hand.last), (4, hand.first)]:
        presser(visitor, "mouse", place)()
        expect(hand).to_have_count(left)


@pytest.mark.parametrize("means", ["mouse", "finger", "key"])
def test_no_second_press_lifts_a_curtain_or_plays_behind_it(visit, means):
    visitor = visit({"width": 390, "height": 720}, has_touch=True)
    visitor.resume(before_the_sixth_card())
    page, lifter = visitor.page, visitor.button("I am Wolf")
    visitor.freeze_time()
    # Wherever the finger was, the curtain's button is there too.
    page.evaluate(
        """() => document.styleSheets[0].insertRule(
            '.curtain button { position: fixed; inset: 0; z-index: 9 }')"""
    )
    press = presser(visitor, means, page.locator("#table .legal").first)
    press()
    lifter.wait_for()
    visitor.pass_time(200)
    press()
    visitor.pass_time(1000)
    if means == "key":
        press()
    assert visitor.phase == "handover"

    lifter.focus()
    press()
    expect(lifter).to_be_hidden()
    visitor.pass_time(200)
    press()
    visitor.pass_time(1000)
    if means == "key":
        press()
    assert page.locator("#table .legal").count() == 7
    assert count(visitor) == 6


def test_nothing_is_legal_while_a_move_is_on_its_way(visitor):
    visitor.start(ROMANS, ["person"])
    cards = visitor.page.locator('[data-key^="hand:"]')
    with held_calls(visitor) as held:
        for card in (cards.first, cards.last, cards.first):
            presser(visitor, "mouse", card)()
            assert visitor.page.locator("#play .legal").count() == 0
    visitor.settle()
    assert len(held) == count(visitor) == 1


def test_enter_goes_through_the_battles_and_stops_at_a_decision(visitor):
    visitor.start(ROMANS, ["person"], pace="By click", forts=" ".join(["3"] * 18))
    page = visitor.page
    page.locator("#table .legal").first.focus()
    while visitor.phase == "asking":
        page.keyboard.press("Enter")
        page.wait_for_selector("#table[aria-busy=false]")
    while not page.locator("#table .offered, #prompt .pill").count():
        page.keyboard.press("Enter")
        page.wait_for_selector("#table[aria-busy=false]")
    for _ in range(2):
        page.keyboard.press("Enter")
        visitor.settle()
    assert count(visitor) == 6


def test_a_finger_that_stays_down_reads_a_piece_and_plays_nothing(visit):
    visitor = visit(PHONE, has_touch=True)
    moment = first("trajan", "bonus_tile")
    visitor.resume(moment.file)
    tile = visitor.page.locator("#table .legal").first
    x, y = middle(tile)
    touch = visitor.page.context.new_cdp_session(visitor.page)
    visitor.freeze_time()
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    visitor.pass_time(450)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(visitor.page.locator("#tip")).to_be_in_viewport(ratio=1)
    assert tile.get_attribute("aria-label").startswith(visitor.text("#tip b"))
    assert count(visitor) == len(moment.file["record"]["actions"])
    with visitor.page.expect_request("**/apply"):
        tile.tap()


def test_each_click_on_undo_counts_on_a_slow_network(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    chance, tables = Random(1), []
    for _ in range(5):
        tables.append(visitor.table())
        visitor.act(chance)
    with held_calls(visitor):
        for _ in range(4):
            visitor.button("Undo").click()
    visitor.settle()
    assert visitor.table() == tables[1]


def test_undo_takes_back_the_move_that_is_on_its_way_and_no_other(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    visitor.click("tray:forum")
    table = visitor.table()
    with held_calls(visitor):
        visitor.page.locator("#table .legal").first.click()
        visitor.button("Undo").click()
    visitor.settle()
    assert visitor.table() == table
    assert count(visitor) == 1


def test_undoing_another_s_move_says_so_and_hands_the_screen_back(visitor):
    visitor.resume(before_the_sixth_card())
    visitor.act(Random(0))
    visitor.sit_down()
    visitor.press("Undo")
    assert visitor.text("#prompt h2") == "Eagle's last move was taken back."
    assert visitor.page.locator("#table .control").count() == 0
    visitor.press("I am Eagle")
    assert visitor.page.locator("#table .legal").count() == 2
