"""A document means the same after a trip through another language's JSON library."""

import json
import subprocess

import msgspec
import pytest

import iudex
from iudex.games import BUILT_IN, GAMES
from tests.support.games import asked, midgame, nearest, plain, playout, positions, record
from tests.support.lookahead import lookahead_requests
from tests.support.particulars import particulars_of
from tests.support.programs import missing, need

pytestmark = pytest.mark.parametrize("game", GAMES)

# Each reads a document from every line, and writes it out again.
LIBRARIES = {
    "jq": ["jq", "--compact-output", "--sort-keys", "."],
    "node": [
        "node",
        "--eval",
        """for (const line of fs.readFileSync(0, "utf8").trim().split("\\n"))
             console.log(JSON.stringify(JSON.parse(line)))""",
    ],
    "php": [
        "php",
        "-r",
        'while ($l = fgets(STDIN)) echo json_encode(json_decode($l, true)), "\\n";',
    ],
    "lua": [
        "lua",
        "-e",
        """local cjson = require "cjson"
           for line in io.lines() do print(cjson.encode(cjson.decode(line))) end""",
    ],
}


def rewritten(value, change):
    """A copy in which `change` has been applied to every value, from the inside out."""
    if isinstance(value, dict):
        value = {name: rewritten(field, change) for name, field in value.items()}
    elif isinstance(value, list):
        value = [rewritten(item, change) for item in value]
    return change(value)


def reversed_keys(value):
    return dict(reversed(value.items())) if isinstance(value, dict) else value


def floats(value):
    return float(value) if type(value) is int else value


def no_nulls(value):
    return {k: v for k, v in value.items() if v is not None} if isinstance(value, dict) else value


def go_lists(value):
    return None if value == [] else value


def lua_lists(value):
    return {} if value == [] else value


def php_objects(value):
    return [] if value == {} else value


def all_of_lua(value):
    return lua_lists(no_nulls(floats(reversed_keys(value))))


def requests_of(game):
    """Routes and bodies from all stages of a game, with the empty and null parts that they have."""
    library, states = iudex.get_game(game), positions(game, 3)
    decisions = {asked(game, state): state for state in states}
    for state in states[0], *decisions.values():
        for action in library.legal_actions(state)[-1:]:
            yield "apply", {"state": state, "action": action}
        yield "score", {"state": state, "include": ["state", "projected_scores"]}
        yield "sample", {"view": library.view(state, 0), "seed": 1}
    yield "sample", {"view": library.view(states[-1]), "seed": 1}
    yield from lookahead_requests(game)
    yield "replay", record(game, 2)
    players, deal = nearest(game, 2), particulars_of(game).hollow_deal()
    yield "replay", {"players": players, "seed": 7, "options": {}, "deal": deal, "actions": []}


def assert_same_replies(client, game, rewrite):
    routes, bodies = zip(*plain(list(requests_of(game))), strict=True)
    for route, clean, other in zip(routes, bodies, rewrite(bodies), strict=True):
        # Only the deal in a reply's setup echoes what was sent.
        parts = {"include": ["state", "events"]} if "deal" in clean else {}
        expected = client.post(game, route, clean | parts)
        assert expected.status_code == 200
        assert client.post(game, route, other | parts if parts else other).data == expected.data


@pytest.mark.parametrize(
    "habit",
    [
        all_of_lua,
        *(pytest.param(h, marks=pytest.mark.slow) for h in (go_lists, php_objects, no_nulls)),
    ],
)
def test_a_habit_of_json_libraries_changes_no_byte_of_any_reply(client, game, habit):
    assert_same_replies(client, game, lambda bodies: [rewritten(body, habit) for body in bodies])


def through(library, documents):
    program, *arguments = LIBRARIES[library]
    lines = "".join(json.dumps(document) + "\n" for document in documents)
    done = subprocess.run([need(program), *arguments], input=lines, capture_output=True, text=True)
    if "module 'cjson' not found" in done.stderr:
        missing("lua-cjson")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


