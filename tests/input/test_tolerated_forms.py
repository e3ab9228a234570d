"""What stores, typed clients and other languages make of JSON is read as the clean form."""

import gzip
import json
import random
import re
import zlib

import pytest

import iudex
from iudex.api.body import MAX_BODY_BYTES
from iudex.games import GAMES
from tests.support.games import midgame, plain, positions, record

ROMANS = "romans-go-home"


def is_scalar(value):
    return not isinstance(value, dict | list) and value is not None


def firebase(value):
    if isinstance(value, dict):
        return {name: field for name, field in value.items() if field not in (None, [], {})}
    return value


def boxed(value):
    return [value] if is_scalar(value) else value


def unboxed(value):
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def null_as_object(value):
    return {} if value is None else value


def null_as_text(value):
    return "" if value is None else value


def camel_twins(value):
    if not isinstance(value, dict):
        return value
    return {re.sub("_(.)", lambda at: at[1].upper(), name): "stale" for name in value} | value


HABITS = [firebase, boxed, unboxed, null_as_object, null_as_text]


def changed(value, habits, chance):
    """A copy in which each value has met one of the habits, from the inside out."""
    if isinstance(value, dict):
        value = {name: changed(field, habits, chance) for name, field in value.items()}
    elif isinstance(value, list):
        value = [changed(item, habits, chance) for item in value]
    return chance.choice(habits)(value)


def unboxed_but_for_rows(value):
    """Boxed cards in a deck that has lost its own brackets would be nine decks."""
    return value if isinstance(value, list) and list in map(type, value) else unboxed(value)


MIXED = [firebase, boxed, unboxed_but_for_rows, null_as_object, null_as_text]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    "habits",
    [*([habit] for habit in HABITS), [camel_twins], MIXED],
    ids=lambda habits: "+".join(habit.__name__ for habit in habits),
)
def test_any_state_view_or_action_reads_the_same_after_any_habits(game_id, habits):
    game, chance = iudex.get_game(game_id), random.Random(1)
    states = positions(game_id, GAMES[game_id].player_counts[-1])
    for state in [*states[:3], *chance.sample(states, min(len(states), 25)), states[-1]]:
        assert game.load(changed(plain(state), habits, chance)) == state
        for seat in 0, None:
            view = plain({"seat": seat, "table": game.view(state, seat).table})
            assert game.sample(changed(view, habits, chance), 1) == game.sample(view, 1)
        for action in game.legal_actions(state)[:5]:
            other = changed(plain(action), habits, chance)
            assert game.apply(state, other) == game.apply(state, action)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("habit", HABITS)
def test_every_field_of_a_request_may_have_those_habits(client, game_id, habit):
    game, chance = iudex.get_game(game_id), random.Random(1)
    players = GAMES[game_id].player_counts[-1]
    state = midgame(game_id, players)
    action = plain(game.legal_actions(game.load(state))[0])
    wishes = {"include": ["state"], "describe": True, "hints": None}
    for route, body in (
        ("replay", record(game_id, players) | {"deal": None}),
        ("apply", {"state": state, "snapshot": None, "action": action, "actions": None}),
        ("apply", {"packed": game.pack(game.load(state)), "state": None, "actions": [action]}),
        ("legal-actions", {"state": state, "seat": 0}),
        ("autoplay", {"state": state, "seats": [action["seat"]], "seed": 1, "limit": 1}),
    ):
        clean = client.post(game_id, route, body | wishes)
        assert clean.status_code == 200
        other = client.post(game_id, route, changed(body | wishes, [habit], chance))
        assert other.data == clean.data


@pytest.mark.parametrize("blank", [None, "", [], {}])
def test_a_blank_alternative_beside_a_filled_one_is_not_sent(client, blank):
    new = client.ok("trajan", "new", players=2, include=["state", "packed", "legal_actions"])
    action = new["legal_actions"][0]
    blanks = dict.fromkeys(["state", "packed", "snapshot", "action", "actions"], blank)
    for position in "state", "packed":
        for acting in {"action": action}, {"actions": [action]}:
            body = {position: new[position]} | acting
            assert client.ok("trajan", "apply", **blanks | body) == client.ok(
                "trajan", "apply", **body
            )


@pytest.mark.parametrize("actions", [None, []])
def test_two_blanks_are_no_move_and_say_so(client, actions):
    body = {"state": midgame("trajan"), "action": None, "actions": actions}
    assert (
        '"action" is required'
        in client.problem("trajan", "apply", body, "invalid_request")["detail"]
    )


def test_an_empty_batch_alone_is_still_a_batch(client):
    state = midgame("trajan")
    assert client.ok("trajan", "apply", state=state, actions=[])["state"] == state


@pytest.mark.parametrize("empty", [[], {}, None, ""])
def test_an_empty_order_include_or_list_of_forts_is_not_sent(client, empty):
    new = client.ok("trajan", "new", players=2, seed=1, options={"quick_setup": True})
    sow = {"state": new["state"], "action": new["legal_actions"][0]}
    unasked = sow | {"action": sow["action"] | {"order": empty}, "include": empty}
    assert client.ok("trajan", "apply", **unasked) == client.ok("trajan", "apply", **sow)
    setup = {"players": 2, "seed": 1}
    assert client.ok(ROMANS, "new", **setup, options={"forts": empty}) == client.ok(
        ROMANS, "new", **setup
    )


