"""The library and the service are one referee: the same answers, and the same errors."""

import pytest

import iudex
from iudex.games import GAMES
from tests.support.games import midgame, plain, record

TRAJAN = iudex.get_game("trajan")


@pytest.mark.parametrize("game_id", GAMES)
def test_a_record_replays_alike(client, game_id):
    game, whole = iudex.get_game(game_id), record(game_id, GAMES[game_id].player_counts[-1])
    state, events = game.replay(whole)
    reply = client.ok(game_id, "replay", **whole, include=["state", "events", "views"])
    assert reply == plain({"state": state, "events": events, "views": game.views(state, events)})
    assert game.replay(iudex.to_json(whole)) == (state, events)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_start_gives_the_setup_that_replays_it(game_id):
    game = iudex.get_game(game_id)
    setup, state, events = game.start(GAMES[game_id].player_counts[-1])
    assert game.replay(iudex.to_json(setup)) == (state, events)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_catalogue_is_the_same(client, game_id):
    game = iudex.get_game(game_id)
    assert client.get(f"/v1/games/{game_id}").json == plain(game.about())
    assert client.get(f"/v1/games/{game_id}/rules").json == plain(game.rulebook())


def test_a_batch_is_applied_whole_or_not_at_all():
    state = TRAJAN.new(2, 1)
    first = TRAJAN.legal_actions(state)[0]
    assert TRAJAN.apply_all(state, [first]) == TRAJAN.apply(state, first)
    with pytest.raises(iudex.IllegalAction) as caught:
        TRAJAN.apply_all(state, [first, {"seat": 1, "type": "skip"}])
    assert (caught.value.action_index, state) == (1, TRAJAN.new(2, 1))


STATE = midgame("trajan")
ACTION = {"type": "ship", "seat": "0", "ship": "pair", "goods": ["oil", "oyl"], "cargo": 1}
SETUP = {
    "players": 5,
    "seed": "",
    "options": {"lap": 9, "quick_setup": 1},
    "deal": {"cards": ["oyl"], "trajan": {"points": 3}},
}
RECORD = SETUP | {"actions": [ACTION, {}], "player": 1}
BROKEN = STATE | {"deck": ["oyl"], "time": -1}
IMPOSSIBLE = STATE | {"deck": [], "forum_pile": []}


@pytest.mark.parametrize(
    ("call", "route", "body", "place", "count"),
    [
        (lambda: TRAJAN.new(**SETUP), "new", SETUP, "", 6),
        (lambda: TRAJAN.replay(RECORD), "replay", RECORD, "", 12),
        (lambda: TRAJAN.load(BROKEN), "validate", {"state": BROKEN}, "/state", 1),
        (lambda: TRAJAN.load(IMPOSSIBLE), "validate", {"state": IMPOSSIBLE}, "/state", 2),
        (
            lambda: TRAJAN.apply(TRAJAN.load(STATE), ACTION),
            "apply",
            {"state": STATE, "action": ACTION},
            "/action",
            4,
        ),
    ],
)
def test_one_bad_input_gets_the_same_errors_both_ways(client, call, route, body, place, count):
    with pytest.raises(iudex.IudexError) as caught:
        call()
    problem = client.problem("trajan", route, body, caught.value.code)
    assert problem["errors"] == plain(caught.value.under(place).errors)
    assert len(problem["errors"]) >= count
