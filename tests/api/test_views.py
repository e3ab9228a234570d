import pytest

from iudex.games import GAMES
from tests.support.games import midgame, nearest

VIEW = ["seat", "table", "status", "legal_actions", "scores", "projected_scores", "events"]


@pytest.mark.parametrize("game", GAMES)
def test_the_view_route_gives_the_views_of_the_part(client, game):
    state = midgame(game)
    views = client.ok(game, "validate", state=state, include=["views"])["views"]
    seats = range(nearest(game, 4))
    assert [client.ok(game, "view", state=state, seat=seat) for seat in seats] == views["seats"]
    spectator = client.ok(game, "view", state=state)
    assert spectator == views["spectator"]
    assert list(spectator) == VIEW
    assert (spectator["seat"], spectator["legal_actions"], spectator["events"]) == (None, [], [])


def test_a_hand_is_null_for_all_but_its_owner(client):
    deal = {"cards": ["oil", "wine", "fish"]}
    state = client.ok("trajan", "new", players=2, options={"quick_setup": True}, deal=deal)["state"]
    seats = client.ok("trajan", "view", state=state, seat=1)["table"]["seats"]
    assert [seat["hand"] for seat in seats] == [None, state["seats"][1]["hand"]]
    assert [seat["hand_count"] for seat in seats] == [3, 3]


def test_a_secret_answer_is_null_in_the_others_views_and_text(client):
    game = "romans-go-home"
    state = client.ok(game, "new", players=2, deal={"clans": [[["queen"]]]})["state"]
    action = {"type": "place", "seat": 0, "cards": ["queen"]}
    reply = client.ok(game, "apply", state=state, action=action, include=["views"], describe=True)
    own, rival = (view["events"] for view in reply["views"]["seats"])
    assert own[0]["action"] == action
    assert rival == reply["views"]["spectator"]["events"]
    assert rival[0]["action"] is None
    assert "queen" not in str(rival)


@pytest.mark.parametrize("game", GAMES)
def test_no_view_holds_the_seed_or_a_snapshot_id(client, game):
    setup = {"players": nearest(game, 2), "seed": "unguessable"}
    reply = client.ok(game, "new", **setup, include=["views", "snapshot"])
    assert "unguessable" not in str(reply["views"])
    assert reply["snapshot"] not in str(reply["views"])


def test_a_neutral_clan_has_no_view(client):
    game = "romans-go-home"
    solo = client.ok(game, "new", players=1, include=["state", "views"])
    assert [view["seat"] for view in solo["views"]["seats"]] == [0]
    problem = client.problem(game, "view", {"state": solo["state"], "seat": 1}, "invalid_request")
    assert problem["errors"] == [
        {"pointer": "/seat", "detail": "Expected the seat of a player in this game (0), but got 1."}
    ]


@pytest.mark.parametrize("game", GAMES)
def test_views_have_hints_on_request(client, game):
    parts = ["state", "status", "views", "hints"]
    reply = client.ok(game, "new", players=nearest(game, 2), include=parts, hints=True)
    seat = reply["status"]["to_act"][0]["seat"]
    view = reply["views"]["seats"][seat]
    assert view["hints"] == reply["hints"][0]
    assert [preview["action"] for preview in view["hints"]["previews"]] == view["legal_actions"]
    alone = client.ok(game, "view", state=reply["state"], seat=seat, hints=True)
    assert view["hints"] == alone["hints"]
    assert "hints" not in reply["views"]["spectator"]


@pytest.mark.parametrize("game", GAMES)
def test_a_terminal_gets_the_table_and_the_legal_actions_as_text(client, game):
    new = client.ok(game, "new", players=nearest(game, 2), describe=True)
    seat = new["legal_actions"][0]["seat"]
    body = {"state": new["state"], "seat": seat, "describe": True}
    response = client.post(game, "view", body, headers={"Accept": "text/plain"})
    assert response.content_type == "text/plain; charset=utf-8"
    assert "Accept" in response.vary
    assert response.text.startswith(f"{GAMES[game].name}, as seat {seat + 1} sees it\n")
    assert f"   0  {new['legal_actions'][0]['text']}\n" in response.text


@pytest.mark.parametrize("accept", ["*/*", "application/json, text/plain, */*", "text/html"])
def test_other_clients_get_the_view_as_json(client, accept):
    response = client.post(
        "trajan", "view", {"state": midgame("trajan")}, headers={"Accept": accept}
    )
    assert response.mimetype == "application/json"
