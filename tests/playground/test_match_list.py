"""The start page's list of matches, the one poll behind it, and how a tab tells of a turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.playground.friends import Table, answer, await_phase, browser_of, over_plain_http
from tests.playground.visitor import SMALL_PHONE
from tests.support.service import wait_until

DAY = 86_400


@pytest.fixture
def duel(service):
    """A match of Romans Go Home!, in which both players are asked at first."""
    return lambda *names, **terms: Table.made(service, "romans-go-home", names, **terms)


@pytest.fixture
def home(visit, service):
    """Ann's start page."""

    def opened(*tables, url=None, **settings):
        url = url or over_plain_http(service)
        return visit(url=url, storage_state=browser_of("Ann", *tables, url=url), **settings)

    return opened


def rows(visitor, part):
    return visitor.page.locator(f"#kept .matches .entry {part}")


def icon(visitor):
    return visitor.page.locator("link[rel=icon]")


def test_my_turn_comes_first_with_titles_rivals_and_time_left(home, duel):
    slow = duel("Ann", "Bo", title="<b>Slow</b>", move_seconds=7 * DAY)
    urgent = duel("Ann", "Cy", seats=["person", "person", "greedy"], move_seconds=2 * DAY)
    won = duel("Ann", "Di", title="Won")
    won.send("Di", "resign")
    gathering = duel("Ann", title="Open", seats=["person"] * 3)
    theirs = Table.made(slow.service, "trajan", ["Ed", "Ann"], title="W" * 80)
    ann = home(slow, urgent, won, gathering, theirs, viewport=SMALL_PHONE)

    expect(rows(ann, "b")).to_have_text(["Romans Go Home!", "<b>Slow</b>", "W" * 80, "Open", "Won"])
    expect(rows(ann, ".state")).to_have_text(
        ["Your turn", "Your turn", "Waiting for Ed", "Waiting for 2 more players", "You won"]
    )
    assert rows(ann, ".about").all_text_contents()[:2] == [
        "against Cy and Quick bot",
        "Romans Go Home! · against Bo",
    ]
    assert rows(ann, ".when").all_text_contents()[:2] == ["48 hours left", "7 days left"]
    expect(rows(ann, ".state").last).to_be_visible()
    expect(rows(ann, ".when").last).to_have_text(re.compile(r"^today, \d+:\d\d$|\d{4}$"))
    assert ann.page.title() == "● Your turn in 2 matches · Iudex playground"
    assert "Notifications need HTTPS" in ann.text("#kept")
    assert ann.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert ann.violations() == []

    ann.page.locator("#kept .entry", has_text="Ed").focus()
    theirs.finish_turn("Ed")
    expect(ann.page).to_have_title(re.compile("3 matches"))
    ann.page.keyboard.press("Enter")
    await_phase(ann, "asking")
    assert ann.page.title() == f"● Your turn · {'W' * 80} · Trajan · Iudex"
    expect(ann.page.locator("#new")).to_have_attribute("title", "Your turn in 2 matches")


def test_more_tabs_than_connections_share_one_poll(visit, home, service):
    tables = [Table.made(service, "trajan", ["Bo", "Ann"]) for _ in range(8)]
    start = home(*tables)
    waiting = set()
    context = start.page.context
    context.on("request", lambda request: "/v1/" in request.url and waiting.add(request))
    for ending in ("requestfinished", "requestfailed"):
        context.on(ending, lambda request: waiting.discard(request))
    tabs = [visit(url=f"{start.url}/{table.hash}", beside=start) for table in tables]

    def one_poll_is_out():
        start.page.evaluate("0")  # Lets the events come in.
        urls = [request.url for request in waiting if not request.frame.page.is_closed()]
        return urls == [f"{start.url}/v1/matches/poll"]

    wait_until(one_poll_is_out, "a single poll")
    expect(icon(tabs[0])).to_have_attribute("href", re.compile("icon.svg"))
    tables[0].finish_turn("Bo")
    await_phase(tabs[0], "asking")
    expect(icon(tabs[0])).to_have_attribute("href", re.compile("icon-turn.svg"))
    expect(icon(start)).to_have_attribute("href", re.compile("icon-turn.svg"))
    expect(rows(start, ".state").first).to_have_text("Your turn")
    assert tabs[1].page.title() == "Trajan · Iudex"

    # The last one has been polling.
    tabs[-1].page.close()
    tables[1].finish_turn("Bo")
    await_phase(tabs[1], "asking")
    wait_until(one_poll_is_out, "a single poll")


def test_a_tab_takes_over_from_one_that_has_fallen_silent(visit, home, duel):
    table = duel("Ann", "Bo")
    first = home(table)
    first.freeze_time()
    second = visit(url=first.url, beside=first)
    expect(rows(second, ".state")).to_have_text("Your turn")
    second.page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    with first.page.expect_request("**/poll"):
        first.pass_time(16_000)


def test_a_match_that_is_gone_spoils_no_other_and_can_be_removed(home, duel, service):
    table, stale = duel("Ann", "Bo"), duel("Ann", "Cy")
    stale.tokens["Ann"] = "x" * 22
    gone = Table(service, "trajan", "gone", {"Ann": "x" * 22})
    ann = home(table, stale, gone)
    for state in ("Your turn", "Your seat needs a new link", "No longer on the server"):
        expect(rows(ann, ".state").filter(has_text=state)).to_be_visible()
    with ann.page.expect_request("**/poll") as poll:
        table.finish_turn("Ann")
    assert [each["match"] for each in poll.value.post_data_json["matches"]] == [table.id]
    expect(rows(ann, ".state").first).to_have_text("Waiting for Bo")

    ann.button("Remove").first.click()
    answer(ann, "Forget my seat", "this does not resign")
    expect(rows(ann, "b")).to_have_count(2)
    assert table.tokens["Ann"] not in ann.page.evaluate("JSON.stringify(localStorage)")


def test_the_keyboard_keeps_a_place_from_the_list_to_a_room_and_back(home, duel):
    ann = home(duel("Ann", seats=["person"] * 2))
    keys, welcome = ann.page.keyboard, ann.page.locator("#lobby > h2")
    ann.page.locator("#kept .entry").press("Enter")
    expect(ann.page.locator("#room h2")).to_be_focused()
    ann.button("Your games").press("Enter")
    expect(welcome).to_be_focused()
    ann.button("Remove").press("Enter")
    keys.press("Tab")
    keys.press("Enter")
    expect(rows(ann, "b")).to_have_count(0)
    expect(welcome).to_be_focused()


def test_a_notification_comes_only_to_those_who_ask(home, service):
    tables = [Table.made(service, "trajan", ["Bo", "Ann"], title=title) for title in "AB"]
    ann = home(*tables, url=service.url, permissions=["notifications"])
    ann.page.evaluate("() => { document.hasFocus = () => false; }")
    expect(rows(ann, ".state")).to_have_text(["Waiting for Bo"] * 2)
    tables[0].finish_turn("Bo")
    expect(ann.page).to_have_title(re.compile("1 match"))

    ann.page.get_by_label("Notify me").check()
    ann.page.wait_for_function("() => localStorage['iudex.notify'] === 'true'")
    tables[1].finish_turn("Bo")
    shown = """async () => {
        const [worker] = await navigator.serviceWorker.getRegistrations();
        const all = await worker.getNotifications();
        return all.map((each) => [each.title, each.body, each.data]);
    }"""
    assert wait_until(lambda: ann.page.evaluate(shown), "a notification") == [
        ["Your turn", "B · Trajan", f"{service.url}/{tables[1].hash}"]
    ]
