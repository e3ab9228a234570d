import pytest

from iudex.games import GAMES
from tests.support.games import midgame, nearest
from tests.support.particulars import always_hides_much


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seated", [True, False])
def test_a_sample_gives_its_seat_the_same_view(client, game, seated):
    state, seat = midgame(game), nearest(game, 3) - 1 if seated else None
    view = client.ok(game, "view", state=state, seat=seat)
    sampled = client.ok(game, "sample", view=view, seed=1)["state"]
    assert client.ok(game, "view", state=sampled, seat=seat) == view
    bare = {"seat": seat, "table": view["table"]}
    assert client.ok(game, "sample", view=bare, seed=1)["state"] == sampled
    if always_hides_much(game):
        assert state != sampled != client.ok(game, "sample", view=view, seed=2)["state"]


def test_a_view_that_cannot_be_is_a_conflict(client):
    view = client.ok("trajan", "view", state=midgame("trajan"), seat=0)
    view["table"]["deck_count"] += 1
    (error,) = client.problem("trajan", "sample", {"view": view}, "impossible_state")["errors"]
    assert (error["pointer"], error["rule"]) == ("/view/table/deck_count", "view.inconsistent")


@pytest.mark.parametrize("game", GAMES)
def test_autoplay_replies_as_apply_would_to_its_actions(client, game):
    new = client.ok(game, "new", players=nearest(game, 2), seed=1)
    state, seat = new["state"], new["legal_actions"][0]["seat"]
    reply = client.ok(game, "autoplay", state=state, seats=[seat], seed=1)
    actions = reply.pop("actions")
    assert {action["seat"] for action in actions} == {seat}
    assert seat not in [question["seat"] for question in reply["status"]["to_act"]]
    assert reply == client.ok(game, "apply", state=state, actions=actions)


@pytest.mark.parametrize("game", ["trajan", "romans-go-home"])
def test_autoplay_plays_all_six_of_a_seat_s_opening_actions(client, game):
    state = client.ok(game, "new", players=2, seed=1)["state"]
    reply = client.ok(game, "autoplay", state=state, seats=[0], seed=1)
    assert [action["seat"] for action in reply["actions"]] == [0] * 6
    assert [question["seat"] for question in reply["status"]["to_act"]] == [1]


@pytest.mark.parametrize("include", [["status"], ["status", "actions"]])
def test_autoplay_tells_its_actions_whatever_is_included(client, include):
    body = {"state": midgame("trajan"), "seats": [0, 1, 2, 3], "limit": 2, "describe": True}
    reply = client.ok("trajan", "autoplay", **body, include=include)
    assert list(reply) == ["status", "actions"]
    assert [bool(action["text"]) for action in reply["actions"]] == [True, True]


def test_autoplay_plays_nothing_for_seats_that_are_not_to_act(client):
    state = client.ok("trajan", "new", players=2)["state"]
    reply = client.ok("trajan", "autoplay", state=state, seats=[1])
    assert (reply["actions"], reply["state"]) == ([], state)


def test_autoplay_takes_only_players_seats(client):
    body = {"state": client.ok("trajan", "new", players=2)["state"], "seats": [0, 2]}
    problem = client.problem("trajan", "autoplay", body, "invalid_request")
    assert problem["errors"][0]["pointer"] == "/seats/1"