def test_what_has_a_meaning_keeps_it(client):
    setup = client.ok(ROMANS, "new", players=2, deal={"forts": {}})["setup"]
    assert setup["deal"] == {"forts": []}
    assert client.ok(ROMANS, "new", players=2, deal={})["setup"]["deal"] == {}
    setup = client.ok(ROMANS, "new", players=2, deal={"clans": [None]})["setup"]
    assert setup["deal"] == {"clans": [[]]}


def test_a_flat_list_of_later_decks_is_one_deck():
    game = iudex.get_game(ROMANS)
    state = next(state for state in positions(ROMANS, 2) if state.round == 2)
    document = plain(state)
    for clan in document["clans"]:
        (clan["later_decks"],) = clan["later_decks"]
    assert game.load(document) == state


@pytest.mark.parametrize(
    ("route", "change", "pointer", "told"),
    [
        ("new", {"deal": {"clans": [["axe"]]}}, "/deal/clans/0/0", "two readings"),
        ("new", {"deal": {"clans": ["axe"]}}, "/deal/clans/0", "two readings"),
        ("new", {"deal": {"clans": "axe"}}, "/deal/clans", "two readings"),
        ("new", {"seed": ""}, "/seed", "text of 1 to 256"),
        ("new", {"seed": [""]}, "/seed", "text of 1 to 256"),
        ("new", {"players": [2, 3]}, "/players", "but got a list"),
        ("new", {"players": [[2]]}, "/players", "but got a list"),
        ("new", {"players": ["2"]}, "/players", "leave out the quotes"),
        ("new", {"options": {"forts": 3}}, "/options/forts", "Expected a list"),
        ("new", {"options": [{"powers": 1}]}, "/options/0/powers", "Expected one of"),
        ("validate", {"round": ...}, "/state/round", "is required"),
        ("validate", {"out_forts": ..., "outForts": []}, "/state/outForts", 'mean "out_forts"'),
        ("validate", {"round": ""}, "/state/round", "a whole number"),
        ("validate", {"options": ...}, "/state/options", "is required"),
        ("validate", {"clans": ...}, "/state/clans", "is required"),
        ("validate", {"out_forts": "-3 2"}, "/state/out_forts", "-Depth"),
        ("validate", {"out_forts": ""}, "/state/out_forts", "-Depth"),
        ("validate", {"wall": "System.Object[]"}, "/state/wall", "-Depth"),
        ("validate", {"wall": ["@{position=0; value=1}"]}, "/state/wall/0", "-Depth"),
        ("validate", {"options": "System.Collections.Hashtable"}, "/state/options", "-Depth"),
    ],
)
def test_what_has_no_one_reading_is_refused_with_its_cause(client, route, change, pointer, told):
    body = {"players": 2} | change
    if route == "validate":
        state = midgame(ROMANS) | change
        body = {"state": {name: value for name, value in state.items() if value is not ...}}
    problem = client.problem(ROMANS, route, body, "invalid_request")
    assert [(e["pointer"], told in e["detail"]) for e in problem["errors"]] == [(pointer, True)]
    assert ('"packed"' in problem["detail"]) == (route == "validate")


def test_a_body_in_the_quotes_of_cmd_is_told_to_come_from_a_file(client):
    assert "-d @file" in client.problem(ROMANS, "new", b"'{players:", "malformed_json")["detail"]


def raw_deflate(data):
    return zlib.compress(data, wbits=-15)


def two_members(data):
    return gzip.compress(data[:5]) + gzip.compress(data[5:])


@pytest.mark.parametrize("text_encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("label", "compress"),
    [
        ("gzip", gzip.compress),
        (" GZip", two_members),
        ("x-gzip", gzip.compress),
        ("deflate", zlib.compress),
        ("deflate", raw_deflate),
        ("gzip", bytes),
        ("deflate", bytes),
        ("identity", bytes),
    ],
)
def test_a_compressed_body_is_read(client, label, compress, text_encoding):
    body = {"state": midgame(ROMANS), "include": ["state"]}
    data = compress(json.dumps(body).encode(text_encoding))
    reply = client.post(ROMANS, "validate", data, headers={"Content-Encoding": label})
    assert reply.json == {"state": body["state"]}


@pytest.mark.parametrize(
    ("label", "compress"),
    [("gzip", gzip.compress), ("deflate", zlib.compress), ("deflate", raw_deflate)],
)
def test_the_size_limit_holds_for_the_inflated_body(client, label, compress):
    def status(size):
        data = compress(b'{"players": 2}'.ljust(size))
        return client.post(ROMANS, "new", data, headers={"Content-Encoding": label}).status_code

    assert [status(MAX_BODY_BYTES), status(MAX_BODY_BYTES + 1)] == [200, 413]


@pytest.mark.parametrize(
    ("label", "compress"), [("gzip", gzip.compress), ("deflate", zlib.compress)]
)
def test_a_damaged_compressed_body_is_never_misread(client, label, compress):
    body, chance = b'{"players": 2, "seed": "ostia", "include": ["setup"]}', random.Random(1)
    whole, clean = compress(body), client.post(ROMANS, "new", body).data
    for _ in range(150):
        at = chance.randrange(len(whole))
        rest = chance.choice([b"", whole[at + 1 :], whole[at:]])
        data = whole[:at] + chance.randbytes(1) + rest
        reply = client.post(ROMANS, "new", data, headers={"Content-Encoding": label})
        assert reply.data == clean or reply.json["code"] == "malformed_json"
