import pytest

import iudex
from iudex.games import GAMES
from tests.support.games import midgame, plain, positions, record

QUICK = {"players": 2, "seed": "ostia", "options": {"quick_setup": True}}


@pytest.mark.parametrize("game", GAMES)
def test_a_listed_action_is_accepted_as_it_is(client, game):
    state = midgame(game)
    action = client.ok(game, "legal-actions", state=state)["legal_actions"][0]
    reply = client.ok(game, "apply", state=state, action=action)
    assert list(reply) == ["state", "status", "legal_actions", "scores", "events"]
    acted = reply["events"][0]
    assert list(acted) == ["type", "seat", "action", "revealed"]
    assert (acted["type"], acted["seat"], acted["action"]) == ("acted", action["seat"], action)


@pytest.mark.parametrize("game", GAMES)
def test_a_batch_equals_the_replay_of_its_actions(client, game):
    whole = record(game, 3)
    start = client.ok(game, "new", players=whole["players"], seed=whole["seed"])
    batch = client.ok(game, "apply", state=start["state"], actions=whole["actions"])
    replayed = client.ok(game, "replay", **whole)
    assert batch["state"] == replayed["state"]
    assert start["events"] + batch["events"] == replayed["events"]


def test_an_empty_batch_changes_nothing(client):
    state = midgame("trajan")
    reply = client.ok("trajan", "apply", state=state, actions=[])
    assert (reply["state"], reply["events"]) == (state, [])


def test_a_refusal_names_its_rule_and_its_place_in_the_batch(client):
    state = client.ok("trajan", "new", **QUICK)["state"]
    actions = [{"seat": 0, "type": "sow", "tray": "seaport"}, {"seat": 1, "type": "skip"}]
    problem = client.problem(
        "trajan", "apply", {"state": state, "actions": actions}, "illegal_action"
    )
    assert (problem["status"], problem["rule"], problem["action_index"]) == (
        409,
        "turn.not_to_act",
        1,
    )
    assert problem["detail"] == "Seat 2 is not to act; the game waits for seat 1."


def test_an_answer_to_another_decision_is_told_what_would_do(client):
    body = {
        "state": client.ok("trajan", "new", **QUICK)["state"],
        "action": {"seat": 0, "type": "skip"},
    }
    problem = client.problem("trajan", "apply", body, "illegal_action")
    assert (problem["rule"], problem["action_index"]) == ("turn.wrong_decision", 0)
    assert problem["detail"].endswith("so “skip” is not possible now; choose “sow”.")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_follows_the_end(client, game):
    whole = record(game, 2)
    end = client.ok(game, "replay", **whole)
    assert (end["status"]["to_act"], end["legal_actions"]) == ([], [])
    assert end["status"]["winners"] == [s["seat"] for s in end["scores"] if s["rank"] == 1] != []
    body = {"state": end["state"], "action": whole["actions"][-1]}
    assert client.problem(game, "apply", body, "illegal_action")["rule"] == "turn.game_over"


def test_the_acted_event_has_the_clean_form_of_a_typed_action(client):
    state = client.ok("trajan", "new", players=2)["state"]
    typed = {"seat": 0.0, "type": " Fill_Tray", "colours": ["BLUE", "yellow "], "text": "mine"}
    acted = client.ok("trajan", "apply", state=state, action=typed)["events"][0]
    assert acted["action"] == {"type": "fill_tray", "seat": 0, "colours": ["yellow", "blue"]}


def test_an_actions_goods_go_out_in_the_order_of_the_components_and_a_hand_alphabetically(client):
    goods = client.get("/v1/games/trajan").json["components"]["goods"]
    listed = [
        action["goods"]
        for state in positions("trajan", 2)
        for action in plain(iudex.get_game("trajan").legal_actions(state))
        if action["type"] in ("ship", "lay_cards")
    ]
    assert any(each != sorted(each) for each in listed)
    assert all(each == sorted(each, key=goods.index) for each in listed)
    hands = [seat.hand for state in positions("trajan", 2) for seat in state.seats]
    assert all(list(hand) == sorted(hand) for hand in hands)
