"""Two people play on examples/match.html, which another origin serves."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import RHYTHMS
from tests.support.browser import chromium
from tests.support.programs import ROOT

pytestmark = pytest.mark.slow

PATIENCE = 120_000
NAMES = ("<b>Eagle</b>", "Wolf")
# Clicks the first action whenever the page offers new ones.
PLAY_ON = """() => {
  const actions = document.querySelector("#actions");
  const play = () => [...actions.children].find((b) => !b.textContent.includes("Undo"))?.click();
  new MutationObserver(play).observe(actions, { childList: true });
  play();
}"""


@pytest.fixture(scope="module")
def page_url():
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT / "examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/match.html"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with chromium() as running:
        yield running


@pytest.fixture
def seated(browser, service, page_url):
    """Creates a match, and gives the pages of its two players, each in a profile of its own."""
    contexts, errors = [browser.new_context() for _ in NAMES], []

    def sit_down(game):
        pages = [context.new_page() for context in contexts]
        link = None
        for page, name in zip(pages, NAMES, strict=True):
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", errors.append)
            page.goto(link or f"{page_url}?service={service.url}")
            if not link:
                page.get_by_label("Game").select_option(game)
                page.get_by_role("button", name="Create").click()
            page.get_by_label("Your name").fill(name)
            link = page.get_by_label("Send this link").input_value()
            page.get_by_role("button", name="Take a seat").click()
            expect(page.locator("#seats")).to_contain_text(f"{name} (you)")
        return pages

    yield sit_down
    for context in contexts:
        context.close()
    assert errors == []


def test_two_people_play_trajan_from_an_invitation(seated):
    pages = seated("trajan")
    for page in pages:
        page.evaluate(PLAY_ON)
    # A whole game would take a minute, and the page knows no more of its end than of its start.
    for page in pages:
        expect(page.locator("#log li").nth(60)).to_be_attached()
        expect(page.locator("#log")).to_contain_text("Wolf lifts")


def test_two_people_play_a_whole_game_of_romans_go_home(seated):
    pages = seated("romans-go-home")
    for page in pages:
        page.evaluate(PLAY_ON)
    for page in pages:
        expect(page.locator("#prompt")).to_contain_text("Won by")
        expect(page.locator("#log li").first).to_contain_text("The game is over")
        expect(page.locator("#log")).to_contain_text(NAMES[0])
    assert pages[0].locator("#prompt").inner_text() == pages[1].locator("#prompt").inner_text()


def test_a_lost_reply_an_undo_and_a_closed_tab_do_no_harm(seated):
    eagle, wolf = seated("romans-go-home")
    opening = wolf.locator("#log li").count()
    eagle.route("**/act", lambda route: (route.fetch(), route.abort()), times=1)
    with eagle.expect_response("**/act") as repeated:
        eagle.locator("#actions button").first.click()
    assert (repeated.value.status, repeated.value.json()["step"]) == (200, 1)
    expect(wolf.locator("#log li")).to_have_count(opening + 2)
    eagle.get_by_role("button", name="Undo").click()
    expect(wolf.locator("#log li")).to_have_count(opening)

    again = wolf.context.new_page()
    again.goto(wolf.url)
    expect(again.locator("#seats")).to_contain_text("Wolf (you)")


def test_the_creator_who_opens_the_link_again_before_the_start_has_the_same_seat(
    browser, service, page_url
):
    with browser.new_context() as context:
        page, early = context.new_page(), context.new_page()
        page.goto(f"{page_url}?service={service.url}")
        page.get_by_label("Game").select_option("trajan")
        page.get_by_role("button", name="Create").click()
        page.get_by_label("Your name").fill("Ann")
        early.goto(page.url)
        expect(early.locator("#join")).to_be_visible()
        page.get_by_role("button", name="Take a seat").click()
        expect(page.locator("#seats")).to_contain_text("(you)")
        late = context.new_page()
        late.goto(page.url)
        for tab in (early, late):
            expect(tab.locator("#seats li")).to_have_text(["Ann (you): ready", "Seat 2: open"])
            expect(tab.locator("#join")).to_be_hidden()


def test_a_double_click_plays_one_card_and_each_enter_another(seated):
    eagle, _ = seated("romans-go-home")
    cards, acts = eagle.locator("#actions .act"), []
    eagle.on("request", lambda request: request.url.endswith("/act") and acts.append(request))

    def wait_until_placed(count):
        expect(eagle.locator("#log li", has_text=f"{NAMES[0]}: ")).to_have_count(count)
        expect(cards.first).to_be_focused()

    box = cards.first.bounding_box()
    point = box["x"] + 10, box["y"] + 10
    eagle.clock.install(time=0)
    eagle.clock.pause_at(3600)
    eagle.mouse.click(*point)
    wait_until_placed(1)
    for gap in RHYTHMS:
        eagle.clock.run_for(gap)
        eagle.mouse.click(*point)
    eagle.clock.run_for(500)
    eagle.mouse.click(*point)
    for count in (2, 3):
        wait_until_placed(count)
        eagle.keyboard.press("Enter")
    wait_until_placed(4)
    assert len(acts) == 4
