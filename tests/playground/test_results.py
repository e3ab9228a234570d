"""What happened can be followed on the boards, and so can why something cannot be done."""

import pytest
from playwright.sync_api import expect

from tests.playground.scenes import (
    TRAJAN,
    asked,
    legal_in,
    open_scene,
    planned,
    romans_ending,
    trajan_where,
)


def reading(visitor, key):
    """What a click on a piece that is not to be played brings up."""
    visitor.click(key)
    assert visitor.text("#refusal") == ""
    return visitor.text("#tip")


def ends_quarter_with_a_rival_as_consul(state):
    if not legal_in(state, "skip"):
        return False
    after, _ = TRAJAN.apply(state, {"seat": 0, "type": "skip"})
    return after.decision == "bonus_tile" and TRAJAN.status(after).to_act[0].seat != 0


def test_the_game_stops_at_a_quarter_s_end_with_all_that_was_settled(visitor, service):
    file = trajan_where(ends_quarter_with_a_rival_as_consul, players=3)
    open_scene(visitor, file, pace="Fast")
    visitor.click("skip")
    expect(visitor.page.locator("#prompt h2")).to_have_text("The quarter ends")

    body = visitor.save()["record"] | {"include": ["events"], "describe": True}
    body["names"] = ["Eagle", "Wolf", "Boar"]
    events = service.post("trajan", "replay", body).json["events"]

    def last(kind, count):
        return [event for event in events if event["type"] == kind][-count:]

    report = visitor.page.locator(".quarter-end")
    expect(report).to_be_in_viewport(ratio=1)
    wanted = report.locator("header .control").all_text_contents()
    assert [word.strip().lower() for word in wanted] == [
        event["demand"] for event in last("demand_revealed", 3)
    ]
    (election,) = last("election_held", 1)
    settled = last("demands_settled", 3)
    for row, tally in zip(report.locator("tbody tr").all(), election["tallies"], strict=True):
        unmet = len(settled[tally["seat"]]["unmet"])
        assert row.locator(".unmet").count() == unmet
        assert row.locator("td b").all_text_contents() == [
            ["0", "\N{MINUS SIGN}4", "\N{MINUS SIGN}9", "\N{MINUS SIGN}15"][unmet],
            str(tally["votes"]),
        ]
    assert report.locator("tr:nth-child(1) .yellow-side, tr:nth-child(2) .grey-side").count() == 2
    for event in [*settled, election, *last("bonus_tile_taken", 2)]:
        expect(report).to_contain_text(event["text"])
    assert visitor.violations() == []

    visitor.set_pace("Instant")
    visitor.page.locator("#play .legal").click()
    expect(visitor.page.locator(".quarter-end.past")).to_contain_text(election["text"])


def test_the_consul_chooses_beside_the_report_with_each_tile_s_worth_written_out(visitor):
    open_scene(visitor, trajan_where(asked("bonus_tile")))
    offers = visitor.page.locator(".quarter-end .legal")
    expect(offers).to_contain_text(["At the end it scores"] * 2)
    assert "Consul" in visitor.text(".quarter-end .own")


def test_each_offer_of_an_extra_action_says_which_action_and_how_often(visitor):
    def doubled(state):
        return state.pending[0].tray in state.seats[0].plus_two

    open_scene(visitor, trajan_where(asked("extra_action", doubled), lap_length=21))
    assert "action twice" in visitor.text("#prompt h2")
    expect(visitor.page.locator(".holdings .legal .gain").first).to_contain_text("2 \u00d7")


def test_a_province_says_what_it_pays_beside_a_rival(visitor):
    def deployable(state):
        shared = state.seats[0].leader == "alpes" and state.provinces.alpes.legionnaires == (1,)
        return shared and legal_in(state, "deploy_legionnaire")

    open_scene(visitor, trajan_where(asked("military", deployable), lap_length=21))
    visitor.piece("province:alpes").hover()
    assert visitor.text("#tip b") == "Alpes: 0 points for your legionnaire"
    assert "Worth 3, with 3 off for each rival legionnaire" in visitor.text("#tip")


def test_the_set_up_marks_the_tray_and_the_slot_and_a_picked_marker_can_be_dropped(visitor):
    def marked():
        return visitor.page.get_attribute("[data-destination]", "data-destination")

    open_scene(visitor, trajan_where(asked("fill_tray")))
    assert marked() == "seaport"
    for key in ("blue:0", "blue:0", "pink:1", "pink:0"):
        visitor.click(f"marker:{key}")
    assert visitor.save()["record"]["actions"] == [
        {"seat": 0, "type": "fill_tray", "colours": ["pink", "pink"]}
    ]
    assert marked() == "forum"

    open_scene(visitor, trajan_where(asked("starting_tile", lambda state: state.seats[0].slots)))
    assert marked() == "senate"
    assert "After the set-up" in reading(visitor, "arch")


