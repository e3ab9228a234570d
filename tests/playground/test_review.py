"""The end of a game, and stepping through it."""

import pytest
from playwright.sync_api import expect

from tests.playground.network import held_calls
from tests.playground.positions import finished_game


@pytest.fixture
def reviewer(visitor):
    def opened(game):
        visitor.load(finished_game(game))
        visitor.button("Step through").click()
        expect(visitor.page.locator("#prompt h2")).to_have_text("The start of the game")
        return visitor

    return opened


def go_to(visitor, move):
    visitor.page.get_by_role("slider").fill(str(move))
    expect(visitor.page.locator("#prompt h2")).to_contain_text(f"Move {move} of")


def test_each_step_shows_the_game_as_it_was_and_changes_nothing(reviewer, service):
    visitor, record = reviewer("trajan"), finished_game("trajan")["record"]
    go_to(visitor, 100)
    table = visitor.table()
    then = service.post("trajan", "replay", record | {"actions": record["actions"][:100]}).json
    points = visitor.page.locator("#standings .points").all_text_contents()
    assert [int(text.replace("\N{MINUS SIGN}", "-")) for text in points] == [
        score["points"] for score in then["scores"]
    ]
    assert visitor.page.locator("#play .legal").count() == 0

    with held_calls(visitor):
        for _ in range(3):
            visitor.button("A step on").click()
    expect(visitor.page.locator("#prompt h2")).not_to_contain_text("Move 100 of")
    for _ in range(3):
        visitor.button("A step back").click()
    expect(visitor.page.locator("#prompt h2")).to_contain_text("Move 100 of")
    assert visitor.table() == table

    visitor.press("Result")
    assert visitor.save()["record"]["actions"] == record["actions"]


def test_the_battles_that_one_move_sets_off_are_steps_of_their_own(reviewer):
    visitor = reviewer("romans-go-home")
    go_to(visitor, 11)
    words = visitor.page.locator("#prompt p")
    visitor.button("A step on").click()
    expect(words).to_contain_text("Battle 1 is for")
    visitor.button("A step on").click()
    expect(words).to_contain_text("Eagle reveals")
    assert "Move 12 of" in visitor.text("#prompt h2")


def test_a_game_is_seen_from_any_seat(reviewer):
    visitor = reviewer("romans-go-home")
    log = visitor.page.locator("#log")
    expect(log).to_contain_text("Wolf draws 7 cards")
    visitor.page.get_by_label("Seen by").select_option(label="Wolf")
    expect(log).to_contain_text("Eagle draws 7 cards")
    expect(log).to_contain_text("Wolf draws the")
