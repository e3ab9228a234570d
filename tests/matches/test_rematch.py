"""Playing again."""

import pytest

from tests.matches.tables import QUICK, Caller, Table

SETTINGS = {"options": QUICK, "title": "Final", "move_seconds": 600, "clock": "turn"}


@pytest.fixture
def ended(site):
    table = site.create("trajan", ["person", "person", "search"], **SETTINGS)
    persons = table.join(name="Eagle"), table.join(name="Wolf")
    for person in persons:
        person.ok("abandon")
    return table, *persons


def ask(person):
    """The person in the next match."""
    table = person.table
    return Caller(Table(table.site, table.game, person.ok("rematch")["match"]), person.token)


def test_all_get_the_same_next_match_which_starts_when_each_has_asked(ended):
    table, eagle, wolf = ended
    before = wolf.look()
    first = eagle.ok("rematch")
    assert eagle.ok("rematch") == first
    assert (first["seat"], first["view"], first["reserved"]) == (1, None, True)
    seats = [(seat["player"], seat["name"]) for seat in first["seats"]]
    assert seats == [("search", None), ("person", "Eagle"), ("open", "Wolf")]
    assert all(first[name] == before[name] for name in SETTINGS)
    assert (before["rematch"], wolf.look()["rematch"]) == (None, first["match"])
    assert wolf.look()["version"] == before["version"] + 1

    second = wolf.ok("rematch")
    assert (second["match"], second["view"]["seat"]) == (first["match"], 2)
    assert first["match"] not in repr(table.loaded().match)


def test_nobody_else_can_sit_down_even_after_a_player_has_left(ended):
    eagle = ask(ended[1])
    eagle.table.guest().refused("join", "seat_taken")
    assert eagle.ok("leave")["seats"][1]["player"] == "open"
    eagle.table.guest().refused("join", "seat_taken", seat=1)
    assert eagle.ok("join")["seats"][1]["player"] == "person"


def test_the_deal_is_new_and_the_tokens_work_in_each_further_match(ended):
    _, *persons = ended
    seeds = set()
    for seats in ([1, 2], [2, 0], [0, 1]):
        seeds.add(persons[0].ok("record")["seed"])
        persons = [ask(person) for person in persons]
        assert [person.ok("abandon")["seat"] for person in persons] == seats
    assert len(seeds) == 3


def test_a_bot_can_take_the_seat_of_one_who_does_not_ask(ended):
    _, eagle, wolf = ended
    reply = ask(eagle).ok("start", level="random")
    assert (reply["seats"][2]["player"], reply["seats"][2]["name"]) == ("random", None)
    assert wolf.ok("rematch")["seat"] is None


def test_a_repeat_does_not_take_back_a_seat_that_was_left_since(ended):
    _, eagle, wolf = ended
    ask(wolf)
    ask(eagle).ok("leave")
    assert eagle.ok("rematch")["seats"][1]["player"] == "greedy"


def test_two_who_ask_at_the_same_time_meet(site, ended, monkeypatch):
    _, eagle, wolf = ended
    rivals, create = [wolf], site.store.create

    def after_the_rival(*arguments):
        while rivals:
            ask(rivals.pop())
        return create(*arguments)

    monkeypatch.setattr(site.store, "create", after_the_rival)
    assert eagle.ok("rematch")["view"]["seat"] == 1
    assert site.store.usage().matches == 2
