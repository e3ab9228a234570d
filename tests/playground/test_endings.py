"""Starting with bots, resigning, abandoning, replacing and the rematch, and what the end shows."""

import time

from playwright.sync_api import expect

from tests.playground.friends import Table, answer, await_phase, invite
from tests.playground.visitor import ROMANS, SMALL_PHONE
from tests.support.client import Client

ROMANS_ID = "romans-go-home"


def ranking(visitor):
    await_phase(visitor, "over")
    return [each.locator("> :is(small, b)").all_text_contents() for each in places(visitor).all()]


def places(visitor):
    return visitor.page.locator(".ranking li")


def test_bots_take_the_open_seats_at_the_level_that_is_chosen(visitor):
    invite(visitor, ROMANS, ["person"] * 3)
    visitor.button("Start with bots").click()
    visitor.page.get_by_role("dialog").get_by_role("combobox").select_option("random")
    answer(visitor, "Start now", "Bots take the 2 open seats")
    await_phase(visitor, "asking")
    roles = visitor.page.locator("#standings .who small")
    expect(roles).to_have_text(["You", "Random bot", "Random bot"])


def test_resigning_asks_first_and_neither_a_second_tap_nor_a_second_enter_answers(sit, service):
    table = Table.made(service, ROMANS_ID, ["Ann", "Bo"])
    ann = sit(table, "Ann", SMALL_PHONE, has_touch=True)
    dialog = ann.page.get_by_role("dialog")
    ann.button("Resign").focus()
    ann.page.keyboard.press("Enter")
    expect(dialog).to_contain_text("neither win nor come back. Bo wins at once.")
    assert ann.violations() == []
    ann.page.keyboard.press("Enter")
    expect(ann.button("Resign")).to_be_focused()

    # The button is put where the answer will be, as a scroll may put it.
    ann.page.keyboard.press("Enter")
    box = ann.button("Resign for good").bounding_box()
    ann.page.keyboard.press("Escape")
    place = f"position: fixed; z-index: 9; left: {box['x']}px; top: {box['y']}px; width: 8rem"
    ann.button("Resign").evaluate("(button, place) => { button.style.cssText = place; }", place)
    ann.freeze_time()
    press = ann.presser("finger", ann.button("Resign"))
    press()
    ann.press_on(press)
    expect(dialog).to_be_visible()
    assert table.seen_by("Bo")["result"] is None

    ann.page.clock.resume()
    answer(ann, "Resign for good")
    assert ranking(ann) == [["Winner", "Bo"], ["Resigned", "Ann"]]
    assert ann.text(".verdict") == "Ann resigned."
    assert ann.violations() == []


def test_a_match_is_abandoned_when_all_agree_and_a_rematch_moves_them_on(sit, service):
    table = Table.made(service, ROMANS_ID, ["Ann", "Bo"], title="Final")
    ann, bo = sit(table, "Ann"), sit(table, "Bo", SMALL_PHONE)
    ann.button("Abandon").click()
    answer(ann, "Ask to abandon", "With the consent of Bo")
    expect(bo.page.locator("#offers")).to_contain_text("Ann asks to abandon the match.")
    ann.button("Take that back").click()
    expect(bo.button("Agree")).to_be_hidden()
    table.send("Ann", "abandon")
    expect(bo.button("Agree")).to_be_visible()
    bo.button("Leave").click()
    answer(bo, "Cancel", "so it ends at once")
    bo.button("Agree").click()
    answer(bo, "End the match", "at once and for good")
    for player in (ann, bo):
        assert ranking(player) == [["Unranked", "Ann"], ["Unranked", "Bo"]]
        assert "agreed to abandon the match, so nobody wins" in player.text(".verdict")

    ann.button("Rematch").click()
    answer(ann, "Ask for the rematch", "moves on one seat")
    expect(ann.page.locator("#room h2")).to_have_text("Waiting for Bo…")
    expect(ann.page.locator(".invitation:visible")).to_have_count(0)
    bo.button("Your games").click()
    bo.page.locator("#kept .entry", has_text="A rematch is waiting").click()
    bo.button("Join the rematch").click()
    answer(bo, "Ask for the rematch")
    for player in (ann, bo):
        await_phase(player, "asking")
        expect(player.page.locator("#standings .who b")).to_have_text(["Bo", "Ann"])
    assert ann.page.url == bo.page.url
    assert table.id not in ann.page.url


