"""What the pieces do when they are clicked."""

from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.playground.positions import first
from tests.playground.visitor import TRAJAN
from tests.support.service import fetch


def numbered(place, kinds):
    return [f"{place}:{kind}:{n}" for kind, count in Counter(kinds).items() for n in range(count)]


def cards(goods):
    return numbered("hand", goods)


def trajan_clicks(action):
    match action:
        case {"colours": colours}:
            return numbered("marker", reversed(colours))
        case {"type": "ship", "seat": seat, "goods": goods, "wildcards": wildcards, "ship": ship}:
            tiles = [f"held:{seat}:wildcard:{n}" for n in range(wildcards)]
            return [*cards(goods), *tiles, f"ship:{ship}"]
        case {"type": "lay_cards", "goods": goods}:
            return [*cards(reversed(goods)), "display"]
        case {"type": "discard", "good": good, "pile": pile}:
            return [*cards([good]), f"pile:{pile}"]
        case {"type": "draw_cards"} | {"pile": "deck"}:
            return ["deck"]
    key = {
        "sow": "tray:{tray}",
        "place_plus_two": "tray:{tray}",
        "drop": "marker:{colour}",
        "take_card": "pile:{pile}",
        "take_forum_tile": "forum:{tile}:0",
        "move_leader": "province:{province}",
        "take_trajan_tile": "stack:{stack}",
        "build": "site:{row}:{column}",
        "use_extra": "held:{seat}:{tile}",
        "take_bonus_tile": "bonus:{tile}",
    }.get(action["type"], "{type}")
    return [key.format(**action)]


def romans_clicks(action):
    key = {
        "place": "hand:{cards[0]}:0",
        "seduce": "up:{target}:{card}:0",
        "take_fort": "fort:{position}",
        "keep_axe": "up:{seat}:axe:0",
        "discard": "up:{seat}:{card}:0",
        "skip": "skip",
    }[action["type"]]
    return [key.format(**action)]


def click_out(visitor, game, action):
    if action["type"] == "reorder":
        for card in action["cards"]:
            unpicked = ".legal:not([aria-pressed=true])"
            visitor.page.locator(f'{unpicked}[aria-label^="{card}" i]').first.click()
            visitor.settle()
    elif action["type"] == "advance_senate":
        visitor.page.locator(".at-senate .legal").click()
    else:
        for key in (trajan_clicks if game == "trajan" else romans_clicks)(action):
            expect(visitor.piece(key)).to_contain_class("legal")
            visitor.click(key)
    visitor.settle()


@pytest.mark.parametrize("game", ["trajan", "romans-go-home"])
def test_every_answer_to_every_decision_has_its_place_on_the_board(visitor, service, game):
    decisions = fetch(f"{service.url}/v1/games/{game}").json["decisions"]
    moments = [
        first(game, decision, lambda action, kind=kind: action["type"] == kind)
        for decision, kinds in decisions.items()
        for kind in kinds
        if kind != "skip" or decision in ("extra_action", "keep_axe")
    ]
    if game == "trajan":
        moments.append(first(game, "seaport", lambda a: a.get("wildcards") and a["goods"]))
    for file, _, action in moments:
        visitor.resume(file)
        with visitor.page.expect_response("**/apply") as applied:
            click_out(visitor, game, action)
        assert applied.value.request.post_data_json["action"] == action


def test_a_piece_that_cannot_be_played_says_why_without_asking_again(visitor, service):
    file = first("trajan", "military").file
    visitor.resume(file)
    before, calls = visitor.table(), visitor.text("#calls")
    state = service.post("trajan", "replay", file["record"]).json["state"]
    for key, action in [
        ("province:britannia", {"type": "move_leader", "province": "britannia"}),
        ("deploy_legionnaire", {"type": "deploy_legionnaire"}),
    ]:
        visitor.click(key)
        body = {"state": state, "action": action | {"seat": state["turn"]}}
        problem = service.post("trajan", "apply", body).json
        expect(visitor.page.locator("#refusal")).to_be_in_viewport()
        assert visitor.text("#refusal p") == problem["detail"]
        assert visitor.page.get_attribute("#refusal", "data-rule") == problem["rule"]
    assert (visitor.table(), visitor.text("#calls")) == (before, calls)


def test_a_load_that_the_hints_do_not_cover_is_refused_by_the_service(visitor):
    moment = first("trajan", "seaport", lambda action: len(set(action.get("goods", ()))) == 2)
    visitor.resume(moment.file)
    for key in [*cards(moment.action["goods"]), "ship:identical"]:
        visitor.click(key)
    assert "cards of one good" in visitor.text("#refusal")
    visitor.expect_errors(409)
    assert visitor.save()["record"]["actions"] == moment.file["record"]["actions"]


def test_a_ship_picks_its_best_load_and_a_second_click_sends_it(visitor):
    moment = first("trajan", "seaport", lambda action: len(set(action.get("goods", ()))) == 3)
    visitor.resume(moment.file)
    visitor.click("ship:different")
    assert visitor.page.locator("[aria-pressed=true]").count() >= 3
    promised = visitor.piece("ship:different").locator(".gain").text_content()
    visitor.click("ship:different")
    assert f"scores {int(promised)} points for the ship's load" in visitor.text("#log")


def test_a_tray_tells_where_its_sowing_ends(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    visitor.piece("tray:seaport").hover()
    assert "Ends at Military" in visitor.text("#tip")
    target = visitor.page.locator(".target:visible").bounding_box()
    bowl = visitor.piece("tray:military").locator(".hollow").bounding_box()
    for start, size in [("x", "width"), ("y", "height")]:
        middle = bowl[start] + bowl[size] / 2
        assert target[start] + target[size] / 2 == pytest.approx(middle, abs=1)


def test_a_rival_s_mat_can_be_seen_at_full_size_but_not_its_hand(visitor):
    visitor.start(TRAJAN, ["person", "random"])
    visitor.click("mat:1")
    assert "Wolf" in visitor.text(".mat h3")
    assert visitor.text(".mat .hand") == "3 hidden cards"
    visitor.page.keyboard.press("Escape")
    assert visitor.page.locator(".mat .hand .card").count() == 3


def test_regions_touch_on_the_map_just_where_the_components_give_a_border(visitor, service):
    components = fetch(f"{service.url}/v1/games/trajan").json["components"]
    borders = {face["id"]: face["borders"] for face in components["provinces"]}
    borders["camp"] = components["camp_borders"]
    regions = visitor.page.evaluate(
        "import('./playground/games/trajan/geography.js').then((map) => map.REGIONS)"
    )
    corners = {name: set(region["corners"].split()) for name, region in regions.items()}
    # Sea lanes lead to the island.
    for a, b in combinations(borders.keys() - {"britannia"}, 2):
        assert bool(corners[a] & corners[b]) == (a in borders[b] or b in borders[a]), (a, b)
