"""No game is lost: not to another tab, a reload, a failed call or a new game."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.friends import answer
from tests.playground.network import API, failing_calls
from tests.playground.positions import first
from tests.playground.visitor import ROMANS, TRAJAN

# As version 1.0 of the page wrote it, both to a file and under `iudex.match`.
SAVED_BY_1_0 = {
    "game": "trajan",
    "seats": ["person", "greedy"],
    "record": {
        "players": 2,
        "seed": "ostia",
        "options": {"lap_length": 11, "quick_setup": True},
        "actions": [{"seat": 0, "type": "sow", "tray": "forum"}],
    },
}


def entries(visitor):
    return visitor.page.locator("#kept .entry")


def play(visitor, moves, seed=0):
    chance = Random(seed)
    for _ in range(moves):
        visitor.act(chance)
    return visitor.save()


def test_two_tabs_that_play_one_game_differently_each_keep_their_own(visit):
    one = visit()
    one.start(TRAJAN, ["person", "random"])
    two = visit(beside=one)
    entries(two).click()
    two.settle()
    longer = play(one, 6)
    two.click("tray:forum")
    shorter = two.save()
    assert shorter["record"]["actions"] != longer["record"]["actions"][:1]

    for tab, save in [(one, longer), (two, shorter)]:
        tab.reload()
        assert tab.save() == save
    three = visit(beside=one)
    expect(entries(three)).to_have_count(2)
    entries(three).last.click()
    three.settle()
    assert three.save() == longer


@pytest.mark.parametrize(("game", "options"), [(TRAJAN, {"quick_setup": False}), (ROMANS, {})])
def test_a_game_that_is_only_opened_or_loaded_again_is_listed_once(visit, game, options):
    one = visit()
    one.start(game, ["person", "random"], **options)
    play(one, 4)
    two = visit(beside=one)
    entries(two).click()
    two.settle()
    save = play(one, 1)
    two.reload()
    assert two.table() == one.table()
    two.button("New game").click()
    two.load(json.dumps(save, sort_keys=True).encode())
    two.settle()
    two.button("New game").click()
    expect(entries(two)).to_have_count(1)


def test_an_idle_tab_follows_another_s_moves_but_not_its_undoing(visit):
    one = visit()
    one.start(TRAJAN, ["person", "random"])
    two = visit(beside=one)
    entries(two).click()
    two.settle()
    played = play(two, 2)
    one.reload()
    assert one.save() == played

    two.press("Undo")
    one.reload()
    assert one.save() == played


def test_a_new_or_loaded_game_is_kept_beside_the_others(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    started = play(visitor, 2)
    visitor.load(first("romans-go-home", "place").file)
    visitor.button("I am Eagle").wait_for()
    visitor.button("New game").click()
    visitor.start(ROMANS, ["person"])
    visitor.button("New game").click()
    expect(entries(visitor)).to_have_count(3)

    visitor.button("Remove").last.click()
    answer(visitor, "Cancel", "gone for good")
    visitor.button("Remove").first.click()
    answer(visitor, "Remove for good")
    expect(entries(visitor)).to_have_count(2)
    entries(visitor).filter(has_text=TRAJAN).click()
    visitor.settle()
    assert visitor.save() == started


@pytest.mark.parametrize("pattern", ["**/replay", API])
def test_a_reload_waits_for_a_service_that_fails(visitor, pattern):
    visitor.start(TRAJAN, ["person", "random"])
    save = play(visitor, 2)
    with failing_calls(visitor, pattern, status=502, body="<h1>Bad Gateway</h1>"):
        visitor.page.reload()
        expect(visitor.page.locator("#notice")).to_contain_text("Your game is kept")
        expect(visitor.button("Start the game")).to_be_hidden()
    visitor.settle()
    assert visitor.save() == save
    assert visitor.text("#notice") == ""


def test_the_game_that_version_1_0_kept_opens_and_stays_in_the_list(visitor):
    kept = {"iudex.match": json.dumps(SAVED_BY_1_0), "iudex.pace": "Fast"}
    visitor.page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    visitor.reload()
    assert visitor.save() == SAVED_BY_1_0
    assert visitor.page.input_value("#pace") == "Fast"
    later = play(visitor, 1)
    visitor.reload()
    assert visitor.save() == later
    visitor.button("New game").click()
    expect(entries(visitor)).to_have_count(1)


def test_a_file_that_version_1_0_saved_opens(visitor):
    visitor.load(SAVED_BY_1_0)
    visitor.settle()
    assert visitor.save() == SAVED_BY_1_0


def test_the_list_s_own_format_opens(visitor):
    kept = {"id": "a1", "stamp": "b2", "changed": 1, "finished": False, "save": SAVED_BY_1_0}
    visitor.page.evaluate("text => localStorage.setItem('iudex.game.a1', text)", json.dumps(kept))
    visitor.page.reload()
    entries(visitor).click()
    visitor.settle()
    assert visitor.save() == SAVED_BY_1_0


def test_a_full_storage_is_reported_and_the_tab_still_keeps_its_game(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    visitor.page.evaluate(
        """() => {
            for (let size = 2 ** 22, n = 0; size >= 1; n++) {
                try { localStorage.setItem(n, 'x'.repeat(size)); } catch { size /= 2; }
            }
        }"""
    )
    save = play(visitor, 2)
    assert "The browser cannot keep this game" in visitor.text("#notice")
    visitor.reload()
    assert visitor.save() == save
