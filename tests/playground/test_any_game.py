"""Games from other packages, on the board that needs no JavaScript from their authors."""

import shutil
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.scenes import open_scene
from tests.playground.visitor import SMALL_PHONE
from tests.support.bots import install_bots
from tests.support.service import fetch, serving


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bazaar")
    shutil.copy(Path(__file__).with_name("bazaar.py"), folder)
    installed = install_bots(folder, "[iudex.games]\nbazaar = bazaar:GAME\n", package="bazaar")
    with serving(IUDEX_MATCHES=str(tmp_path_factory.mktemp("matches")), **installed) as running:
        yield running


def saved(game, seats, **record):
    return {"game": game, "seats": seats, "record": {"players": len(seats), "seed": "a"} | record}


def texts(visitor, selector):
    return visitor.page.locator(selector).all_text_contents()


def labels(visitor, selector):
    return visitor.page.locator(selector).evaluate_all("all => all.map((each) => each.ariaLabel)")


def assert_fits(visitor):
    page = visitor.page
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    sides = "all => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
    assert min(page.locator("#table .legal").evaluate_all(sides)) >= 44
    assert visitor.violations() == []


def test_two_people_play_on_a_grid_with_no_curtain_where_nothing_is_hidden(visitor):
    visitor.start("Tic-tac-toe", ["person", "person"])
    assert visitor.text("#prompt h2") == "Eagle, it is your turn."
    assert visitor.page.locator(".square.legal").count() == 9
    visitor.click("cell:0:2")
    assert visitor.text("#prompt h2") == "Wolf, it is your turn."
    visitor.click("cell:0:2")
    assert "That cell is taken." in visitor.text("#refusal")

    visitor.piece("cell:0:0").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Enter", "Tab"):
        visitor.page.keyboard.press(key)
        visitor.settle()
    assert texts(visitor, ".square") == ["O", "O", "X", "", "X", "", "", "", ""]
    visitor.click("cell:2:0")
    assert visitor.text("#prompt h2") == "The game is over: Eagle wins."
    assert "Eagle: Mark row 1, column 3." in visitor.text("#log")
    # Points that come only at the end make no chart, so the last position stays in sight.
    assert visitor.page.locator(".result :is(.chart, .sheet)").count() == 0
    expect(visitor.page.locator(".squares")).to_be_in_viewport(ratio=1)


def test_a_game_is_introduced_without_saying_a_name_twice(visitor):
    blurb = visitor.page.locator(".covers .radio", has_text="Tic-tac-toe").locator(".blurb")
    expect(blurb).to_have_text("The first to have three marks in a line wins.")
    visitor.start("Leduc poker", ["person", "random"])
    assert "Fold, and give up the pot." in texts(visitor, "#primer p")


def test_each_person_sees_their_own_card_and_the_back_of_the_other(visitor):
    open_scene(visitor, saved("leduc-poker", ["person"] * 2, deal={"cards": ["king", "jack"]}))
    assert texts(visitor, "#table .card") == ["King"]
    assert labels(visitor, ".face-down") == ["1 face down", "4 face down"]
    visitor.click("fold")
    assert "Nobody has raised" in visitor.text("#refusal")
    visitor.click("raise")
    assert visitor.phase == "handover"
    visitor.sit_down()
    assert texts(visitor, "#table .card") == ["Jack"]
    assert "Eagle: Raise by 2 chips" in visitor.text(".news")
    assert "King" not in visitor.text("#play")


def test_one_of_many_actions_is_picked_in_steps_on_a_small_phone_in_german(visit):
    visitor = visit(SMALL_PHONE, has_touch=True, locale="de-DE")
    open_scene(visitor, saved("cup-call", ["person", *["random"] * 5]))
    assert visitor.text("#prompt h2") == "Adler, du bist am Zug."
    assert visitor.page.locator(".seat-0 .die").count() == 2
    assert labels(visitor, ".face-down") == ["2 verdeckt"] * 5
    assert texts(visitor, ".move.legal") == [str(count) for count in range(1, 13)]
    visitor.click("pick:bid:count=3")
    assert texts(visitor, ".move.legal:not(.step)") == [f"Bid 3 × face {n}" for n in range(1, 7)]
    expect(visitor.piece("bid:3:6")).to_be_in_viewport()
    assert visitor.piece("bid:3:6").get_attribute("aria-label") == "Bid 3 × face 6"
    assert_fits(visitor)
    visitor.click("bid:3:6")
    assert "Adler: Bid 3 × face 6." in visitor.text("#log")
    visitor.play(Random(0))
    assert (
        visitor.text("#prompt h2") == f"Das Spiel ist zu Ende: {visitor.text('.winner b')} gewinnt."
    )
    assert visitor.page.locator(".chart .line").count() == 6


def test_ten_seats_play_to_the_end_and_an_author_s_text_stays_text(visit, service):
    visitor = visit(SMALL_PHONE, has_touch=True)
    page = visitor.page
    page.get_by_role("radio", name="The <b>Bazaar</b>").check()
    assert "Trade <b>goods</b> at the bazaar." in visitor.text(".covers")
    roles = page.locator("[name=seat-1] option").evaluate_all("all => all.map((o) => o.value)")
    assert roles == ["person", "random"]
    visitor.start("The <b>Bazaar</b>", ["person", *["random"] * 9])
    assert len(set(texts(visitor, ".seat-card .badge"))) == 10

    visitor.click("pick:sell:offer.goods=%22red%22")
    visitor.click("pick:sell:offer.goods=%22red%22:offer.goods=%22constructor%22")
    page.locator(".move.legal", has_text="price 2").click()
    visitor.settle()
    offer = {"goods": ["red", "constructor"], "price": 2}
    assert visitor.save()["record"]["actions"][0] == {"seat": 0, "type": "sell", "offer": offer}
    for words in ("<b>No haggling</b>", "<b>silk</b>", "Constructor"):
        assert words in visitor.text("#table")
    assert_fits(visitor)

    visitor.play(Random(1))
    scores = service.post("bazaar", "replay", visitor.save()["record"]).json["scores"]
    assert texts(visitor, "#standings .points") == [str(score["points"]) for score in scores]
    assert not {"goods", "No haggling", "silk", "stall", "Bazaar"} & set(texts(visitor, "b"))


def test_friends_play_a_match_and_a_spectator_sees_no_card(visit, service):
    body = {"seats": ["person"] * 2}
    match = fetch(f"{service.url}/v1/games/leduc-poker/matches", body).json["match"]
    link = f"{service.url}/#match=leduc-poker/{match}"
    ann = visit(url=link)
    ann.page.locator("#room form button").click()
    ann.page.wait_for_selector("#room .invitation")
    expect(ann.page.locator("#room .cover ellipse")).to_be_in_viewport(ratio=1)
    service.post("leduc-poker", f"matches/{match}/join", {"name": "Bo"})
    expect(ann.page.locator("#table .card")).to_have_count(1)
    spectator = visit(url=link)
    ann.click("raise")
    expect(spectator.page.locator(".news")).to_contain_text("Raise by 2 chips")
    assert labels(spectator, ".face-down") == ["1 face down", "1 face down", "4 face down"]
    assert spectator.page.locator("#table :is(.card, .legal)").count() == 0
