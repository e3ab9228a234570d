"""The page never goes silent."""

import pytest
from playwright.sync_api import expect

from tests.playground.network import failing_calls, held_calls
from tests.playground.visitor import TRAJAN

SOWN = [{"seat": 0, "type": "sow", "tray": "forum"}]
BUSY = {"status": 503, "code": "bots_busy", "detail": "Too many bots are waiting."}


@pytest.fixture
def player(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    visitor.freeze_time()
    return visitor


def assert_goes_on(player):
    player.settle()
    assert player.text("#notice") == ""
    assert player.save()["record"]["actions"] == SOWN


def test_a_call_that_hangs_is_announced_within_three_seconds_and_listed(player):
    with held_calls(player):
        player.piece("tray:forum").click()
        assert player.text("#notice") == ""
        player.pass_time(2500)
        expect(player.page.locator("#notice")).to_contain_text("Waiting for the service")
        expect(player.page.locator("#notice .waiting")).to_be_in_viewport(ratio=1)
        assert "/apply" in player.text("#calls")
        assert "No reply yet" in player.text("#calls")
    assert_goes_on(player)


def test_a_move_is_sent_again_by_itself_until_the_service_is_back(player):
    with failing_calls(player) as failed:
        player.piece("tray:forum").click()
        expect(player.page.locator("#notice")).to_contain_text("Your game is kept")
        with player.page.expect_event("requestfailed"):
            player.pass_time(500)
        expect(player.page.locator("#calls .failed")).to_have_text("No reply")
    assert failed[0].post_data == failed[1].post_data
    player.pass_time(1000)
    assert_goes_on(player)


def test_try_again_sends_the_move_at_once(player):
    with failing_calls(player):
        player.piece("tray:forum").click()
        player.button("Try again").wait_for()
    player.button("Try again").click()
    assert_goes_on(player)


def test_a_busy_service_is_given_the_time_that_it_asks_for(player):
    with failing_calls(player, status=503, json=BUSY, headers={"Retry-After": "7"}) as failed:
        player.piece("tray:forum").click()
        expect(player.page.locator("#notice")).to_contain_text(BUSY["detail"])
        player.pass_time(6900)
        assert "Waiting" in player.text("#notice")
    assert len(failed) == 1
    player.pass_time(200)
    assert_goes_on(player)


def test_a_call_that_is_refused_outright_puts_the_game_on_hold(player):
    with failing_calls(player, status=403, json={"detail": "Not from here."}):
        player.piece("tray:forum").click()
        expect(player.page.locator("#prompt")).to_contain_text("Not from here.")
    player.press("Try again")
    assert_goes_on(player)


def test_a_page_whose_code_did_not_arrive_says_so_and_loads_again(visitor):
    with failing_calls(visitor, "**/router.js", status=502):
        visitor.page.reload()
        expect(visitor.page.locator("#loading")).to_be_visible()
    visitor.button("Start the game").wait_for()
    visitor.excuse_failed_calls()


def test_a_call_that_is_being_read_stays_while_the_bots_play(visitor):
    visitor.choose_game(TRAJAN, ["random", "random"], seed="ostia", lap_length=6)
    visitor.button("Start the game").click()
    visitor.set_pace("By click")
    calls = visitor.page.locator("#calls")
    calls.get_by_text("include:").click()
    reading = calls.locator("h3").first.text_content()
    for _ in range(2):
        with visitor.page.expect_response("**/autoplay"):
            visitor.button("Next").click()
        expect(visitor.button("Later call")).to_be_enabled()
        expect(calls.locator("h3").first).to_have_text(reading)
