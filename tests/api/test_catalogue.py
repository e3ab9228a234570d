import pytest

from iudex.games import GAMES


def test_the_games_are_listed_with_their_player_counts(client):
    games = {game["id"]: game["players"] for game in client.get("/v1/games").json["games"]}
    assert games["trajan"] == [2, 3, 4]
    assert games["romans-go-home"] == [1, 2, 3, 4]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_tells_the_options_that_new_fills_in(client, game):
    about = client.get(f"/v1/games/{game}").json
    for players in about["players"]:
        new = client.ok(game, "new", players=players)
        assert about["default_options"][str(players)] == new["setup"]["options"]
        assert list(about["options"]) == list(new["setup"]["options"])
        assert about["score_categories"] == list(new["scores"][0]["breakdown"])
        assert (
            new["legal_actions"][0]["type"]
            in about["decisions"][new["status"]["to_act"][0]["decision"]]
        )


def test_trajan_serves_all_its_components(client):
    components = client.get("/v1/games/trajan").json["components"]
    assert sum(components["forum_pile"].values()) == 70
    assert [len(stack) for stack in components["trajan_stacks"].values()] == [9] * 6
    assert components["provinces"][2] == {"id": "noricum", "points": 5, "borders": ["raetia"]}
    assert components["bonus_tiles"]["workers"] == {
        "counts": "workers_on_sites",
        "yellow": 1,
        "grey": 0.5,
    }


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_has_one_id_and_a_sentence(client, game):
    rules = client.get(f"/v1/games/{game}/rules").json["rules"]
    ids = [rule["id"] for rule in rules]
    assert len(set(ids)) == len(ids)
    assert "turn.not_to_act" in ids
    assert all(rule["wording"].endswith(".") for rule in rules)


def test_the_process_tells_that_it_is_up(client):
    assert client.get("/healthz").json == {"status": "ok"}
