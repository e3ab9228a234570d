import pytest

from iudex.games import GAMES
from tests.support.games import midgame, nearest, record

PARTS = [
    "state",
    "status",
    "legal_actions",
    "scores",
    "projected_scores",
    "events",
    "views",
    "hints",
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("route", "parts"),
    [
        ("legal-actions", ["status", "legal_actions"]),
        ("score", ["status", "scores", "projected_scores"]),
        ("validate", ["status"]),
    ],
)
def test_each_route_has_its_default_parts(client, game, route, parts):
    assert list(client.ok(game, route, state=midgame(game))) == parts


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("parts", [PARTS, *([part] for part in PARTS)])
def test_include_replaces_the_default_parts(client, game, parts):
    assert list(client.ok(game, "score", state=midgame(game), include=parts)) == parts


def test_only_the_start_of_a_game_knows_its_setup(client):
    body = {"state": midgame("trajan"), "include": ["setup"]}
    problem = client.problem("trajan", "score", body, "invalid_request")
    assert [error["pointer"] for error in problem["errors"]] == ["/include/0"]


@pytest.mark.parametrize("route", ["view", "snapshots"])
def test_some_routes_take_no_include(client, route):
    body = {"state": midgame("trajan"), "include": ["state"]}
    assert (
        client.problem("trajan", route, body, "invalid_request")["errors"][0]["pointer"]
        == "/include"
    )


def test_seat_narrows_the_legal_actions_and_the_hints(client):
    game = "romans-go-home"
    state = client.ok(game, "new", players=3)["state"]
    everyone = client.ok(game, "legal-actions", state=state, include=["legal_actions", "hints"])
    one = client.ok(game, "legal-actions", state=state, seat=1, include=["legal_actions", "hints"])
    assert [hints["seat"] for hints in everyone["hints"]] == [0, 1, 2]
    assert one["hints"] == [everyone["hints"][1]]
    assert one["legal_actions"] == [a for a in everyone["legal_actions"] if a["seat"] == 1] != []


@pytest.mark.parametrize(("game", "players"), [("trajan", 2), ("romans-go-home", 1)])
def test_a_seat_that_is_not_to_act_has_no_legal_actions(client, game, players):
    state = client.ok(game, "new", players=players)["state"]
    assert client.ok(game, "legal-actions", state=state, seat=1)["legal_actions"] == []


@pytest.mark.parametrize("game", GAMES)
def test_describe_adds_text_to_each_action_and_event_and_nothing_else(client, game):
    body = record(game, 2) | {"include": ["legal_actions", "events", "views"]}
    del body["actions"][-3:]
    told = client.ok(game, "replay", **body, describe=True)
    for holder in (told, *told["views"]["seats"], told["views"]["spectator"]):
        for item in holder["legal_actions"] + holder["events"]:
            assert item.pop("text").endswith(".")
    assert told == client.ok(game, "replay", **body)


@pytest.mark.parametrize("game", GAMES)
def test_an_action_is_accepted_with_its_text(client, game):
    new = client.ok(game, "new", players=nearest(game, 2), describe=True)
    action = new["legal_actions"][0]
    acted = client.ok(game, "apply", state=new["state"], action=action)["events"][0]
    assert acted["action"] | {"text": action["text"]} == action


def test_asking_for_hints_without_views_adds_their_part(client):
    reply = client.ok("trajan", "legal-actions", state=midgame("trajan"), hints=True)
    assert list(reply) == ["status", "legal_actions", "hints"]
