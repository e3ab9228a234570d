"""Playing by keyboard, on a phone, and without telling colours apart."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.friends import invite
from tests.playground.positions import finished_game, first, random_game
from tests.playground.visitor import PHONE, SMALL_PHONE, TRAJAN, WIDE
from tests.support.service import serving


def focused(visitor):
    return visitor.page.evaluate("document.activeElement.dataset.key")


def test_a_whole_game_is_played_by_keyboard(visitor):
    page, keys = visitor.page, visitor.page.keyboard
    for target, key in [("[name=game]", "ArrowRight"), ("summary", "Enter"), ("[name=seed]", "x")]:
        while not page.locator(f"{target}:focus").count():
            keys.press("Tab")
        keys.press(key)
    keys.press("Enter")
    visitor.settle()
    page.locator("#pace").select_option("Instant")
    for turn in range(200):
        if visitor.phase == "over":
            break
        expect(page.locator(".legal:focus")).to_have_count(1)
        # In a reorder, the card that was just picked keeps the focus.
        while page.locator(":focus[aria-pressed=true]").count():
            keys.press("Tab")
        keys.press("Space" if turn % 2 else "Enter")
        visitor.settle()
    assert visitor.save()["game"] == "romans-go-home"
    assert visitor.phase == "over"


def test_tab_goes_through_the_choices_and_the_arrows_through_all_pieces(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    keys = visitor.page.keyboard
    visitor.piece("tray:seaport").focus()
    keys.press("Tab")
    assert focused(visitor) == "tray:forum"
    assert "Ends at Senate" in visitor.text("#tip")
    keys.press("Enter")
    visitor.settle()
    while visitor.page.locator(":focus[data-action=drop]").count():
        keys.press("Enter")
        visitor.settle()
    assert focused(visitor) == "senate:1"

    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    assert focused(visitor).startswith("forum:")
    keys.press("Enter")
    assert visitor.text("#tip b") in visitor.page.get_attribute(":focus", "aria-label")
    assert visitor.text("#refusal") == ""
    keys.press("Escape")
    assert focused(visitor) == "senate:1"


@pytest.mark.parametrize("game", ["trajan", "romans-go-home"])
def test_nothing_is_wider_than_a_phone(visit, game):
    visitor = visit(PHONE, has_touch=True)
    page = visitor.page

    def assert_fits():
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        edges = "pieces => pieces.map((piece) => piece.getBoundingClientRect().right)"
        assert max(page.locator(".control, button").evaluate_all(edges)) <= PHONE["width"]

    page.get_by_text("Options", exact=True).tap()
    assert_fits()
    moments = random_game(game, 4, 0)
    visitor.resume(moments[-8].file)
    page.get_by_text("Itemised scores").tap()
    assert_fits()
    visitor.resume(moments[-1].file)
    while visitor.phase != "over":
        visitor.sit_down() if visitor.phase == "handover" else visitor.act(Random(0))
    assert_fits()


def test_a_phone_scrolls_to_where_the_action_is(visit):
    visitor = visit(PHONE, has_touch=True)
    visitor.resume(first("trajan", "construction").file)
    expect(visitor.page.locator(".at-construction")).to_be_in_viewport(ratio=1)
    expect(visitor.page.locator("#prompt")).to_be_in_viewport()
    visitor.resume(first("trajan", "seaport").file)
    for place in (".hand", ".at-seaport"):
        expect(visitor.page.locator(place)).to_be_in_viewport(ratio=1)


def test_a_trajan_turn_needs_no_scrolling_on_a_wide_screen(visitor):
    visitor.resume(random_game("trajan", 4, 0)[200].file)
    expect(visitor.page.locator(".mat")).to_be_in_viewport(ratio=1)
    expect(visitor.page.locator(".city")).to_be_in_viewport(ratio=1)


def test_markers_differ_in_shape_and_seats_in_letter(visitor):
    visitor.start(TRAJAN, ["person", "random", "random", "random"])
    for selector, mark, kinds in [
        (".marker", "piece.getAttribute('d')", 6),
        ("#game .token", "piece.textContent", 4),
    ]:
        looks = f"all => all.map((piece) => [piece.getAttribute('class'), {mark}])"
        pairs = {tuple(pair) for pair in visitor.page.locator(selector).evaluate_all(looks)}
        assert len(pairs) == len({look for _, look in pairs}) == kinds


@pytest.mark.parametrize(("viewport", "locale"), [(WIDE, "en-GB"), (SMALL_PHONE, "de-DE")])
def test_axe_finds_nothing_serious_and_nothing_overflows_on_any_screen(visit, viewport, locale):
    visitor = visit(viewport, locale=locale)
    page = visitor.page

    def check(selector):
        page.wait_for_selector(selector)
        assert visitor.violations() == []
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]

    def load(file):
        content = {"name": "a.json", "mimeType": "", "buffer": json.dumps(file).encode()}
        page.set_input_files("#file", content)

    load(first("trajan", "seaport").file)
    check(".curtain > button")
    visitor.sit_down()
    page.click("#itemised summary")
    check("#table .legal")
    page.click("#help")
    check("#primer")
    page.keyboard.press("Escape")
    load(finished_game("romans-go-home"))
    check(".result")
    page.click("#prompt button")
    check(".stepping")
    page.click("#new")
    page.click("#choices summary")
    page.click(".where label:last-child")
    load([])
    check("#notice p")


def test_the_frame_s_targets_are_large_enough_for_a_finger(visit):
    visitor = visit(SMALL_PHONE, has_touch=True)
    visitor.resume(first("trajan", "seaport").file)
    boxes = "all => all.map((each) => [each.textContent, each.offsetWidth, each.offsetHeight])"
    targets = visitor.page.locator("#tools > *, #prompt .pill").evaluate_all(boxes)
    assert len(targets) == 8
    assert [target for target in targets if min(target[1:]) < 44] == []


def test_the_page_works_below_a_prefix(visit):
    with serving(SCRIPT_NAME="/games/referee") as service:
        ann = visit(url=f"{service.url}/")
        link = invite(ann, TRAJAN, ["person", "random"])
        assert link.startswith(f"{service.url}/#match=")
        ann.settle()
        ann.click("tray:forum")
        assert "Ann lifts" in ann.text("#log")
        ann.page.close()
