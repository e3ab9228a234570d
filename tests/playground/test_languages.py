"""German and English."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.playground.positions import first
from tests.support.service import fetch


@pytest.mark.parametrize(("locale", "language"), [("de-CH", "de"), ("fr-FR", "en")])
def test_the_page_follows_the_browser(visit, locale, language):
    visitor = visit(locale=locale)
    assert visitor.page.get_attribute("html", "lang") == language
    expect(
        visitor.button({"de": "Partie beginnen", "en": "Start the game"}[language])
    ).to_be_visible()


def test_the_switch_rewords_the_game_that_is_open_and_is_remembered(visit, service):
    visitor = visit()
    visitor.load(first("trajan", "sow").file | {"seats": ["person", "search"]})
    visitor.settle()
    visitor.act(Random(0))
    record = visitor.save()["record"]
    visitor.button("Deutsch").click()
    visitor.button("Speichern").wait_for()
    visitor.settle()

    wishes = {"language": "de", "names": ["Adler", "Wolf"], "describe": True, "hints": True}
    replayed = service.post("trajan", "replay", record | wishes | {"include": ["views"]}).json
    view = replayed["views"]["seats"][0]
    assert visitor.text("#prompt h2") == view["hints"]["prompt"]
    logged = set(visitor.page.locator("#log li:not(.chapter)").all_text_contents())
    assert logged
    assert logged <= {event["text"] for event in view["events"]}
    labels = fetch(f"{service.url}/v1/games/trajan?language=de").json["labels"]
    assert labels["level"]["search"] in visitor.text("#standings")
    assert labels["score_category"]["demands"] in visitor.text("#items")

    expect(visit(beside=visitor).button("English")).to_be_visible()
