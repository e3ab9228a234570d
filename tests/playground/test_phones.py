"""The boards on the smallest screens, in the language with the longest words."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.playground.positions import finished_game, first, random_game
from tests.playground.scenes import asked, open_scene, trajan_where
from tests.playground.visitor import ROMANS, SMALL_PHONE
from tests.support.service import fetch

LAPTOP = {"width": 1280, "height": 800}

# What must be in view besides the pieces that can be played.
_TURN = ".time .track, .time .demands"
_MAT = f"{_TURN}, .mat .ring"
NEEDED = {
    "trajan": {
        **dict.fromkeys(["fill_tray", "starting_tile", "sow", "drop", "plus_two", "trajan"], _MAT),
        **dict.fromkeys(["starting_card", "discard"], f"{_TURN}, .hand, .at-seaport"),
        **dict.fromkeys(["forum", "extra_action"], f"{_TURN}, .mat .holdings"),
        **{tray: f"{_TURN}, .at-{tray}" for tray in ("military", "senate", "construction")},
        "seaport": f"{_TURN}, .hand, .display, .at-seaport",
        "bonus_tile": ".quarter-end :is(header, table)",
    },
    "romans-go-home": dict.fromkeys(
        ["place", "seduce", "choose_fort", "keep_axe", "discard", "reorder"], ".wall, .clan"
    ),
}

_OUT_OF_VIEW = """(selector) => {
    const ceiling = document.querySelector('#prompt').getBoundingClientRect().bottom;
    return [...document.querySelectorAll(selector)].filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return top < ceiling - 1 || bottom > innerHeight + 1 || left < 0 || right > innerWidth;
    }).map((element) => element.dataset.key ?? element.className);
}"""
_TOO_SMALL = """(pieces) => pieces.filter((piece) => {
    const { width, height } = piece.getBoundingClientRect();
    return Math.round(Math.min(width, height)) < 44;
}).map((piece) => piece.dataset.key)"""

# Names with a word too wide for its place, and choices that are wider than their menu.
_CUT = """() => {
    const pen = document.createElement('canvas').getContext('2d');
    return [...document.querySelectorAll('bdi, .seat-heading small, #choices select')]
        .filter((each) => each.checkVisibility())
        .flatMap((each) => {
            const style = getComputedStyle(each);
            pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
            const text = each.selectedOptions?.[0].text ?? each.textContent;
            const frame = each.matches('select') ? 2 * parseFloat(style.paddingLeft) + 16 : 0;
            const room = each.clientWidth - frame + 1;
            const parts = frame ? [text] : text.split(/[ -]/);
            return parts.filter((part) => pen.measureText(part).width > room);
        });
}"""
_SPILL = """(button) => {
    const words = new Range();
    words.selectNodeContents(button);
    const room = button.clientWidth - 2 * parseFloat(getComputedStyle(button).paddingLeft);
    return words.getBoundingClientRect().width - room;
}"""


@pytest.fixture
def phone(visit):
    return visit(SMALL_PHONE, has_touch=True, locale="de-DE")


def assert_in_view(visitor, selector):
    assert visitor.page.locator(selector).count()
    assert visitor.page.evaluate(_OUT_OF_VIEW, selector) == []
    width = visitor.page.viewport_size["width"]
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("game", NEEDED)
def test_what_each_decision_needs_is_in_view_together_and_large_enough(phone, game):
    page = phone.page
    for decision, needed in NEEDED[game].items():
        page.set_viewport_size(SMALL_PHONE)
        open_scene(phone, first(game, decision, players=4).file)
        assert_in_view(phone, f"{needed}, #table .legal")
        assert (decision, page.locator("#play .legal").evaluate_all(_TOO_SMALL)) == (decision, [])
        if decision in ("sow", "place"):
            assert_in_view(phone, ".time .points b, .clan-points")
            assert phone.violations() == []

        page.set_viewport_size(LAPTOP)
        page.evaluate("scrollTo(0, 0)")
        assert_in_view(phone, f"{needed}, #table .legal")


def test_a_rival_s_mat_opens_in_view_with_a_way_back_and_keeps_the_picks(phone):
    open_scene(phone, trajan_where(asked("seaport"), players=4))
    card = phone.page.locator(".hand .legal").first.get_attribute("data-key")
    phone.click(card)
    phone.click("mat:3")
    assert "Hirsch" in phone.text(".mat h3")
    assert_in_view(phone, ".mat .ring, .mat .back")
    phone.click("back")
    assert_in_view(phone, ".hand, .at-seaport")
    expect(phone.piece(card)).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("game", "options", "parts"),
    [("trajan", {"quick_setup": True}, ".time, .mat .ring"), ("romans-go-home", {}, ".moor")],
)
def test_a_spectator_sees_the_longest_names_as_text_within_the_board(
    visit, service, game, options, parts
):
    names = [f"<i>{seat}</i>".ljust(40, "W") for seat in range(4)]
    body = {"seats": ["person"] * 4, "options": options}
    match = fetch(f"{service.url}/v1/games/{game}/matches", body).json["match"]
    for name in names:
        service.post(game, f"matches/{match}/join", {"name": name})
    spectator = visit(SMALL_PHONE, url=f"{service.url}/#match={game}/{match}")
    expect(spectator.page.locator("#table .seat-heading bdi")).to_have_text(names)
    assert spectator.page.locator("#table :is(i, .legal)").count() == 0
    for size in (SMALL_PHONE, LAPTOP):
        spectator.page.set_viewport_size(size)
        assert spectator.page.evaluate("document.documentElement.scrollWidth") == size["width"]
        spilling = "all => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length"
        assert spectator.page.locator(f"{parts}, #table header").evaluate_all(spilling) == 0


def test_no_name_of_a_seat_or_a_bot_is_cut(phone):
    page, names = phone.page, ["Maximiliane", "Hans-Jürgen", "Eber", "Hirsch"]
    page.get_by_role("radio", name="Mit Freunden").check()
    phone.choose_game(ROMANS, ["person", "greedy", "search", "random"])
    assert page.evaluate(_CUT) == []
    for game in NEEDED:
        file, _, action = random_game(game, 4, 0)[-1]
        seats = ["person" if seat == action["seat"] else "greedy" for seat in range(4)]
        open_scene(phone, file | {"seats": seats, "record": file["record"] | {"names": names}})
        assert page.evaluate(_CUT) == []

    file = first("trajan", "sow", players=4).file
    open_scene(phone, file | {"record": file["record"] | {"names": names}})
    expect(page.locator(".time .points")).to_be_visible()
    assert page.evaluate(_CUT) == []


def test_the_end_s_words_stay_apart_and_inside_their_buttons(phone):
    open_scene(phone, finished_game("trajan"))
    names = phone.page.locator(".chart text", has_text="Quartal")
    boxes = [each.bounding_box() for each in names.all()]
    assert len(boxes) == 4
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(boxes))
    assert phone.button("Nachspielen").evaluate(_SPILL) < 1
