import pytest

from iudex.games import GAMES
from tests.support.games import TABLES, nearest, record

NEW_PARTS = ["setup", "state", "status", "legal_actions", "scores", "events"]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_new_game_has_the_default_parts(client, game, players):
    reply = client.ok(game, "new", players=players)
    assert list(reply) == NEW_PARTS
    assert (reply["state"]["game"], reply["state"]["format"]) == (game, 1)
    assert reply["status"]["finished"] is False
    assert reply["status"]["winners"] == []
    assert reply["legal_actions"]
    scored = [event for event in reply["events"] if event["type"] == "scored"]
    for score in reply["scores"]:
        points = sum(event["points"] for event in scored if event["seat"] == score["seat"])
        assert (score["points"], score["rank"]) == (points, None)


def test_the_setup_has_every_default_filled_in(client):
    assert client.ok("trajan", "new", players=3, seed="ostia")["setup"] == {
        "players": 3,
        "seed": "ostia",
        "options": {"lap_length": 16, "quick_setup": False},
    }


@pytest.mark.parametrize(
    "deal", [{}, {"cards": ["oil"], "trajan": {"points": ["points:blue-blue"]}}]
)
def test_the_setup_has_the_deal_if_one_was_sent(client, deal):
    assert client.ok("trajan", "new", players=2, deal=deal)["setup"]["deal"] == deal


def test_a_number_and_its_text_are_one_seed(client):
    by_number = client.post("trajan", "new", {"players": 2, "seed": 42})
    assert by_number.json["setup"]["seed"] == "42"
    assert by_number.data == client.post("trajan", "new", {"players": 2, "seed": "42"}).data


def test_without_a_seed_128_bits_are_drawn_and_told(client):
    first, second = (client.ok("trajan", "new", players=2) for _ in range(2))
    assert len(bytes.fromhex(first["setup"]["seed"])) == 16
    assert first["state"] != second["state"]
    assert client.ok("trajan", "new", **first["setup"]) == first


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_equals_its_single_calls_joined(client, game):
    players, actions = nearest(game, 2), record(game, 2, seed=5)["actions"]
    parts = ["state", "status", "scores", "events", "views"]
    reply = client.ok(game, "new", players=players, seed=5, include=["setup", *parts])
    setup, events, seen = reply["setup"], reply["events"], reply["views"]["seats"][-1]["events"]
    for action in actions:
        reply = client.ok(game, "apply", state=reply["state"], action=action, include=parts)
        events += reply["events"]
        seen += reply["views"]["seats"][-1]["events"]

    whole = client.ok(game, "replay", **setup, actions=actions, include=parts)
    assert whole["status"]["finished"]
    assert (whole["state"], whole["scores"]) == (reply["state"], reply["scores"])
    assert whole["events"] == events
    assert whole["views"]["seats"][-1]["events"] == seen


@pytest.mark.parametrize("game", GAMES)
def test_a_shorter_record_is_an_undo(client, game):
    whole = record(game, 2)
    *earlier, last = whole["actions"]
    undone = client.ok(game, "replay", **whole | {"actions": earlier})
    assert list(undone) == NEW_PARTS
    assert last in undone["legal_actions"]


def test_a_replay_needs_its_seed(client):
    problem = client.problem("trajan", "replay", {"players": 2, "actions": []}, "invalid_request")
    assert problem["errors"] == [{"pointer": "/seed", "detail": 'The field "seed" is required.'}]


def test_a_replay_says_which_action_is_refused(client):
    whole = record("trajan", 2)
    whole["actions"][7] = {"seat": 1, "type": "skip"}
    assert client.problem("trajan", "replay", whole, "illegal_action")["action_index"] == 7
