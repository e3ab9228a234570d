"""Creating a match, joining it and leaving it."""

import re

import pytest

from iudex.stores.errors import StoreUnavailable
from tests.matches.tables import PLAIN_SEAT, QUICK, ROMANS, TRAJAN, Caller, Table


def test_a_new_match_waits_for_its_persons(site):
    body = {"seats": ["person", "search"], "options": QUICK, "move_seconds": 60, "title": "Final"}
    response = site.client.post(TRAJAN, "matches", body)
    reply = response.json
    assert response.status_code == 201
    assert re.fullmatch(r"[\w-]{22}", reply["match"])
    assert response.headers["Location"] == f"/v1/games/trajan/matches/{reply['match']}"
    assert reply == site.client.get(response.headers["Location"]).json
    assert reply == {
        "match": reply["match"],
        "version": 1,
        "seat": None,
        "step": None,
        "can_undo": False,
        "can_replace": [],
        "events_after": None,
        "view": None,
        "result": None,
        "rematch": None,
        "title": "Final",
        "clock": "action",
        "reserved": False,
        "created_at": "2027-01-15T08:00:00Z",
        "changed_at": "2027-01-15T08:00:00Z",
        "expires_at": "2027-02-14T08:00:00Z",
        "options": site.client.ok(TRAJAN, "new", players=2, options=QUICK)["setup"]["options"],
        "move_seconds": 60,
        "random_seats": False,
        "seats": [
            {"seat": 0, "player": "open"} | PLAIN_SEAT,
            {"seat": 1, "player": "search"} | PLAIN_SEAT,
        ],
    }


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"seats": ["greedy", "random"]}, "/seats"),
        ({"seats": ["person"]}, "/seats"),
        ({"seats": ["person"] * 5}, "/seats"),
        ({"seats": ["person", "open"]}, "/seats/1"),
        ({"seed": "ostia"}, "/seed"),
        ({"deal": {}}, "/deal"),
        ({"move_seconds": 4}, "/move_seconds"),
        ({"move_seconds": 30 * 86_400 + 1}, "/move_seconds"),
        ({"clock": "round"}, "/clock"),
        ({"title": "x" * 101}, "/title"),
        ({"title": "two\nlines"}, "/title"),
        ({"options": {"quick": True}}, "/options/quick"),
    ],
)
def test_a_wrong_creation_is_refused_and_makes_nothing(client, tmp_path, change, pointer):
    body = {"seats": ["person", "person"]} | change
    problem = client.problem(TRAJAN, "matches", body, "invalid_request")
    assert [error["pointer"] for error in problem["errors"]] == [pointer]
    assert not (tmp_path / "data").exists()


def test_options_that_cannot_be_met_are_refused_before_anybody_is_invited(client):
    body = {"seats": ["person"] * 4, "options": {"neutrals": 1}}
    client.problem(ROMANS, "matches", body, "impossible_setup")


def test_the_game_starts_when_no_seat_is_open(site):
    table = site.create(seats=["person", "greedy", "person", "person"])
    last = table.guest().ok("join", seat=3, name="Eagle")
    first = table.guest().ok("join")
    assert (last["seat"], last["step"], last["version"], last["view"]) == (3, 0, 2, None)
    assert (first["seat"], first["version"], first["view"]) == (0, 3, None)
    assert [seat["name"] for seat in first["seats"]] == [None, None, None, "Eagle"]
    assert table.guest().ok("join")["view"]["seat"] == 2


def test_nobody_acts_before_the_start(site):
    person = site.create().join()
    action = {"type": "place", "seat": 0, "cards": ["archer"]}
    person.refused("act", "match_not_started", step=0, action=action)
    person.refused("undo", "match_not_started", step=0)
    person.refused("record", "match_not_over")


def test_only_an_open_seat_can_be_taken(site):
    table = site.create(seats=["person", "greedy", "person"])
    table.join()
    table.guest().refused("join", "seat_taken", seat=0)
    table.guest().refused("join", "seat_taken", seat=1)
    assert "seats 0 to 2" in table.guest().refused("join", "invalid_request", seat=3)["detail"]
    table.join().ok("leave")
    table.guest().refused("join", "seat_taken")


