"""`expand`: each line gets what `apply` would give it."""

import pytest

import iudex
from benchmarks.limits import largest_hand
from iudex.api import expansions
from iudex.api.routes.lookahead import LINE_PARTS
from iudex.bot_queue import BotQueue
from iudex.games import GAMES
from tests.support.games import midgame, nearest, plain, playout, positions
from tests.support.trajan import TRAJAN

START = plain(TRAJAN.new(2, "ostia", {"quick_setup": True}))
SOW = {"type": "sow", "seat": 0, "tray": "forum"}
SKIP = {"type": "skip", "seat": 0}
WORDED = {"describe": True, "language": "de", "names": ["{Ada}", "Bo"]}


def expanded(client, **body):
    return client.ok("trajan", "expand", state=START, **body)["results"]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("players", "wishes"), [(4, {}), (2, WORDED)], ids=["plain", "worded"])
def test_each_line_equals_apply_and_a_refused_one_has_its_problem(client, game_id, players, wishes):
    game = iudex.get_game(game_id)
    steps = list(playout(game, game.new(nearest(game_id, players), 1)))
    states, actions = plain([step[0] for step in steps]), plain([step[1] for step in steps])
    at = max(len(steps) // 2, len(steps) - 40)
    played = [actions[at:][:length] for length in (0, 1, 1, 2, 9, len(actions))]
    strays = [[*actions[at:][:1], action] for action in actions[:: len(actions) // 8 + 1]]
    lines = [*played, actions[at:] + actions[:1], *strays]
    body = {"state": states[at], "include": LINE_PARTS, **wishes}
    reply = client.ok(game_id, "expand", **body, lines=[{"actions": line} for line in lines])

    for line, result in zip(lines, reply["results"], strict=True):
        told = result.pop("actions")
        assert [bool(action.pop("text", None)) for action in told] == [bool(wishes)] * len(line)
        assert told == line
        applied = client.post(game_id, "apply", body | {"actions": line})
        assert result == (applied.json if applied.status_code == 200 else {"problem": applied.json})
    assert reply["results"][len(played)]["problem"]["rule"] == "turn.game_over"


@pytest.mark.parametrize("game_id", GAMES)
def test_by_default_each_legal_action_is_a_line_with_status_and_projection(client, game_id):
    state, include = midgame(game_id), ["status", "projected_scores"]
    assert client.ok(game_id, "expand", state=state)["results"] == [
        {"actions": [action]}
        | client.ok(game_id, "apply", state=state, action=action, include=include)
        for action in client.ok(game_id, "legal-actions", state=state)["legal_actions"]
    ]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_finished_game_has_no_lines(client, game_id):
    state = plain(positions(game_id, 2)[-1])
    assert client.ok(game_id, "expand", state=state) == {"results": []}


def test_the_library_gives_states_events_and_refusals():
    state = TRAJAN.load(START)
    sown, refused = TRAJAN.expand(state, [{"actions": [SOW]}, {"actions": [SOW, SOW]}])
    assert (sown.state, sown.events, sown.problem) == (*TRAJAN.apply(state, SOW), None)
    assert (refused.state, refused.events, refused.problem.action_index) == (None, [], 1)
    assert [r.actions for r in TRAJAN.expand(state)] == [(a,) for a in TRAJAN.legal_actions(state)]
    assert plain(state) == START


def test_any_position_will_do(client):
    forms = client.ok("trajan", "validate", state=START, include=["packed", "snapshot"])
    for name in "packed", "snapshot":
        assert client.ok("trajan", "expand", **{name: forms[name]})["results"] == expanded(client)


@pytest.mark.parametrize("empty", [[], None, {}, ""])
def test_empty_lines_and_parts_mean_the_default(client, empty):
    assert expanded(client, lines=empty, include=empty) == expanded(client)


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ({"actions": SOW}, [SOW]),
        ([[{"actions": [SOW | {"tray": [" Forum"], "seat": 0.0, "text": "Sow."}]}]], [SOW]),
        ([{}], []),
        ([{"actions": None}], []),
    ],
)
def test_lines_come_in_the_tolerated_forms(client, sent, meant):
    assert expanded(client, lines=sent) == expanded(client, lines=[{"actions": meant}])


@pytest.mark.parametrize(
    ("lines", "pointer", "words"),
    [
        ([SOW], "/lines/0", "A line is an object with a list of actions"),
        ([{}, [SOW, SKIP]], "/lines/1", "A line is an object with a list of actions"),
        ([[SOW]], "/lines/0", "A line is an object with a list of actions"),
        ([{"action": SOW}], "/lines/0/action", 'did you mean "actions"?'),
        ([{}, {"actions": [SOW | {"tray": "form"}]}], "/lines/1/actions/0/tray", '"forum"'),
        (7, "/lines", "Expected an object with actions"),
    ],
)
def test_a_malformed_line_fails_the_request_alike_in_the_library(client, lines, pointer, words):
    body = {"state": START, "lines": lines}
    (error,) = client.problem("trajan", "expand", body, "invalid_request")["errors"]
    assert error["pointer"] == pointer
    assert words in error["detail"]
    with pytest.raises(iudex.InvalidRequest) as caught:
        TRAJAN.expand(TRAJAN.load(START), lines)
    assert plain(caught.value.errors) == [error]


@pytest.mark.parametrize("part", ["views", "hints", "snapshot"])
def test_some_parts_are_not_for_lines(client, part):
    problem = client.problem(
        "trajan", "expand", {"state": START, "include": [part]}, "invalid_request"
    )
    assert problem["errors"][0]["pointer"] == "/include/0"


@pytest.mark.parametrize(
    ("most", "one_more"),
    [([{}] * 1000, {}), ([{"actions": [SKIP] * 2500}] * 2, {"actions": SKIP})],
    ids=["lines", "actions"],
)
def test_a_request_may_reach_its_limits_but_not_pass_them(client, most, one_more):
    assert len(expanded(client, lines=most, include=["status"])) == len(most)
    client.problem("trajan", "expand", {"state": START, "lines": [*most, one_more]}, "too_large")
    with pytest.raises(iudex.TooLarge):
        TRAJAN.expand(TRAJAN.load(START), [*most, one_more])


def test_the_default_lines_may_be_over_a_thousand(client):
    results = client.ok("trajan", "expand", state=largest_hand(), include=["status"])["results"]
    assert len(results) > 3000


def test_the_limit_of_the_reply_is_exact(client, monkeypatch):
    size = len(client.post("trajan", "expand", {"state": START}).data)
    monkeypatch.setattr(expansions, "MAX_REPLY_BYTES", size)
    assert len(expanded(client)) == 6
    monkeypatch.setattr(expansions, "MAX_REPLY_BYTES", size - 1)
    problem = client.problem("trajan", "expand", {"state": START}, "too_large")
    assert "at most 5 of these lines" in problem["detail"]


def test_a_reply_over_16_mib_is_too_large(client):
    body = {"state": largest_hand(), "lines": [{}] * 48, "include": ["legal_actions"]}
    detail = client.problem("trajan", "expand", body, "too_large")["detail"]
    assert "over 16 MiB; send at most 47 of these lines" in detail


def test_texts_count_as_work_but_a_repeated_line_does_not(client, monkeypatch):
    monkeypatch.setattr(expansions, "MAX_STEPS", 2 * expansions.NEW_TEXT_STEPS)
    assert len(expanded(client, lines=[{"actions": [SOW]}] * 100, describe=True)) == 100
    problem = client.problem("trajan", "expand", {"state": START, "describe": True}, "too_large")
    assert "too much work; send at most 2 of these lines" in problem["detail"]


def test_only_a_long_request_waits_for_the_bots_and_its_reply_is_the_same(client, monkeypatch):
    turns = []
    monkeypatch.setattr(BotQueue, "run", lambda queue, work, *_: turns.append(work) or work())
    monkeypatch.setattr(expansions, "SECONDS_ON_THE_LOOP", 60)
    quick = expanded(client)
    assert not turns
    monkeypatch.setattr(expansions, "SECONDS_ON_THE_LOOP", -1)
    assert expanded(client) == quick
    assert len(turns) == 1
