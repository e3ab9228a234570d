"""The options in the lobby."""

import pytest
from playwright.sync_api import expect

from tests.playground.visitor import ROMANS, TRAJAN

FORTS = [-3, -2, -1, -1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8]
TYPED = ", ".join(map(str, FORTS))


@pytest.mark.parametrize(
    "typed", [TYPED + ",", TYPED.replace("-", "\N{MINUS SIGN}"), f"[{TYPED.replace(' ', '')}]"]
)
def test_forts_are_read_however_a_list_is_written(visitor, typed):
    visitor.start(ROMANS, ["person"], forts=typed)
    assert visitor.save()["record"]["options"]["forts"] == FORTS


@pytest.mark.parametrize(
    ("game", "option", "typed", "reasons"),
    [
        (ROMANS, "forts", "1, 2, 3", ["18 whole numbers are needed", "Expected exactly 18 items"]),
        (ROMANS, "forts", TYPED.removesuffix(" 8"), ["18 whole numbers are needed"]),
        (TRAJAN, "lap_length", "999", ["a whole number is needed, from 6 to 40"]),
    ],
)
def test_an_option_that_cannot_be_met_is_unfolded_and_explained(
    visitor, game, option, typed, reasons
):
    visitor.choose_game(game, ["person", "random"], **{option: typed})
    visitor.page.get_by_text("Options", exact=True).click()
    visitor.button("Start the game").click()
    for reason in reasons:
        expect(visitor.page.locator("#notice")).to_contain_text(reason)
    expect(visitor.page.locator(f"[name={option}][aria-invalid=true]")).to_be_focused()
    visitor.expect_errors(400)
    assert visitor.phase == "lobby"


def test_an_owner_s_forts_and_reading_are_explained_and_remembered(visit):
    visitor = visit()
    visitor.choose_game(ROMANS, ["person", "search"], forts=TYPED, seed="once")
    assert "values are made up" in visitor.text(".options:not(.friends)")
    explained = visitor.page.locator("label:has([name=reading]) small")
    german = explained.text_content()
    visitor.page.select_option("[name=reading]", label="As the English rulebook has it")
    assert explained.text_content() != german

    later = visit(beside=visitor)
    later.press("Start the game")
    save = later.save()
    assert save["seats"] == ["person", "search"]
    assert save["record"]["seed"] != "once"
    reading = {"wall_order": "lowest_positive", "powers": "revealed"}
    assert save["record"]["options"] == {"neutrals": 0, "forts": FORTS} | reading
