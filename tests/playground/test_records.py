"""Undo, reloading, and saved games."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.positions import first
from tests.playground.visitor import ROMANS, TRAJAN

# However the bots play, no Legion win ends such a game early.
NO_LEGIONS = {"forts": " ".join(["3"] * 18)}
MARKUP = "<img src=x onerror=alert(1)><b id=injected>"


@pytest.mark.parametrize(("game", "options"), [(TRAJAN, {}), (ROMANS, NO_LEGIONS)])
def test_undo_takes_back_each_choice_and_what_the_bots_did_after_it(visitor, game, options):
    visitor.start(game, ["greedy", "person"], **options)
    chance, tables = Random(2), []
    for _ in range(7):
        tables.append(visitor.table())
        visitor.act(chance)
    for table in reversed(tables):
        visitor.press("Undo")
        assert visitor.table() == table
    expect(visitor.button("Undo")).to_be_disabled()


def test_a_game_survives_a_reload_and_a_look_at_the_lobby(visitor):
    visitor.start(TRAJAN, ["person", "greedy"])
    for seed in range(4):
        visitor.act(Random(seed))
    table = visitor.table()
    visitor.page.reload()
    visitor.settle()
    assert visitor.table() == table
    assert visitor.page.input_value("#pace") == "Instant"
    visitor.button("New game").click()
    visitor.press("Back to your game")
    assert visitor.table() == table


def test_a_saved_game_goes_on_in_another_browser(visit):
    here, there = visit(), visit()
    here.start(ROMANS, ["person", "greedy"], **NO_LEGIONS)
    for seed in range(8):
        here.act(Random(seed))
    there.load(here.save())
    there.settle()
    there.page.locator("#pace").select_option("Instant")
    assert there.table() == here.table()
    for visitor in (here, there):
        visitor.act(Random(0))
    assert there.save() == here.save()


def test_a_broken_file_is_explained_and_changes_nothing(visitor):
    visitor.start(TRAJAN, ["person", "greedy"])
    visitor.act(Random(0))
    table, good = visitor.table(), visitor.save()

    def having(**fields):
        return good | {"record": good["record"] | fields}

    for content, reason, statuses in [
        (b"\xff\x00{", "It is not JSON", []),
        (b" " * 2**20 + b"{}", "larger than 1 MiB", []),
        (b"null", 'an object with "game", "seats" and "record"', []),
        (good | {"game": "../../healthz"}, "must be trajan or romans-go-home", []),
        (good | {"seats": ["person", "__proto__"]}, "person, random, greedy, search", []),
        (good | {"seats": ["person"]}, "one entry for each player: 2", []),
        (having(actions=[{"seat": 0, "type": "skip"}]), "“skip” is not possible now", [409]),
        (having(actions=[{"seat": 0, "type": MARKUP}]), MARKUP, [400]),
        (having(players="many"), "Expected a whole number", [400]),
    ]:
        visitor.load(content)
        expect(visitor.page.locator("#notice")).to_contain_text(reason)
        assert visitor.text("#notice").startswith("This file was not loaded.")
        assert visitor.page.locator("#injected, #notice img").count() == 0
        assert visitor.table() == table
        visitor.expect_errors(*statuses)
    visitor.page.reload()
    visitor.settle()
    assert visitor.save() == good


def test_a_record_with_an_action_missing_is_told_which_one_is_refused(visitor):
    file, _, drop = first("trajan", "drop")
    *earlier, _sowing = file["record"]["actions"]
    visitor.load(file | {"record": file["record"] | {"actions": [*earlier, drop]}})
    expect(visitor.page.locator("#notice")).to_contain_text(f"action number {len(earlier) + 1},")
    assert '"type":"drop"' in visitor.text("#notice")
    visitor.expect_errors(409)


def test_text_in_a_good_record_stays_text_and_its_actions_are_cleaned(visitor):
    action = {"seat": 0.0, "type": " FILL_TRAY", "colours": ["blue", "Pink"], "text": MARKUP}
    record = {"players": 2, "seed": MARKUP, "actions": [action], "include": ["snapshot"]}
    visitor.load({"game": "trajan", "seats": ["person", "random"], "record": record})
    visitor.settle()
    assert MARKUP in visitor.text("#calls")
    assert visitor.page.locator("#injected, main img").count() == 0
    clean = {"seat": 0, "type": "fill_tray", "colours": ["pink", "blue"]}
    assert visitor.save()["record"]["actions"] == [clean]


def test_a_kept_game_that_is_damaged_leads_to_the_lobby(visitor):
    visitor.page.evaluate("localStorage.setItem('iudex.match', '{')")
    visitor.page.reload()
    expect(visitor.page.locator("#notice")).to_contain_text("Your last game was not restored.")
    visitor.start(ROMANS, ["person"])
    assert visitor.text("#notice") == ""
