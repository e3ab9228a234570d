"""Watching battles and bots, one step at a time."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.playground.positions import first, random_game
from tests.playground.scenes import open_scene, romans_ending
from tests.playground.visitor import TRAJAN

EAGLE = ["chariot", "archer", "rider", "collector", "axe", "druid"]
WOLF = ["archer", "chariot", "collector", "rider", "druid", "axe"]

_FOLLOW = """async ([before, events]) => {
    const { follow } = await import('./playground/games/romans-go-home/follow.js');
    for (const event of events) follow(before, event);
    return before;
}"""


def test_a_battle_is_shown_step_by_step_to_all_who_share_the_screen(visitor):
    actions = [
        {"seat": 0, "type": "place", "cards": EAGLE},
        {"seat": 1, "type": "place", "cards": WOLF[:5]},
    ]
    deal = {"forts": [1, 2, 3, 4, 5, 6], "clans": [[EAGLE], [WOLF]]}
    record = {"players": 2, "seed": "wall", "deal": deal, "actions": actions}
    visitor.resume({"game": "romans-go-home", "seats": ["person"] * 2, "record": record})
    page = visitor.page
    page.locator("#pace").select_option("By click")
    visitor.piece("hand:axe:0").click()

    for words, face_up, totals, points in [
        ("Battle 1 is for the fort worth 1.", 0, [], ["0", "0"]),
        ("Eagle reveals the chariot. Wolf reveals the archer.", 2, [], ["0", "0"]),
        ("Eagle has 9 and Wolf has 5.", 2, ["9", "5"], ["0", "0"]),
        ("Eagle captures the fort worth 1.", 2, ["★ 9", "5"], ["1", "0"]),
        ("Eagle discards the chariot", 1, ["5"], ["1", "0"]),
    ]:
        expect(page.locator("#prompt h2")).to_contain_text(words)
        assert page.locator(".moor .clan-card").count() == face_up
        assert page.locator(".total").all_text_contents() == totals
        assert page.locator("#standings .points").all_text_contents() == points
        assert "Battle 2" not in visitor.text("#log")
        assert "axe" not in visitor.text("#calls")
        visitor.button("Next").click()
    visitor.press("Skip ahead")
    assert visitor.phase == "handover"


def test_following_the_events_leads_to_the_table_that_the_service_gives(visitor, service):
    def drawn(table):
        clans = [
            (
                *(sorted(clan[name]) for name in ("face_up", "discarded", "forts")),
                *(clan[name] for name in ("face_down", "face_down_count")),
            )
            for clan in table["clans"]
        ]
        return table["round"], table["wall"], (table["battle"] or {}).get("position"), clans

    def view(record):
        body = record | {"include": ["views"]}
        return service.post("romans-go-home", "replay", body).json["views"]["seats"][0]

    for seed in range(3):
        views = [view(m.file["record"]) for m in random_game("romans-go-home", 4, seed)[::3]]
        start = views[0]
        for later in views[1:]:
            news = later["events"][len(start["events"]) :]
            followed = visitor.page.evaluate(_FOLLOW, [start["table"], news])
            assert drawn(followed) == drawn(later["table"])


def test_a_bot_s_turn_is_shown_one_action_at_a_time(visitor):
    visitor.start(TRAJAN, ["person", "random"], pace="By click")
    visitor.load(visitor.save() | {"seats": ["random", "person"]})
    expect(visitor.page.locator("#prompt h2")).to_have_text("Eagle is playing…")
    assert visitor.save()["record"]["actions"] == []
    visitor.button("Next").click()
    expect(visitor.page.locator("#prompt p")).to_contain_text("Eagle lifts")
    assert [action["type"] for action in visitor.save()["record"]["actions"]] == ["sow"]
    visitor.press("Skip ahead")
    assert visitor.text("#prompt h2") == "Choose a tray, and sow its markers."


_SKIPPED = """async ([game, events]) => {
    const { board } = await import(`./playground/games/${game}/index.js`);
    return events.flatMap(({ action }, index) =>
        action?.type === 'skip' ? board.skipped(events, index) : []);
}"""


def test_the_log_names_the_decision_that_each_skip_answered(visitor, service):
    seen = set()
    for game, seed in product(("trajan", "romans-go-home"), range(6)):
        *moments, last = random_game(game, 2, seed)
        events = service.post(game, "replay", last.file["record"] | {"include": ["events"]})
        skips = [moment.decision for moment in moments if moment.action["type"] == "skip"]
        assert visitor.page.evaluate(_SKIPPED, [game, events.json["events"]]) == skips
        seen.update(skips)
    assert seen >= {"forum", "extra_action", "seduce", "keep_axe"}

    visitor.resume(first("trajan", "forum").file)
    visitor.click("skip")
    assert "skips “Forum action”." in visitor.text("#log")


def before_the_consul(quarter):
    """The moment of the last action of a quarter's last turn, and that of the consul's choice."""
    moments = random_game("trajan", 2, 0)
    index = [i for i, each in enumerate(moments) if each.decision == "bonus_tile"][quarter - 1]
    return moments[index - 1 : index + 1]


def test_a_preview_tells_a_choice_s_own_points_from_those_of_the_quarter_s_end(visitor):
    sequels = ["Then the quarter ends, and unmet demands cost you", "the final scoring adds"]
    for moment, sequel in zip(before_the_consul(4), sequels, strict=True):
        open_scene(visitor, moment.file)
        choices = visitor.page.locator("#play .legal[data-action]")
        labels = choices.evaluate_all("all => all.map((each) => each.ariaLabel)")
        assert any(sequel in label for label in labels), labels
        assert not any("Scores \N{MINUS SIGN}" in label for label in labels)
    assert not any("Scores" in label.partition("Take")[2] for label in labels)


@pytest.mark.parametrize("quarter", [1, 4])
def test_a_reload_does_not_skip_a_quarter_s_summary(visitor, quarter):
    open_scene(visitor, before_the_consul(quarter)[1].file, pace="Fast")
    visitor.page.locator("#table .legal").first.click()
    expect(visitor.piece("continue")).to_be_visible()
    parts = visitor.page.locator(".quarter-end, #standings .points")
    summary = parts.all_text_contents()
    visitor.reload()
    assert visitor.text("#prompt h2") == "The quarter ends"
    assert parts.all_text_contents() == summary
    visitor.click("continue")
    visitor.reload()
    assert visitor.phase == ("over" if quarter == 4 else "handover")


def test_the_verdict_says_why_a_neutral_clan_with_the_most_points_has_not_won(visitor):
    open_scene(visitor, romans_ending(lambda *_: True, neutrals=2, forts=[3] * 18))
    *players, one, other = map(int, visitor.page.locator("#standings .points").all_text_contents())
    assert max(one, other) >= max(players)
    assert visitor.text(".verdict").startswith("A neutral clan can win only against a single")
