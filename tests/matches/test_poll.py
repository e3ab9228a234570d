"""Many matches at once. test_waiting.py has a poll that waits."""

import json

import pytest

from tests.matches.tables import ROMANS, TRAJAN


def entry(caller, **fields):
    return {"game": caller.table.game, "match": caller.table.id, "token": caller.token} | fields


def test_it_lists_matches_of_any_games_in_order_and_shows_whose_turn_it_is(site):
    table, eagle, wolf = site.start_trajan(["person"] * 2, title="League, round 2")
    waiting = site.create().join()
    response = site.poll(entry(wolf), entry(waiting), entry(eagle), entry(table.spectator))
    listed, seen = response.json["matches"], eagle.look()
    assert [(each["seat"], each["your_turn"], each["to_act"]) for each in listed] == [
        (1, False, [0]),
        (0, False, []),
        (0, True, [0]),
        (None, False, [0]),
    ]
    shared = ("match", "version", "seat", "result", "rematch", "title", "changed_at", "seats")
    own = {"game": TRAJAN, "your_turn": True, "to_act": [0], "started": True}
    assert listed[2] == {name: seen[name] for name in shared} | own
    assert not listed[1]["started"]
    assert response.headers["Cache-Control"] == "no-store"


def test_an_entry_is_under_a_kilobyte(site):
    table = site.create(seats=["person"] * 4, title="t" * 100, move_seconds=30 * 86_400)
    persons = [table.join(name=letter * 40) for letter in "abcd"]
    [listed] = site.poll(entry(persons[0])).json["matches"]
    assert len(json.dumps(listed, separators=(",", ":"))) < 1000


def test_an_entry_with_a_problem_has_nothing_else_and_fails_no_other(site):
    table, eagle, _ = site.start()
    wrong = [
        entry(eagle, match="x" * 22),
        entry(eagle, game=TRAJAN),
        entry(eagle, game="chess"),
        entry(table.guest()),
        entry(eagle, token="short"),
    ]
    *problems, good = site.poll(*wrong, entry(eagle), language="de").json["matches"]
    codes = ["unknown_match", "unknown_match", "unknown_game", "unknown_token", "unknown_token"]
    assert [each["problem"]["code"] for each in problems] == codes
    assert all(each.keys() == {"game", "match", "problem"} for each in problems)
    assert "Partie" in problems[0]["problem"]["detail"]
    assert good["your_turn"]
    assert site.poll(wrong[2] | {"after": 1}, wait=25).json["matches"] == [problems[2]]


def test_it_settles_clocks_and_comes_after_the_overdue_moves(site):
    wolves = [site.start_trajan(move_seconds=60)[2] for _ in range(2)]
    site.pass_seconds(600)
    listed = site.poll(*map(entry, [*wolves, wolves[0]])).json["matches"]
    assert [each["your_turn"] for each in listed] == [True] * 3
    assert [seat["seconds_left"] for seat in listed[0]["seats"]] == [None, 60]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"matches": []}, "/matches"),
        ({"matches": [{"game": ROMANS, "match": "x"}] * 201}, "/matches"),
        ({"matches": [{"game": ROMANS}]}, "/matches/0/match"),
        ({"matches": [{"game": ROMANS, "match": "x", "after": -1}]}, "/matches/0/after"),
        ({"matches": [{"game": ROMANS, "match": "x", "tokn": "y"}]}, "/matches/0/tokn"),
        ({"matches": [{"game": ROMANS, "match": "x"}], "wait": 26}, "/wait"),
    ],
)
def test_a_wrong_poll_names_its_field(client, body, pointer):
    problem = client.request("POST", "/v1/matches/poll", json=body).json
    assert [error["pointer"] for error in problem["errors"]] == [pointer]