def test_a_click_that_names_no_action_is_still_told_why_not(visitor):
    open_scene(visitor, trajan_where(asked("seaport", lambda state: len(state.seats[0].hand) > 2)))
    visitor.click("display")
    assert visitor.text("#refusal p") == "Pick from your hand first."
    for card in visitor.page.locator(".hand .control").all()[:3]:
        visitor.click(card.get_attribute("data-key"))
    visitor.click("display")
    assert "2 cards at most" in visitor.text("#refusal p")

    open_scene(visitor, trajan_where(asked("senate")))
    visitor.click("senate:5")
    assert "one space at a time" in visitor.text("#refusal p")

    open_scene(visitor, trajan_where(asked("trajan", lambda state: state.seats[0].arch is None)))
    assert "you can only skip" in visitor.text("#prompt p")


@pytest.mark.parametrize(
    ("powers", "archer", "in_force"),
    [
        ("face_up", "Wins a tie", "All face-up cards"),
        ("revealed", "only cards just revealed collide and win ties", "Only cards just revealed"),
    ],
)
def test_an_older_card_shows_whether_its_power_still_acts(visitor, powers, archer, in_force):
    # Boar wins twice, and Eagle's sword stops the game after the second battle.
    rows = "collector sword axe druid rider queen", "archer collector axe druid rider sword"
    open_scene(visitor, planned(*rows, "chariot chariot rider druid axe sword", powers=powers))
    assert "Spent" in visitor.piece("up:0:collector:0").text_content()
    assert "power is spent" in reading(visitor, "up:0:collector:0")
    assert visitor.piece("up:0:sword:0").locator(".idle").count() == 0
    assert archer in reading(visitor, "up:1:archer:0")
    assert in_force in visitor.text(".powers .reading")


def test_a_battle_says_why_two_queens_do_nothing_and_is_numbered_in_one_way(visitor):
    queen = "queen axe druid rider archer sword"
    open_scene(visitor, planned("sword axe druid rider archer queen", queen, queen))
    assert "Cancelled" in visitor.piece("up:1:queen:0").text_content()
    assert "Another queen" in reading(visitor, "up:2:queen:0")
    assert "queens of Wolf and Boar cancel each other out" in visitor.text(".accounts .present")
    assert visitor.text(".wall header p") == visitor.text(".present h4") == "Battle 1"
    assert "Battle 1 is for" in visitor.text("#log")
    assert "Battle 2: Fort worth 2" in reading(visitor, "fort:1")
    assert "Eagle captures the fort worth 1" in reading(visitor, "fort:0")
    assert visitor.violations() == []


def test_after_a_battle_the_totals_are_those_of_the_cards_that_are_left(visitor):
    rows = "axe sword druid rider archer queen", "sword axe druid rider archer queen"
    file = planned(*rows) | {"seats": ["person", "person"]}
    open_scene(visitor, file)
    assert visitor.page.locator(".total").all_text_contents() == ["★ 4", "3"]
    visitor.click("up:0:axe:0")
    visitor.sit_down()
    assert visitor.page.locator(".total.carried").all_text_contents() == ["4", "3"]


def test_the_game_stops_at_a_round_s_end_with_its_six_battles(visitor):
    rows = "rider archer collector chariot chariot druid", "archer chariot axe rider druid sword"
    file = planned(*rows)
    file["record"]["actions"][0]["cards"] = rows[0].split()[:5]
    open_scene(visitor, file, pace="By click")
    visitor.piece("hand:druid:0").click()
    visitor.page.keyboard.press("Shift")
    visitor.button("Skip ahead").click()
    expect(visitor.page.locator("#prompt h2")).to_have_text("The battles of round 1")
    headings = visitor.page.locator(".accounts h4").all_text_contents()
    assert headings == [f"Battle {number}" for number in range(1, 7)]
    assert visitor.page.locator(".wall .ruin").count() == 6


def test_a_game_s_end_gives_its_reason_where_the_points_do_not(visitor):
    open_scene(visitor, romans_ending(lambda status, kinds: "legion_win" in kinds))
    assert "has three Legion forts, and so wins at once" in visitor.text(".result")
    open_scene(visitor, romans_ending(lambda status, kinds: status.tie_break == "most_forts"))
    assert "the clan with more forts wins" in visitor.text(".result")
