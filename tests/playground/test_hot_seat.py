"""Several people at one screen."""

from random import Random

from tests.playground.visitor import ROMANS, TRAJAN


def hand_on_screen(visitor):
    keys = "cards => cards.map((card) => card.dataset.key.split(':')[1])"
    return visitor.page.locator('[data-key^="hand:"]').evaluate_all(keys)


def assert_hidden(visitor, next_person):
    assert visitor.phase == "handover"
    assert visitor.button(f"I am {next_person}").is_visible()
    assert visitor.page.locator("#table .control, #calls .json").count() == 0


def test_nobody_sees_another_s_cards(visitor, service):
    visitor.start(ROMANS, ["person", "random", "person"])
    state = service.post("romans-go-home", "new", {"players": 3, "seed": "ostia"}).json["state"]
    hands = [clan["hand"] for clan in state["clans"]]

    assert_hidden(visitor, "Eagle")
    visitor.sit_down()
    assert hand_on_screen(visitor) == hands[0]
    assert f"Eagle draws the {hands[0][0]}" in visitor.text("#log")
    for seed in range(6):
        visitor.act(Random(seed))

    assert_hidden(visitor, "Boar")
    assert not any(card in visitor.text("main") for card in hands[0] + hands[2])
    visitor.sit_down()
    assert hand_on_screen(visitor) == hands[2]
    assert "Eagle draws 7 cards." in visitor.text("#log")
    assert visitor.page.locator(".clan.seat-0 .clan-back").count() == 6
    assert visitor.page.locator(".moor .clan-card").count() == 0


def test_the_table_is_hidden_after_a_turn_a_reload_and_an_undo_into_another_s_turn(visitor):
    visitor.start(TRAJAN, ["person", "person"])
    visitor.sit_down()
    chance = Random(3)
    while visitor.phase == "asking":
        visitor.act(chance)
    assert_hidden(visitor, "Wolf")
    visitor.sit_down()
    assert "Wolf" in visitor.text(".mat h3")

    visitor.page.reload()
    visitor.settle()
    assert_hidden(visitor, "Wolf")
    visitor.sit_down()
    visitor.press("Undo")
    assert_hidden(visitor, "Eagle")
