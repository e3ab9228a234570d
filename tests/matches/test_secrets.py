"""Nobody learns what a view would not show."""

import json

import pytest

from iudex.matches import codec
from tests.matches.tables import Caller

ROUTES = {"act": {"step": 0, "action": {"type": "skip", "seat": 0}}, "undo": {"step": 0}}
ROUTES |= {"replace": {"seat": 1}}
ROUTES |= {route: {} for route in ("start", "leave", "resign", "abandon", "rematch", "record")}


def answers(caller):
    """All that a caller can find out without changing anything."""
    version, step = (caller.look()[name] or 0 for name in ("version", "step"))
    wishes = {"describe": True, "hints": True}
    responses = [caller.send("", after=after, **wishes) for after in range(version + 1)]
    responses += [caller.send("record"), caller.send("undo", step=step + 1)]
    for seat in (0, 1):
        action = {"type": "place", "seat": seat, "cards": ["queen", "queen"]}
        responses.append(caller.send("act", step=step, action=action))
    return [response.text.replace(caller.table.id, "") for response in responses]


def test_matches_that_differ_in_a_seats_secrets_look_alike_to_the_others(site, monkeypatch):
    monkeypatch.setattr("iudex.referee.fresh_seed", lambda: "ostia")
    seen = []
    for choice in (0, -1):
        table, eagle, wolf = site.start(move_seconds=60)
        eagle.play()
        for _ in range(3):
            wolf.play(choice)
        wolf.undo()
        seen.append([answers(caller) for caller in (eagle, table.spectator, wolf)])
    assert seen[0][:2] == seen[1][:2]
    assert seen[0][2] != seen[1][2]


def test_no_reply_has_a_seed_and_the_bots_is_not_the_deals(site):
    table, eagle = site.start(seats=["person", "random"])
    kept = codec.decode_match(table.key, table.stored()[0])
    said = "".join(answers(eagle))
    table.play_out(eagle)
    assert eagle.ok("record")["seed"] == kept.deal_seed
    assert kept.deal_seed not in said
    assert kept.secret_seed not in said + eagle.send("record").text


@pytest.mark.parametrize("route", ROUTES)
def test_a_token_works_for_its_own_match_alone(site, route):
    table, *_ = site.start()
    _, stranger, _ = site.start()
    table.spectator.refused(route, "token_required", **ROUTES[route])
    for token in (stranger.token, "", "ä"):
        Caller(table, token).refused(route, "unknown_token", **ROUTES[route])
        Caller(table, token).refused("", "unknown_token")
    assert table.spectator.send(route, **ROUTES[route]).headers["WWW-Authenticate"] == "Bearer"


def test_a_token_counts_only_as_a_bearers(site):
    table, eagle, _ = site.start()
    assert table.spectator.send("", token=eagle.token).json["code"] == "invalid_request"
    for scheme, seat in (("Basic", None), ("bearer", 0)):
        headers = {"Authorization": f"{scheme} {eagle.token}"}
        assert site.client.get(table.path, headers=headers).json["seat"] == seat


def test_the_store_has_no_id_or_token_and_the_log_no_name_either(site):
    table = site.create(seats=["person", "random"])
    eagle = table.join(name="Aquila")
    eagle.play()
    answers(eagle)
    site.client.get(f"{table.path}/nowhere")
    match, log = table.stored()
    written = json.dumps(site.client.log)
    assert "/v1/games/romans-go-home/matches/<match>/act" in written
    for secret in (table.id, eagle.token):
        assert secret.encode() not in b"".join([match, *log])
        assert secret not in written + site.client.get("/metrics").text
    assert "Aquila" not in written


def test_no_reply_may_be_cached_and_any_origin_may_send_a_token(site):
    table, eagle, _ = site.start()
    responses = [eagle.send(route, **body) for route, body in ROUTES.items()]
    responses += [eagle.send(""), eagle.send("join"), eagle.send("act")]
    responses.append(site.client.post(table.game, "matches", {"seats": ["person"]}))
    assert {response.headers["Cache-Control"] for response in responses} == {"no-store"}
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "GET"}
    asking["Access-Control-Request-Headers"] = "Authorization"
    allowed = site.client.request("OPTIONS", table.path, headers=asking).headers
    assert "Authorization" in allowed["Access-Control-Allow-Headers"]