def test_a_rival_who_has_been_silent_for_a_week_can_be_replaced(sit, service, tmp_path):
    earlier = Client(tmp_path, XDG_DATA_HOME=str(service.log.parent))
    earlier.matches.clock = lambda: int(1000 * (time.time() - 8 * 86_400))
    table = Table(service, "trajan", earlier.ok("trajan", "matches", seats=["person"] * 2)["match"])
    for name in ("Bo", "Ann"):
        table.tokens[name] = earlier.ok("trajan", f"matches/{table.id}/join", name=name)["token"]

    ann = sit(table, "Ann")
    ann.set_pace("Instant")
    ann.button("Replace Bo").click()
    answer(ann, "Let a bot play", "until Bo comes back")
    await_phase(ann, "asking")
    expect(ann.button("Replace Bo")).to_be_hidden()
    assert table.seen_by("Ann")["seats"][0]["bot_actions"] > 0


def test_the_end_shows_who_won_what_a_bot_played_and_the_points_over_time(sit, service):
    table = Table.made(service, ROMANS_ID, ["Ann", "Bo", "Cy"], options={"forts": [3] * 18})
    cy = sit(table, "Cy")
    cy.set_pace("Instant")
    cy.button("Resign").click()
    answer(cy, "Resign for good", "the best of the others wins")
    expect(cy.page.locator("#prompt h2")).to_contain_text("You have resigned.")
    expect(cy.button("Take over")).to_be_hidden()
    cy.page.goto("about:blank")
    table.send("Bo", "leave")
    while not (seen := table.seen_by("Ann"))["result"]:
        if seen["view"]["legal_actions"]:
            table.move("Ann")

    ann = sit(table, "Ann")
    winners = [seen["seats"][seat]["name"] for seat in seen["result"]["winners"]]
    standings = ranking(ann)
    assert [name for place, name in standings if place == "Winner"] == winners
    assert standings[-1] == ["Resigned", "Cy"]
    for seat in seen["seats"]:
        words = f"a bot made {seat['bot_actions']} moves" if seat["seat"] else "You"
        name = ann.page.get_by_text(seat["name"], exact=True)
        expect(places(ann).filter(has=name)).to_contain_text(words)
    assert ann.page.locator(".chart .line").count() == 3
    points = seen["view"]["scores"][0]["points"]
    assert f"Ann ends on {points}" in ann.page.get_attribute(".chart", "aria-label")

    save = ann.save()
    ann.load(save)
    expect(ann.page.locator("#match")).to_be_empty()
    ann.reload()
    expect(ann.page.locator("#standings .who b")).to_have_text(["Ann", "Bo", "Cy"])
    assert "Eagle" not in ann.text("#log")
    assert ann.save()["record"]["names"] == ["Ann", "Bo", "Cy"]


def test_another_package_s_game_has_all_of_it_in_german_too(visit):
    ann = visit(SMALL_PHONE, locale="de-DE")
    page = ann.page
    page.get_by_role("radio", name="Mit Freunden").check()
    ann.choose_game("Cup Call", ["person"] * 6, cup_size=1)
    page.get_by_label("Dein Name").fill("Ann")
    ann.button("Freunde einladen").click()
    ann.button("Mit Bots beginnen").click()
    answer(ann, "Jetzt beginnen", "Bots nehmen die 5 freien Plätze")
    # "Abbrechen", the usual way out of a question, would read as a yes here.
    ann.button("Partie abbrechen").click()
    answer(ann, "Weiterspielen", "Sie endet sofort")
    ann.button("Aufgeben").click()
    answer(ann, "Endgültig aufgeben", "Die Partie endet sofort, ohne Sieger.")
    assert [place for place, _ in ranking(ann)] == ["Ohne Wertung"] * 5 + ["Aufgegeben"]
    assert ann.text(".verdict").startswith("Ann hat aufgegeben. Kein Mensch spielte mehr mit")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    ann.button("Revanche").click()
    answer(ann, "Zusagen")
    expect(page.locator("#standings .who b").nth(1)).to_have_text("Ann")
    ann.button("Partien").click()
    expect(page.locator("#kept .state").last).to_have_text("Ohne Sieger beendet")