@pytest.mark.slow
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_real_library_changes_no_byte_of_any_reply(client, game, library):
    assert_same_replies(client, game, lambda bodies: map(json.loads, through(library, bodies)))


@pytest.mark.slow
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_game_whose_every_step_goes_through_a_real_library_ends_the_same(client, game, library):
    rules = iudex.get_game(game)
    steps = list(playout(rules, rules.load(midgame(game, 2))))
    bodies = [
        {"state": before, "action": action, "include": ["state"]} for before, action, _, _ in steps
    ]
    for body, (_, _, after, _) in zip(through(library, plain(bodies)), steps, strict=True):
        assert client.post(game, "apply", body.encode()).text == iudex.to_json({"state": after})
    assert rules.status(after).finished


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-16-be with a mark"]
)
def test_utf_8_and_utf_16_with_windows_line_ends_are_read(client, game, encoding):
    body = {"players": nearest(game, 2), "seed": "Öster 🏛"}
    text = json.dumps(body, indent=4, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"
    name, _, mark = encoding.partition(" ")
    data = (("\ufeff" if mark else "") + text).encode(name)
    assert client.post(game, "new", data).data == client.post(game, "new", body).data


@pytest.mark.parametrize(
    "media_type",
    [
        "application/json; charset=utf-16",
        "application/x-www-form-urlencoded",
        "multipart/form-data",
        "text/plain;charset=ISO-8859-1",
    ],
)
def test_the_media_type_is_ignored(client, game, media_type):
    body = {"players": nearest(game, 2), "seed": "a&b=%41+"}
    reply = client.post(game, "new", body, content_type=media_type)
    assert reply.json["setup"]["seed"] == body["seed"]


def test_a_state_has_nothing_that_a_library_could_lose(game):
    def check(value):
        assert no_nulls(value) != {}
        # Another game's list may hold null if its length is fixed, so that a loss is noticed.
        assert not (isinstance(value, list) and None in value and game in BUILT_IN)
        assert not isinstance(value, float)
        assert not isinstance(value, int) or abs(value) < 2**53
        return value

    for state in positions(game, 4)[::3]:
        rewritten(plain(state), check)


@pytest.mark.parametrize("number", [1.5, True, "1", 2**53])
def test_only_whole_numbers_are_numbers(client, game, number):
    state = midgame(game, 2)
    action = client.ok(game, "legal-actions", state=state)["legal_actions"][0]
    numbers = [name for name, value in state.items() if type(value) is int]
    for route, body, pointer in (
        *[("validate", {"state": state | {name: number}}, f"/state/{name}") for name in numbers],
        ("view", {"state": state, "seat": number}, "/seat"),
        ("apply", {"state": state, "action": action | {"seat": number}}, "/action/seat"),
    ):
        problem = client.problem(game, route, body, "invalid_request")
        assert [violation["pointer"] for violation in problem["errors"]] == [pointer]


def test_ids_that_people_type_are_read_in_any_case_and_spacing(client, game):
    rules = GAMES[game]
    ids = json.dumps(
        msgspec.json.schema_components([rules.shapes.options, *rules.actions.values()])
    )

    def shouted(value):
        # Free text is no id, and stays as it is.
        return f" {value.upper()}\t" if isinstance(value, str) and f'"{value}"' in ids else value

    body = record(game, 2, options=particulars_of(game).odd_options[0])
    typed = body | {name: rewritten(body[name], shouted) for name in ("actions", "options")}
    assert client.ok(game, "replay", **typed) == client.ok(game, "replay", **body)


def test_of_duplicate_keys_the_last_counts(client, game):
    state, seat = json.dumps(midgame(game, 2)), nearest(game, 2) - 1
    body = f'{{"seat": "x", "state": {{"game": 1, {state[1:]}, "seat": {seat}}}'
    assert client.post(game, "view", body.encode()).json["seat"] == seat
