"""The questions over HTTP, and a game that does not answer them."""

import random
from dataclasses import replace

import pytest
from flask import Flask

import iudex
from iudex.api.routes import register_api
from iudex.games import GAMES
from iudex.text.languages import LANGUAGES
from tests.support.damage import Vandal
from tests.support.games import plain

CALCULATORS = pytest.mark.parametrize(
    ("game_id", "calculator"),
    [
        pytest.param(g, each, id=each.name)
        for g, rules in GAMES.items()
        for each in rules.calculators
    ],
)
COMPOSERS = pytest.mark.parametrize("game_id", [g for g, rules in GAMES.items() if rules.composer])


def events_in(value):
    if isinstance(value, dict):
        return value.get("events", []) + events_in(list(value.values()))
    return [e for item in value for e in events_in(item)] if isinstance(value, list) else []


def pointers(problem):
    return [violation["pointer"] for violation in problem["errors"]]


@CALCULATORS
def test_the_service_answers_as_the_library_does_and_describe_adds_only_text(
    client, game_id, calculator
):
    question = plain(calculator.example)
    answer = plain(iudex.get_game(game_id).calculate(calculator.name, question))
    assert client.ok(game_id, calculator.name, **question) == answer

    texts = []
    for language in LANGUAGES:
        wishes = {"describe": True, "language": language, "names": ["{Ann}", "<Bo>"]}
        described = client.ok(game_id, calculator.name, **question, **wishes)
        texts.append([event.pop("text") for event in events_in(described)])
        assert described == answer
        assert any("{Ann}" in text for text in texts[-1])
    assert all(len(set(same)) == len(LANGUAGES) for same in zip(*texts, strict=True))


@CALCULATORS
def test_a_damaged_question_gets_an_answer_or_a_problem(client, game_id, calculator):
    vandal, chance = Vandal([plain(calculator.example) | {"describe": True}]), random.Random(1)
    statuses = {
        client.post(game_id, calculator.name, vandal.damaged(chance)).status_code
        for _ in range(200)
    }
    assert {200, 400} <= statuses <= {200, 400, 409}


def test_a_question_is_read_as_people_type_it(client):
    typed = {"track": 7.0, "display": " Wine", "hand_cards": None, "forum_tiles": {}}
    typed["bonus_tiles"] = {"tile": "WINE_FISH", "side": ["grey"]}
    assert client.ok("trajan", "tally", seats=typed, election=None)["scores"][0]["points"] == 9


def test_all_the_mistakes_of_a_question_and_its_wishes_are_told_at_once(client):
    body = {"clans": [{"fresh": "qween"}, {"older": ["axe"]}], "language": "la", "powers": "all"}
    problem = client.problem("romans-go-home", "battle", body, "invalid_request")
    assert sorted(pointers(problem)) == [
        "", "/clans/0/fresh", "/clans/1/fresh", "/language", "/powers",
    ]  # fmt: skip
    assert problem["errors"][0]["detail"] == 'The option "powers" goes under the field "options".'


@pytest.mark.parametrize(
    ("game_id", "route", "body", "code", "pointer"),
    [
        ("trajan", "tally", {}, "invalid_request", "/seats"),
        ("trajan", "tally", {"seats": []}, "invalid_request", "/seats"),
        ("trajan", "tally", {"seats": [{}] * 5}, "invalid_request", "/seats"),
        (
            "trajan",
            "tally",
            {"seats": [{"hand_cards": 61}]},
            "impossible_state",
            "/seats/0/hand_cards",
        ),
        ("romans-go-home", "battle", {"clans": [{"fresh": "axe"}]}, "invalid_request", "/clans"),
        (
            "romans-go-home",
            "battle",
            {"clans": [{"fresh": "axe"}, {"fresh": "axe", "older": ["axe"]}]},
            "impossible_state",
            "/clans/1/older",
        ),
        ("trajan", "compose", {"players": 2}, "invalid_request", "/given"),
        ("trajan", "compose", {"players": 2, "quarter": 2}, "invalid_request", ""),
        (
            "trajan",
            "compose",
            {"players": 2, "given": {"deck": []}},
            "invalid_request",
            "/given/deck",
        ),
        (
            "trajan",
            "compose",
            {"players": 2, "given": {"turn": 2}},
            "impossible_setup",
            "/given/turn",
        ),
        (
            "romans-go-home",
            "compose",
            {"players": 4, "given": {}, "options": {"neutrals": 1}},
            "impossible_setup",
            "/options/neutrals",
        ),
    ],
)
def test_a_problem_points_into_the_body(client, game_id, route, body, code, pointer):
    assert pointers(client.problem(game_id, route, body, code))[0] == pointer


@COMPOSERS
def test_compose_replies_as_apply_does(client, game_id):
    rules = GAMES[game_id]
    body = {"players": rules.player_counts[-1], "given": plain(rules.composer.example), "seed": 7}
    reply = client.ok(game_id, "compose", **body, describe=True)
    assert reply["state"] == plain(iudex.get_game(game_id).compose(**body))
    assert reply == client.ok(game_id, "apply", state=reply["state"], actions=[], describe=True)
    assert list(client.ok(game_id, "compose", **body, include=["packed"])) == ["packed"]


def test_without_a_seed_each_position_is_another(client):
    first, second = (client.ok("trajan", "compose", players=2, given={}) for _ in range(2))
    assert first["state"]["deck"] != second["state"]["deck"]


def test_a_game_has_only_the_routes_that_it_declares(client):
    assert client.post("trajan", "battle", {}).status_code == 404
    assert client.post("romans-go-home", "tally", {}).status_code == 404
    with pytest.raises(iudex.InvalidRequest, match="tally"):
        iudex.get_game("trajan").calculate("battle", {})

    bare = iudex.Game(replace(GAMES["trajan"], calculators=(), composer=None))
    apps = Flask("whole"), Flask("bare")
    register_api(apps[0], [iudex.get_game("trajan")])
    register_api(apps[1], [bare])
    names = [{rule.rule.rpartition("/")[2] for rule in app.url_map.iter_rules()} for app in apps]
    assert names[0] - names[1] == {"tally", "compose"}
    with pytest.raises(iudex.InvalidRequest, match="has no calculator"):
        bare.calculate("tally", {})
    with pytest.raises(iudex.InvalidRequest, match="cannot compose"):
        bare.compose(2, {})
