"""Each game from the lobby to its result, by clicking on the board."""

from random import Random

import pytest

from tests.playground.visitor import ROMANS, TRAJAN


@pytest.mark.parametrize(
    ("game", "roles", "options"),
    [
        (TRAJAN, ["person", "greedy", "random"], {"lap_length": 6, "quick_setup": False}),
        (ROMANS, ["random", "person", "greedy", "search"], {}),
        (ROMANS, ["person"], {}),
        (TRAJAN, ["random"] * 4, {"lap_length": 6}),
    ],
    ids=["trajan", "romans", "romans against neutral clans", "bots alone"],
)
def test_a_game_is_played_to_the_result_that_its_record_gives(
    visitor, service, game, roles, options
):
    visitor.start(game, roles, **options)
    visitor.play(Random(1))

    saved = visitor.save()
    replayed = service.post(saved["game"], "replay", saved["record"]).json
    assert replayed["status"]["finished"]
    assert saved["seats"] == roles
    points = [str(score["points"]).replace("-", "\N{MINUS SIGN}") for score in replayed["scores"]]
    page = visitor.page
    assert page.locator("#standings .points").all_text_contents() == points
    assert page.locator(".result tfoot td").all_text_contents() == points
    assert page.locator(".result tbody tr").count() == len(replayed["scores"][0]["breakdown"])
    assert page.locator(".ranking .winner").count() == len(replayed["status"]["winners"])
    assert "The game is over" in visitor.text("#log")

    # Each line of the chart ends at the height of its seat's points.
    ends = page.locator(".chart .line").evaluate_all(
        "lines => lines.map((line) => line.getPointAtLength(line.getTotalLength()).y)"
    )
    totals = [score["points"] for score in replayed["scores"]]
    best, worst = totals.index(max(totals)), totals.index(min(totals))
    scale = (ends[worst] - ends[best]) / max(1, totals[best] - totals[worst])
    assert scale > 0 or totals[best] == totals[worst]
    assert ends == pytest.approx([ends[best] + scale * (totals[best] - n) for n in totals], abs=0.1)


def test_one_click_in_the_lobby_leads_to_the_first_turn(visitor):
    visitor.press("Start the game")
    assert visitor.text("#prompt h2") == "Choose a tray, and sow its markers."
    assert visitor.page.locator("#table .legal").count() == 6
