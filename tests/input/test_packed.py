"""A state as one string: it goes there and back whole, or is refused with the cause."""

import json
import random
import re
import string
import tracemalloc
import zlib

import pytest

import iudex
from iudex.games import GAMES
from iudex.parsing import compression, packing
from tests.support.games import TABLES, midgame, plain, positions

TRAJAN = iudex.get_game("trajan")
ALPHABET = string.ascii_letters + string.digits + "._-"


@pytest.fixture
def packed():
    return TRAJAN.pack(TRAJAN.load(midgame("trajan")))


def signed(text):
    """With the checksum that the format asks for, as a forger would add it."""
    return f"{text}.{zlib.crc32(f'{text}.'.encode()):08x}"


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_every_state_packs_into_one_short_plain_string_and_back(game_id, players):
    game = iudex.get_game(game_id)
    for state in positions(game_id, players)[::3]:
        packed = game.pack(state)
        assert re.fullmatch(r"[A-Za-z][A-Za-z0-9._-]{1,2499}", packed)
        assert game.unpack(packed) == state


@pytest.mark.parametrize("game_id", GAMES)
def test_a_packed_position_gets_the_same_reply_with_packed_in_place_of_state(client, game_id):
    game, state = iudex.get_game(game_id), midgame(game_id, GAMES[game_id].player_counts[-1])
    packed = client.ok(game_id, "validate", state=state, include=["packed"])["packed"]
    action = plain(game.legal_actions(game.load(state))[0])
    for route, rest in (
        ("apply", {"action": action}),
        ("autoplay", {"seats": [action["seat"]], "seed": 1, "limit": 1}),
        ("apply", {"action": action, "include": ["state"]}),
        *((route, {}) for route in ("legal-actions", "score", "validate", "view")),
    ):
        expected = client.ok(game_id, route, state=state, **rest)
        reply = client.ok(game_id, route, packed=packed, **rest)
        if "state" in expected and "include" not in rest:
            assert plain(game.unpack(reply.pop("packed"))) == expected.pop("state")
        assert reply == expected


def test_a_packed_state_can_become_a_snapshot(client, packed):
    snapshot = client.ok("trajan", "snapshots", packed=f"{packed}\r\n")["snapshot"]
    assert client.get(f"/v1/games/trajan/snapshots/{snapshot}").json == {"state": midgame("trajan")}


def test_any_cut_and_any_changed_character_is_noticed(packed):
    chance = random.Random(1)
    for at, old in enumerate(packed):
        new = chance.choice(ALPHABET.replace(old, ""))
        for damaged in packed[:at], packed[:at] + new + packed[at + 1 :], packed[at + 1 :]:
            with pytest.raises(iudex.InvalidRequest, match="cut short or changed"):
                TRAJAN.unpack(damaged)


def test_what_is_no_packed_state_of_this_game_is_told_so(client, packed):
    state = midgame("trajan")
    romans = client.ok("romans-go-home", "new", players=2, include=["packed"])
    for body, pointer, told in (
        (romans, "/packed", 'belongs to the game "romans-go-home"'),
        ({"packed": packed[:-9]}, "/packed", "cut short or changed"),
        ({"packed": "é\n"}, "/packed", "no packed state"),
        ({"packed": state}, "/packed", "Expected text"),
        ({"state": packed}, "/state", 'send it as "packed"'),
        ({"state": state, "packed": packed}, "/packed", "leave the other out"),
        ({"packed": packing.pack("trajan", b"\xff{")}, "/packed", "does not hold JSON"),
        ({"packed": packing.pack("trajan", b"[" * 60_000)}, "/packed", "does not hold JSON"),
        ({"packed": signed("iudex1.trajan.AAAAA")}, "/packed", "cut short or changed"),
    ):
        (violation,) = client.problem("trajan", "validate", body, "invalid_request")["errors"]
        assert (violation["pointer"], told in violation["detail"]) == (pointer, True), violation


def test_a_packed_state_is_checked_like_any_other(client):
    state = midgame("trajan")
    state["deck"].append("oil")
    body = {"packed": packing.pack("trajan", json.dumps(state).encode())}
    (violation,) = client.problem("trajan", "validate", body, "impossible_state")["errors"]
    (plainly,) = client.problem("trajan", "validate", {"state": state}, "impossible_state")[
        "errors"
    ]
    assert (violation["pointer"], violation["rule"]) == ("/packed", plainly["rule"])
    assert violation["detail"] == f"In the state, at /deck: {plainly['detail']}"


def test_one_from_a_later_release_says_so(client, packed):
    later = signed(packed.rpartition(".")[0].replace("iudex1.", "iudex2.", 1))
    client.problem("trajan", "validate", {"packed": later}, "unsupported_format")


def test_forged_data_under_a_true_checksum_are_refused_or_give_a_valid_state(packed):
    chance, start = random.Random(1), len("iudex1.trajan.")
    text = packed.rpartition(".")[0]
    refused = 0
    for _ in range(300):
        at = chance.randrange(start, len(text))
        forged = text[:at] + chance.choice(string.ascii_letters) + text[at + chance.randrange(3) :]
        try:
            state = TRAJAN.unpack(signed(forged))
        except iudex.IudexError:
            refused += 1
        else:
            assert TRAJAN.load(iudex.to_json(state)) == state
    assert refused > 250


def test_a_state_as_large_as_a_body_unpacks():
    state = b"[%b0]" % (b"0," * 500_000)
    assert packing.unpack("large", packing.pack("large", state)) == state


def test_a_bomb_is_refused_in_bounded_memory():
    deflater = zlib.compressobj(wbits=compression.RAW)
    # Each flushed block stands alone, so repeating one makes 700 MiB cheaply.
    bomb = (deflater.compress(bytes(2**20)) + deflater.flush(zlib.Z_FULL_FLUSH)) * 700
    packed = packing.pack("trajan", bytes(2**24))
    tracemalloc.start()
    try:
        with pytest.raises(iudex.InvalidRequest, match="unpacks to over"):
            TRAJAN.unpack(packed)
        with pytest.raises(iudex.IudexError, match="inflates to more than 1 MiB"):
            compression.inflated(bomb, "deflate", 2**20)
        assert tracemalloc.get_traced_memory()[1] < 5 * 2**20
    finally:
        tracemalloc.stop()