def test_a_join_without_a_body_or_a_token_draws_one(site):
    table = site.create()
    reply = site.client.request("POST", f"{table.path}/join").json
    assert re.fullmatch(r"[\w-]{22}", reply["token"])
    assert Caller(table, reply["token"]).look()["seat"] == 0


def test_a_join_with_a_token_of_ones_own_can_be_repeated(site):
    table, token = site.create(seats=["person"] * 3), "a" * 20
    first = table.spectator.ok("join", token=token, seat=1, name="Eagle")
    assert (first["seat"], first["token"]) == (1, token)
    assert table.spectator.ok("join", token=token, seat=2, name="Wolf") == first
    assert Caller(table, token).ok("join", seat=3) == first


def test_a_503_tells_nobody_to_repeat_a_join_that_could_take_a_second_seat(site, monkeypatch):
    def fail(version):
        raise StoreUnavailable("The store is down.")

    table = site.create()
    monkeypatch.setattr(site.store, "append", fail)
    assert "only if it has a token of your own" in table.spectator.send("join").json["detail"]


@pytest.mark.parametrize("token", ["", "a" * 19, "a" * 129, "a b" * 10, "ä" * 20, "a" * 20 + "\n"])
def test_a_weak_or_unsafe_token_is_refused(site, token):
    table = site.create()
    table.spectator.refused("join", "invalid_request", token=token)
    if "\n" not in token:
        Caller(table, token).refused("join", "unknown_token")


def test_a_name_is_text(site):
    table = site.create()
    for name in ("x" * 41, "two\nlines", 7):
        table.guest().refused("join", "invalid_request", name=name)
    name = '<b>{ $seat } %s "Æ" 🦅'
    assert table.guest().ok("join", name=name)["seats"][0]["name"] == name


def test_seats_drawn_by_lot_cannot_be_chosen(site):
    drawn = set()
    for _ in range(200):
        table = site.create(seats=["person", "person", "random"], random_seats=True)
        person = table.join()
        person.ok("leave")
        assert table.join().seat == person.seat
        drawn.add((person.seat, table.players().index("random")))
        if len(drawn) == 6:
            break
    assert len(drawn) == 6
    table.guest().refused("join", "invalid_request", seat=table.players().index("open"))


def test_leaving_before_the_start_opens_the_seat_and_ends_the_token(site):
    table = site.create()
    person = table.join(name="Eagle")
    reply = person.ok("leave")
    assert (reply["version"], reply["seat"], reply["step"]) == (3, None, None)
    assert reply["seats"][0] == {"seat": 0, "player": "open"} | PLAIN_SEAT
    table.join()
    person.refused("", "unknown_token")
    assert table.stored()[1] == []


def test_a_seat_goes_to_a_bot_and_comes_back_with_its_token(site):
    table, eagle, wolf = site.start()
    request = eagle.next_request()
    left = eagle.ok("leave")
    assert eagle.ok("leave", level="search") == left
    eagle.refused("act", "not_your_seat", **request)
    eagle.refused("undo", "not_your_seat", step=0)
    wolf.ok("leave", level="random")
    assert table.players() == ["greedy", "random"]
    assert eagle.ok("join")["seats"][0]["player"] == "person"
    eagle.ok("act", **request)


def test_bots_move_only_while_a_person_holds_a_seat(site):
    table, eagle = site.start(seats=["person", "greedy"])
    eagle.ok("leave")
    assert not table.bot_moves()
    eagle.ok("join")
    assert table.bot_moves()


def test_after_the_end_the_seats_stay_as_they_were(site):
    table, eagle, wolf = site.start()
    wolf.ok("leave", level="random")
    table.play_out(eagle)
    version = eagle.look()["version"]
    assert eagle.ok("leave")["version"] == wolf.ok("join")["version"] == version
    assert table.players() == ["person", "random"]


def test_a_match_is_found_by_its_id_under_its_own_game_alone(site):
    table = site.create()
    for game, match, said in ((ROMANS, "x" * 22, "no match"), (TRAJAN, table.id, ROMANS)):
        for route in ("", "join", "leave", "record"):
            problem = Table(site, game, match).guest().send(route).json
            assert (problem["status"], problem["code"]) == (404, "unknown_match")
            assert said in problem["detail"]
    assert site.client.get(f"/v1/games/{ROMANS}/matches").status_code == 405
