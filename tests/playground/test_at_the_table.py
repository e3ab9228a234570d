"""The two pages for a phone beside the real game."""

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import SMALL_PHONE

NAME = "<b>{Ann}</b> " + "W" * 27


@pytest.fixture
def opened(visit):
    def page_of(name, **settings):
        visitor = visit(SMALL_PHONE, has_touch=True, **settings)
        visitor.page.locator(f'#helpers a[href$="{name}.html"]').tap()
        return visitor

    return page_of


def field(visitor, key):
    return visitor.page.locator(f'[data-key="{key}"]')


def tap(visitor, *keys):
    for key in keys:
        field(visitor, key).tap()


def assert_fit_for_a_phone(visitor):
    page = visitor.page
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    sides = "all => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    assert min(page.locator("main :is(button, input)").evaluate_all(sides)) >= 44
    assert visitor.violations() == []


def test_a_tally_follows_what_is_entered_and_outlasts_a_reload(opened):
    visitor = opened("tally")
    page, totals = visitor.page, visitor.page.locator(".tabs b")
    field(visitor, "name:0").fill(NAME)
    field(visitor, "track").fill("87")
    page.get_by_role("button", name="Cards in hand: one more").tap()
    field(visitor, "construction:door").fill("2")
    field(visitor, "forum_tiles:wild_construction").fill("1")
    tap(visitor, "bonus:wine_fish", "bonus:wine_fish")
    field(visitor, "display:wine").fill("3")
    tap(visitor, "seat:1")
    field(visitor, "track").fill("104")
    # 87, a card, 10 for the doors, and 2 for each wine on the grey side.
    expect(totals).to_have_text(["104", "104"])
    tap(visitor, "placed:1", "placed:0")
    expect(totals).to_have_text(["104", "★ 104"])

    page.reload()
    expect(totals).to_have_text(["104", "★ 104"])
    tap(visitor, "seat:0")
    expect(field(visitor, "display:wine")).to_have_value("3")
    expect(page.locator("#answer .account")).to_contain_text(NAME)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    assert_fit_for_a_phone(visitor)


def test_a_tally_with_more_than_the_box_holds_names_the_place_and_shows_no_result(opened):
    visitor = opened("tally", locale="de-DE")
    expect(visitor.page.locator("#answer")).to_contain_text("Ergebnis")
    field(visitor, "construction:door").fill("5")
    expect(visitor.page.locator("#summary")).to_contain_text("Gebäudeplättchen (Adler)")
    assert visitor.text("#answer") == ""
    visitor.expect_errors(409)
    field(visitor, "construction:door").fill("4")
    expect(visitor.page.locator(".tabs b")).to_have_text(["★ 20", "0"])
    assert visitor.text("#summary") == ""

    field(visitor, "construction:door").fill("1.5")
    field(visitor, "construction:door").blur()
    expect(field(visitor, "construction:door")).to_have_value("4")


def test_a_battle_is_settled_and_its_cards_are_carried_into_the_next(opened):
    visitor = opened("battle")
    page, summary = visitor.page, visitor.page.locator("#summary")
    field(visitor, "name:1").fill(NAME)
    tap(visitor, "fresh:0:axe", "older:0:archer")
    expect(summary).to_have_text(f"Tap the new card of {NAME}.")
    tap(visitor, "fresh:1:chariot")
    expect(summary).to_have_text("Eagle captures the fort.")
    tap(visitor, "powers:revealed")
    expect(summary).to_have_text("Nobody captures the fort.")

    page.reload()
    expect(page.locator(".outcome")).to_contain_text("an older archer cannot decide it")
    assert_fit_for_a_phone(visitor)
    tap(visitor, "fresh:0:rider")
    expect(page.locator(".sums b")).to_have_text(["12", "9"])
    visitor.button("Next battle").tap()
    chosen = page.locator(".card-row [aria-pressed=true]")
    assert chosen.evaluate_all("all => all.map((each) => each.dataset.key)") == ["older:1:chariot"]


def test_a_battle_shows_what_follows_from_each_choice_of_a_queen(opened):
    visitor = opened("battle", locale="de-DE")
    tap(visitor, "fresh:0:queen", "fresh:1:archer")
    expect(visitor.page.locator(".outcome h3")).to_have_text(
        ["Adler erobert das Kastell.", "Wolf erobert das Kastell."]
    )
    expect(visitor.page.locator(".outcome").first).to_contain_text("Bogenschütze von Wolf")


@pytest.mark.parametrize("name", ["tally", "battle"])
def test_entries_that_were_damaged_in_the_browser_give_an_empty_form(opened, name):
    visitor = opened(name)
    expect(visitor.page.locator("#entries .toggle").first).to_be_visible()
    damaged = '{"players": 9, "count": "x", "sheets": [{"bonuses": [null]}], "clans": [7, null]}'
    visitor.page.evaluate(
        "([key, text]) => { localStorage[key] = text }", [f"iudex.{name}", damaged]
    )
    visitor.page.reload()
    expect(field(visitor, "count:2")).to_have_attribute("aria-pressed", "true")
