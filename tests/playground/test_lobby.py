"""The choices in the lobby."""

from playwright.sync_api import expect

from tests.playground.visitor import ROMANS, SMALL_PHONE, TRAJAN
from tests.support.bots import install_bots
from tests.support.service import serving

FORTS = [-3, -2, -1, -1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8]
TYPED = ", ".join(map(str, FORTS))


def test_forts_are_read_however_a_list_is_written(visitor):
    for typed in (TYPED + ",", TYPED.replace("-", "\N{MINUS SIGN}"), f"[{TYPED.replace(' ', '')}]"):
        visitor.start(ROMANS, ["person"], forts=typed)
        assert visitor.save()["record"]["options"]["forts"] == FORTS
        visitor.button("New game").click()


def test_an_option_that_cannot_be_met_is_unfolded_and_explained_in_a_player_s_words(visit):
    visitor = visit(SMALL_PHONE)
    forts = "Fort values: 18 whole numbers are needed, from \N{MINUS SIGN}99 to 99."
    for game, option, typed, status, reason in [
        (ROMANS, "forts", "1, 2, 3", 400, forts),
        (ROMANS, "forts", ",,,", 400, forts),
        (ROMANS, "forts", TYPED.replace("8", "eight"), 400, forts),
        (TRAJAN, "lap_length", "999", 400, "a whole number is needed, from 6 to 40."),
        (ROMANS, "neutrals", "3", 409, "Players and neutrals together must be 2 to 4, not 2 + 3."),
    ]:
        visitor.choose_game(game, ["person", "random"], **{option: typed})
        visitor.page.get_by_text("Options", exact=True).click()
        visitor.button("Start the game").click()
        field = visitor.page.locator(f"[name={option}][aria-invalid=true]")
        expect(field).to_be_focused()
        for part in (field, visitor.page.locator("#notice p")):
            expect(part).to_be_in_viewport(ratio=1)
        notice = visitor.text("#notice p")
        assert notice.endswith(reason)
        assert "/options" not in notice
        visitor.expect_errors(status)
        assert visitor.phase == "lobby"
        field.fill("")
        visitor.page.get_by_text("Options", exact=True).click()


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


def test_an_installed_bot_is_offered_and_a_choice_of_one_that_is_gone_is_dropped(visit, tmp_path):
    with serving(**install_bots(tmp_path, "[iudex.bots]\nfirst = own_bots:first\n")) as service:
        visitor = visit(url=service.url)
        visitor.start(TRAJAN, ["first", "person"])
        assert visitor.phase == "asking"
        visitor.reload()
        assert visitor.save()["seats"] == ["first", "person"]
        choices = visitor.page.evaluate("localStorage['iudex.lobby']")

    elsewhere = visit()
    elsewhere.page.evaluate("choices => localStorage.setItem('iudex.lobby', choices)", choices)
    elsewhere.page.reload()
    elsewhere.press("Start the game")
    assert elsewhere.save()["seats"] == ["greedy", "person"]
