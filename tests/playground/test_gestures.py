"""One gesture is one move, and never gets past a curtain.

The page's clock stands still here, so that a busy machine cannot stretch a gesture.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.network import held_calls
from tests.playground.positions import finished_game, first, random_game
from tests.playground.scenes import open_scene
from tests.playground.visitor import PHONE, RHYTHMS, ROMANS, TRAJAN, middle


def count(visitor):
    return len(visitor.save()["record"]["actions"])


def before_the_sixth_card():
    return next(
        moment.file
        for moment in random_game("romans-go-home", 3, 0)
        if len(moment.file["record"]["actions"]) == 5
    )


@pytest.mark.parametrize("means", ["mouse", "finger"])
def test_a_second_press_is_no_move_and_a_later_one_is(visit, means):
    visitor = visit(PHONE, has_touch=True)
    visitor.start(ROMANS, ["person"])
    hand, legal = visitor.page.locator('[data-key^="hand:"]'), visitor.page.locator("#play .legal")
    visitor.freeze_time()
    press = visitor.presser(means, hand.nth(1))
    press()
    expect(hand).to_have_count(6)
    visitor.press_on(press)
    assert legal.count() == 0
    visitor.pass_time(500)
    assert hand.count() == legal.count() == 6
    visitor.presser(means, hand.nth(1))()
    expect(hand).to_have_count(5)


# A button that gives way to another, in a place of each kind. The second counts its clicks.
TWO_BUTTONS = """(kind) => {
    const make = (text) => Object.assign(document.createElement("button"), { textContent: text });
    const [first, second] = [make("First"), make("Second")];
    for (const each of [first, second]) each.style.cssText = "position: fixed; inset: 40%";
    const holder = document.createElement(kind === "dialog" ? "dialog" : "div");
    if (kind === "popover") holder.popover = "auto";
    holder.hidden = kind === "hidden";
    holder.append(second);
    window.clicks = 0;
    second.onclick = () => window.clicks++;
    first.onclick = {
        replaced: () => first.replaceWith(holder),
        hidden: () => { holder.hidden = false },
        dialog: () => holder.showModal(),
        popover: () => holder.showPopover(),
        late: () => setTimeout(() => first.replaceWith(holder), 3000),
    }[kind];
    document.body.append(first, ...(["replaced", "late"].includes(kind) ? [] : [holder]));
    window.tidy = () => [first, holder].forEach((each) => each.remove());
}"""


@pytest.mark.parametrize(
    ("path", "means"),
    [
        ("", "mouse"),
        ("/playground/at-the-table/tally.html", "finger"),
        ("/playground/at-the-table/battle.html", "mouse"),
    ],
)
def test_on_every_page_any_button_that_appears_under_the_finger_waits_for_it(visit, path, means):
    visitor = visit(PHONE, path=path, has_touch=True)
    page = visitor.page
    page.wait_for_selector("main button")
    visitor.freeze_time()
    for kind in ("replaced", "hidden", "dialog", "popover", "late"):
        page.evaluate(TWO_BUTTONS, kind)
        visitor.end_gesture()
        press = visitor.presser(means, visitor.button("First"))
        press()
        if kind == "late":
            visitor.pass_time(3000)
        page.wait_for_selector(".tap-shield")
        visitor.press_on(press)
        assert page.evaluate("clicks") == 0, kind
        visitor.pass_time(500)
        press()
        press()
        assert page.evaluate("clicks") == 2, kind
        page.evaluate("tidy()")


def test_a_double_click_on_the_last_continue_shows_the_result(visitor):
    file = finished_game("trajan")
    *before, last = file["record"]["actions"]
    seats = ["person" if seat == last["seat"] else "random" for seat in range(2)]
    open_scene(visitor, file | {"seats": seats, "record": file["record"] | {"actions": before}})
    visitor.set_pace("Fast")
    while not visitor.piece("continue").count():
        visitor.act(Random(0))
    visitor.freeze_time()
    press = visitor.presser("mouse", visitor.piece("continue"))
    press()
    visitor.page.wait_for_selector(".result")
    with held_calls(visitor) as held:
        visitor.press_on(press)
    assert (visitor.phase, held) == ("over", [])


def test_a_hand_that_moves_on_need_not_wait(visitor):
    visitor.start(ROMANS, ["person"])
    hand = visitor.page.locator('[data-key^="hand:"]')
    visitor.freeze_time()
    for left, place in [(6, hand.first), (5, hand.last), (4, hand.first)]:
        visitor.presser("mouse", place)()
        expect(hand).to_have_count(left)


@pytest.mark.parametrize("means", ["mouse", "finger", "key"])
def test_no_stray_press_lifts_a_curtain_however_late(visit, means):
    visitor = visit({"width": 390, "height": 720}, has_touch=True)
    visitor.resume(before_the_sixth_card())
    page, claim = visitor.page, visitor.button("I am Wolf")
    visitor.freeze_time()
    presses = [visitor.presser(means, page.locator("#table .legal").first)]
    presses[0]()
    claim.wait_for()
    if means != "key":
        places = (page.locator(".curtain .lift-place"), claim)
        presses += [visitor.presser(means, place) for place in places]
    for press in presses:
        for gap in (*RHYTHMS, 750, 2000, 60_000):
            visitor.pass_time(gap)
            press()
        assert visitor.phase == "handover"

    press = visitor.presser(means, claim if means == "key" else visitor.button("Show my table"))
    press()
    expect(claim).to_be_hidden()
    visitor.press_on(press)
    visitor.settle()
    assert page.locator("#table .legal").count() == 7
    assert count(visitor) == 6


def test_each_press_of_enter_counts_once_and_a_held_key_as_one(visitor):
    visitor.start(ROMANS, ["person"])
    keys, hand = visitor.page.keyboard, visitor.page.locator('[data-key^="hand:"]')
    visitor.freeze_time()
    hand.first.focus()
    keys.down("Enter")
    expect(hand).to_have_count(6)
    keys.down("Enter")
    keys.up("Enter")
    keys.press("Enter")
    expect(hand).to_have_count(5)
    with held_calls(visitor):
        for gap in (50, 300, 750):
            visitor.pass_time(gap)
            keys.press("Enter")
    expect(hand).to_have_count(2)
    visitor.settle()
    assert count(visitor) == 5


def test_nothing_is_legal_while_a_move_is_on_its_way(visitor):
    visitor.start(ROMANS, ["person"])
    cards = visitor.page.locator('[data-key^="hand:"]')
    with held_calls(visitor) as held:
        for card in (cards.first, cards.last, cards.first):
            visitor.presser("mouse", card)()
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
    assert visitor.button("I am Eagle").is_visible()
    visitor.sit_down()
    assert visitor.page.locator("#table .legal").count() == 2
