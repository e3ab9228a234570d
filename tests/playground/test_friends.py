"""Playing with friends: the invitation, the seats, the clock, undo and leaving."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.friends import Table, answer, await_phase, invite, take_seat
from tests.playground.network import held_calls, lose_next_reply
from tests.playground.visitor import ROMANS, SMALL_PHONE, TRAJAN
from tests.support.service import serving

AWKWARD_NAME = "<b id=injected>{$seat} seat 0 %s WWWWWW"


def hand(visitor):
    return visitor.page.locator('[data-key^="hand:"]')


@pytest.fixture
def seated(sit, service):
    """Opens a match in which a client of the API has seat 0, and the visitor has seat 1."""

    def opened(game, **terms):
        table = Table.made(service, game, ["Ann", "Bo"], **terms)
        visitor = sit(table, "Bo")
        visitor.settle()
        return visitor, lambda: table.move("Ann")

    return opened


def test_friends_gather_by_a_link_and_are_told_whose_turn_it_is(visit):
    ann = visit()
    link = invite(ann, TRAJAN, ["person", "random", "person"], "Ann", "Cup", "600", "turn")
    assert link == ann.page.url
    assert ann.violations() == []
    bo, watcher = visit(SMALL_PHONE, url=link), visit(url=link)
    assert bo.text("#room h3") == "Cup"
    assert "Time for a turn: 10 minutes." in bo.text("#room")
    assert bo.violations() == []
    take_seat(bo, AWKWARD_NAME)

    await_phase(ann, "asking")
    expect(ann.page).to_have_title("● Your turn · Cup · Trajan · Iudex")
    for other in (bo, watcher):
        expect(other.page.locator("#prompt h2")).to_have_text("Waiting for Ann…")
        expect(other.page.locator("#prompt [role=timer]")).to_have_text(re.compile(r"\d+:\d\d"))
        assert other.page.title() == "Cup · Trajan · Iudex"
    assert (hand(bo).count(), hand(watcher).count()) == (3, 0)
    assert "You are watching" in watcher.text("#match")
    assert bo.violations() == []

    assert f"{AWKWARD_NAME} gets the bonus tile" in ann.text("#log")
    assert "Wolf gets the bonus tile" in ann.text("#log")
    assert ann.page.locator("#injected").count() == 0
    assert bo.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]

    ann.button("Save").click()
    expect(ann.page.locator("#notice")).to_contain_text("once the match is over")


def test_a_seat_is_found_again_after_a_reload_and_from_the_list(visit, seated):
    visitor, _ = seated("romans-go-home")
    visitor.act(Random(0))
    table = visitor.table()
    visitor.reload()
    assert visitor.table() == table
    later = visit(url=visitor.url, beside=visitor)
    later.page.locator("#kept .entry", has_text="against Ann").click()
    later.settle()
    assert later.table() == table


def test_a_reply_that_is_lost_costs_no_seat_and_repeats_no_move(visit):
    ann = visit()
    bo = visit(url=invite(ann, ROMANS, ["person", "person"]))
    lose_next_reply(bo, "**/join")
    take_seat(bo, "Bo")
    bo.settle()
    lose_next_reply(bo, "**/act")
    bo.act(Random(0))
    assert hand(bo).count() == 6
    bo.excuse_failed_calls()


def test_a_seat_that_is_given_up_before_the_start_can_be_taken_again(visitor):
    invite(visitor, TRAJAN, ["person"] * 3)
    visitor.button("Give up my seat").click()
    answer(visitor, "Give it up", "your personal link stops working")
    expect(visitor.button("Sit here")).to_have_count(3)
    visitor.page.reload()
    visitor.button("Sit here").last.click()
    expect(visitor.page.locator(".places li").last).to_contain_text("AnnYou")


def test_undo_takes_a_move_back_until_a_rival_has_moved(seated):
    visitor, rival_plays = seated("romans-go-home")
    expect(visitor.button("Undo")).to_be_disabled()
    table = visitor.table()
    with held_calls(visitor):
        hand(visitor).first.click()
        visitor.button("Undo").click()
    visitor.settle()
    assert visitor.table() == table

    visitor.act(Random(0))
    expect(visitor.button("Undo")).to_be_enabled()
    rival_plays()
    expect(visitor.button("Undo")).to_be_disabled()


def test_a_rival_s_move_does_not_spoil_a_click_that_has_begun(seated):
    visitor, rival_plays = seated("romans-go-home")
    visitor.freeze_time()
    hand(visitor).first.hover()
    visitor.page.mouse.down()
    with visitor.page.expect_response("**/matches/*after=*"):
        rival_plays()
    visitor.page.mouse.up()
    expect(hand(visitor)).to_have_count(6)


def test_a_player_who_leaves_can_take_over_from_the_bot(seated):
    visitor, _ = seated("trajan", options={"quick_setup": True})
    visitor.button("Leave").click()
    answer(visitor, "Let a bot play", "Its moves stand.")
    expect(visitor.page.locator("#prompt h2")).to_have_text("A bot is playing for you.")
    visitor.button("Take over").click()
    expect(visitor.page.locator("#prompt h2")).to_have_text("Waiting for Ann…")


def test_a_battle_is_not_watched_while_one_s_own_time_runs_out(seated):
    visitor, rival_plays = seated("romans-go-home", move_seconds=600, options={"forts": [3] * 18})
    visitor.set_pace("By click")
    for _ in range(6):
        visitor.act(Random(0))
    visitor.freeze_time()
    for _ in range(6):
        seen = rival_plays()
    while all(asked["seat"] == 0 for asked in seen["view"]["status"]["to_act"]):
        seen = rival_plays()
    expect(visitor.page).to_have_title(re.compile("Your turn"))
    visitor.pass_time(500_000)
    assert visitor.phase == "watching"
    visitor.pass_time(75_000)
    expect(visitor.page.locator("#table .offered, #prompt .pill").first).to_be_visible()


def test_a_link_that_leads_nowhere_says_so(visit, service):
    visitor = visit(url=f"{service.url}/#match=trajan/cut-short")
    expect(visitor.page.locator("#notice")).to_contain_text("There is no such match.")
    assert visitor.phase == "lobby"
    visitor.expect_errors(404)


def test_where_matches_are_off_the_page_says_so(visit):
    with serving(IUDEX_MATCHES="off") as service:
        visitor = visit(url=service.url)
        visitor.page.get_by_role("radio", name="With friends").check()
        visitor.button("Invite friends").click()
        expect(visitor.page.locator("#notice")).to_contain_text("Matches are switched off")
        visitor.expect_errors(404)


def test_a_full_store_is_told_in_a_player_s_words(visit):
    with serving(IUDEX_MATCHES_LIMIT="1") as service:
        Table.made(service, "trajan", ["Bo", "Cy"])
        visitor = visit(url=service.url, locale="de-DE")
        visitor.page.get_by_role("radio", name="Mit Freunden").check()
        visitor.button("Freunde einladen").click()
        expect(visitor.page.locator("#notice")).to_contain_text("kein Raum für eine weitere Partie")
        visitor.expect_errors(503)
