"""Clients generated from the served document play, also against the replies of a later release."""

import json
import os
import re
from datetime import datetime
from functools import cache

import pytest

import iudex
from iudex.core.viewing.field_shapes import FieldShape
from iudex.games import BUILT_IN
from tests.clients import scenario
from tests.clients.later_release import NEW_CODE, NEW_RULE, later_release, pruned
from tests.clients.toolchains import TOOLCHAINS, run
from tests.support.contract import operations
from tests.support.games import plain
from tests.support.programs import ROOT

pytestmark = pytest.mark.slow

# The compiled languages take minutes.
CLIENTS = [
    name
    for name in TOOLCHAINS
    if os.environ.get("ALL_CLIENTS") or name not in ("go", "java", "csharp")
]


@pytest.fixture(scope="module", params=CLIENTS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def play(name, service, tmp_path_factory):
    """Runs a client's program against an address, and gives what it reported, by name."""
    toolchain, folder = TOOLCHAINS[name], tmp_path_factory.mktemp(name)
    toolchain.generate(folder, f"{service.url}/openapi.json")
    (folder / toolchain.program).write_text(scenario.program(name), encoding="utf-8")
    command = toolchain.build(folder)

    def reports(url):
        lines = (line.split(" ", 1) for line in run(folder, *command, url).splitlines())
        return {name: json.loads(values) for name, values in lines}

    return reports


@pytest.fixture(scope="module")
def later(play, service):
    with later_release(service) as (url, exchanges):
        return play(url), exchanges


@cache
def played(game_id):
    """The programs' game in the library: what they should report of it, and its length."""
    game = iudex.get_game(game_id)
    state, step, points = game.new(scenario.PLAYERS, scenario.SEED), 0, 0
    while legal := game.legal_actions(state):
        if step == scenario.LOOK_AT:
            view = plain(game.view(state, 1)) | {"hints": game.hints(state, 1)}
        state, events = game.apply(state, legal[step % len(legal)])
        points += sum(event.points for event in events if event.type == "scored")
        step += 1
    return plain({"view": view, "scores": game.scores(state), "snapshot": state}), points, step


def without(value, names=(), blanks=()):
    """Less some fields, and the camel-case copies that typescript-fetch writes beside others."""
    if isinstance(value, dict):
        fields = {key: without(item, names, blanks) for key, item in value.items()}
        return {
            key: item
            for key, item in fields.items()
            if key not in names and item not in blanks and not re.match("[a-z]+[A-Z]", key)
            if not (item is False and key in FieldShape.__struct_fields__)  # A default, filled in.
        }
    if isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\dT", value):
        return datetime.fromisoformat(value)  # Each client writes a time in its own way.
    return [without(item, names, blanks) for item in value] if isinstance(value, list) else value


def essence(reply, *ignored):
    """Null, empty and left out are all the same once a client has read a reply."""
    return without(pruned(reply), ignored, (None, [], {}))


def check_match(game_id, scores, record):
    game = iudex.get_game(game_id)
    state, _ = game.replay(record)
    assert game.status(state).finished
    assert essence(scores) == essence(plain(game.scores(state)))


def test_it_plays_each_game_and_reads_a_view_and_a_refusal(play, service):
    reports = play(service.url)
    for game_id in BUILT_IN:
        documents, points, _ = played(game_id)
        for name, document in documents.items():
            assert essence(reports[f"{game_id}/{name}"]) == essence([document])
        assert reports[f"{game_id}/events"] == [points, 0]
        assert reports[f"{game_id}/refusal"] == ["illegal_action", "turn.game_over"]
        check_match(game_id, *reports[f"{game_id}/match"])
        # In the rematch the first player has moved on a seat, and the other has resigned.
        assert reports[f"{game_id}/winners"] == [[1]]


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_it_does_so_when_replies_have_grown(later, game_id):
    reports, (documents, points, steps) = later[0], played(game_id)
    for name, document in documents.items():
        assert essence(reports[f"{game_id}/{name}"], "rule") == essence([document], "rule")
    assert reports[f"{game_id}/events"] == [points, steps]
    assert reports[f"{game_id}/refusal"] == [NEW_CODE, NEW_RULE]
    check_match(game_id, *pruned(reports[f"{game_id}/match"]))


def test_it_sends_each_example_as_it_is_and_reads_the_whole_reply(later):
    reports, exchanges = later
    for call, exchange in zip(scenario.calls(), exchanges, strict=False):
        assert (exchange.operation_id, exchange.status) == (call.id, call.status)
        # An empty list or a default that nobody asked for could change the meaning.
        sent, example = (without(body, (), [None]) for body in (exchange.request, call.example))
        assert sent == example, call.id
        # So could a null in `compose`; elsewhere it is the same as a field left out.
        assert "Compose" not in call.id or without(exchange.request) == call.example
        read, reply = (essence(r, "rule", "code") for r in (reports[call.id], [exchange.reply]))
        assert read == reply, call.id


def test_it_calls_every_route_of_the_games(later):
    answered = {exchange.operation_id for exchange in later[1] if exchange.status < 300}
    routes = {each["operationId"] for _, path, each in operations() if path.startswith("/v1/")}
    assert routes - answered == set()


@pytest.mark.parametrize("generator", TOOLCHAINS)
def test_the_readme_has_its_command_and_any_line_of_our_own(generator):
    readme = (ROOT / "examples/README.md").read_text(encoding="utf-8")
    assert TOOLCHAINS[generator].command in readme
    for line in scenario.program(generator).splitlines():
        if "ConfigureJsonOptions" in line:
            assert line.strip() in readme
