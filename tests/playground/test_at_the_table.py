"""The two pages for a phone beside the real game."""

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import SMALL_PHONE

NAME = "<b>{Ann}</b> " + "W" * 27


@pytest.fixture
def opened(visit):
    def page_of(name, **settings):
        path = f"/playground/at-the-table/{name}.html"
        return visit(SMALL_PHONE, path=path, has_touch=True, **settings)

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


def test_a_tally_follows_what_is_entered_and_outlasts_a_reload(visit):
    visitor = visit(SMALL_PHONE, has_touch=True)
    assert visitor.page.locator('#helpers a[href$="battle.html"]').is_visible()
    visitor.page.locator('#helpers a[href$="tally.html"]').tap()
    page, totals = visitor.page, visitor.page.locator(".tabs b")
    field(visitor, "name:0").fill(NAME)
    field(visitor, "track").fill("87")
    page.get_by_role("button", name="Cards in hand: one more").tap()
    field(visitor, "construction:door").fill("2")
    field(visitor, "forum_tiles:wild_construction").fill("1")
    tap(visitor, "bonus:wine_fish", "bonus:wine_fish")
    field(visitor, "display:wine").fill("3")
    tap(visitor, "seat:1")
    expect(field(visitor, "name:1")).to_be_in_viewport(ratio=1)
    expect(field(visitor, "track")).to_be_in_viewport(ratio=1)
    field(visitor, "track").fill("104")
    # 87, a card, 10 for the doors, and 2 for each wine on the grey side.
    expect(totals).to_have_text(["104", "104"])
    expect(page.locator(".outcome")).to_contain_text("and Wolf are level")
    assert "share" not in visitor.text("#answer")
    assert "rank in this order" not in visitor.text("#answer")
    tap(visitor, "placed:1")
    expect(totals).to_have_text(["104", "★ 104"])
    expect(page.locator(".outcome")).to_have_text("★ Wolf wins.")
    expect(page.locator(".totals th:has(.star)")).to_contain_text("Wolf")
    expect(page.locator("#answer .account")).to_contain_text("rank in this order")

    page.reload()
    expect(totals).to_have_text(["104", "★ 104"])
    tap(visitor, "seat:0")
    expect(field(visitor, "display:wine")).to_have_value("3")
    expect(page.locator("#answer .account")).to_contain_text(NAME)
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    assert_fit_for_a_phone(visitor)


def note(visitor, key):
    return visitor.page.locator(f'[id="{key}:note"]')


def test_a_tally_with_more_than_the_box_holds_names_the_tile_and_its_limit_at_the_field(opened):
    visitor = opened("tally", locale="de-DE")
    page, doors = visitor.page, field(visitor, "construction:door")
    expect(page.locator("#answer")).to_contain_text("Ergebnis")
    assert page.locator(".outcome, .star").count() == 0
    assert "Sieg" not in visitor.text("#answer .account").replace("Siegpunkt", "")
    tap(visitor, "seat:1")
    doors.fill("3")
    tap(visitor, "seat:0")
    doors.fill("2")
    too_many = "Tür: Die Schachtel enthält 4, für alle zusammen."
    expect(note(visitor, "construction:door")).to_have_text(too_many)
    assert visitor.text("#answer") == ""
    field(visitor, "unfinished_trajan_tiles").fill("7")
    expect(note(visitor, "unfinished_trajan_tiles")).to_contain_text("Adler kann höchstens 6")
    expect(note(visitor, "construction:door")).to_have_text(too_many)
    field(visitor, "unfinished_trajan_tiles").fill("0")
    doors.fill("1")
    expect(page.locator(".tabs b")).to_have_text(["0", "★ 10"])
    assert page.locator(".excess, .trouble").count() == 0
    visitor.excuse_failed_calls()


def test_a_number_that_a_field_cannot_take_is_not_cut_short_in_silence(opened):
    visitor = opened("tally")
    cards = field(visitor, "hand_cards")
    cards.fill("2")
    for typed, advice in [
        ("75", "The box does not hold that many."),
        ("1.5", "Enter a whole number, 0 or more."),
    ]:
        cards.blur()
        cards.press_sequentially(typed)
        cards.blur()
        expect(cards).to_have_value("2")
        expect(note(visitor, "hand_cards")).to_have_text(f"{typed} does not count. {advice}")
        expect(visitor.page.locator(".tabs b").first).to_have_text("★ 2")
    field(visitor, "track").fill("1000")
    expect(note(visitor, "track")).to_contain_text("from \N{MINUS SIGN}999 to 999.")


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
    visitor.freeze_time()
    press = visitor.presser("finger", visitor.button("Next battle"))
    press()
    visitor.press_on(press)
    assert chosen(visitor) == ["count:2", "powers:revealed", "battle:2", "older:1:chariot"]


def chosen(visitor):
    keys = "all => all.map((each) => each.dataset.key)"
    return visitor.page.locator("[aria-pressed=true]").evaluate_all(keys)


def test_the_sixth_battle_asks_nothing_of_a_druid_and_ends_the_round(opened):
    visitor = opened("battle")
    outcome = visitor.page.locator(".outcome")
    tap(visitor, "battle:6", "fresh:0:druid", "older:0:chariot", "fresh:1:sword")
    expect(outcome).to_contain_text("Wolf discards the sword as the round ends.")
    assert "may" not in outcome.text_content()
    visitor.button("Next round").tap()
    assert chosen(visitor) == ["count:2", "powers:face_up", "battle:1"]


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
