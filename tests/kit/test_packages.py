"""Games of other packages: how they are found, served and kept from harming each other."""

import subprocess
import sys

import jsonschema_rs
import pytest
from openapi_spec_validator import validate

from tests.support.odd_games import install
from tests.support.remote_match import RemoteMatch
from tests.support.service import environment, fetch, serving

ODD = "\n".join(f"{n.lower()} = tests.support.odd_games:{n}" for n in ("AWKWARD", "FAULTY", "DUD"))


def python(*arguments, cwd=None, **settings):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=cwd, env=environment(**settings), capture_output=True, text=True, timeout=120
    )


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with serving(**install(tmp_path_factory.mktemp("site"), ODD)) as running:
        yield running


@pytest.fixture(scope="module")
def document(service):
    return fetch(f"{service.url}/openapi.json").json


def test_an_author_s_module_may_be_imported_before_iudex():
    done = python("-c", "import example_games.cup_call, iudex; print(*iudex.game_ids())")
    assert done.stdout == "trajan romans-go-home cup-call leduc-poker tic-tac-toe\n", done.stderr


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("missing_module:GAME", "ModuleNotFoundError: No module named 'missing_module'"),
        ("iudex.games.trajan:RULES", 'Another game has the id "trajan"'),
        ("tests.support.odd_games:Fuse", "A game is what define gives"),
    ],
)
def test_a_package_that_cannot_load_stops_the_start(target, cause, tmp_path):
    settings = install(tmp_path, f"aaa = {target}", "my-games")
    done = python("-m", "iudex", "serve", "--port", "0", "--workers", "1", **settings)
    assert done.returncode == 1
    assert "The package my-games cannot load its game aaa" in done.stderr
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_an_exception_is_a_problem_that_names_the_game_and_no_secret(service):
    state = service.post("faulty", "new", {"players": 2}).json["state"]
    answer = service.post(
        "faulty", "apply", {"state": state, "action": {"type": "light", "seat": 0}}
    )
    assert (answer.status, answer.json["code"]) == (409, "game_error")
    assert "The game faulty" in answer.json["detail"]
    assert "KeyError in perform" in answer.json["detail"]
    assert "spades" not in answer.body.decode() + service.log.read_text()
    assert service.post("dud", "new", {"players": 2}).json["code"] == "game_error"
    assert service.post("trajan", "new", {"players": 2}).status == 200


def test_in_the_library_the_exception_is_the_cause(tmp_path):
    script = "import iudex; iudex.get_game('dud').new(2)"
    told = python("-c", script, **install(tmp_path, ODD)).stderr
    assert "ValueError\n\nThe above exception was the direct cause" in told
    assert "GameError: The game dud has a fault" in told


def test_a_match_loses_nothing_by_a_fault(service):
    match = RemoteMatch(service, "faulty")
    match.play(service, 0)
    before = match.ok(service, 1)
    failed = match.send(service, 1, "act", step=before["step"], action={"type": "light", "seat": 1})
    assert failed.json["code"] == "game_error"
    assert match.ok(service, 1)["view"] == before["view"]
    assert match.play(service, 1)["view"]["table"]["turn"] == 2


def test_without_samples_there_are_still_views_hints_and_the_random_bot(service):
    state = service.post("awkward", "new", {"players": 10}).json["state"]
    view = service.post("awkward", "view", {"state": state, "seat": 0, "hints": True}).json
    assert len(view["hints"]["previews"]) == len(view["legal_actions"]) == 20
    for route in "sample", "playouts":
        answer = service.post("awkward", route, {"view": view})
        assert (answer.status, answer.json["code"]) == (409, "no_sample")
    played = service.post("awkward", "autoplay", {"state": state, "seats": [*range(10)]})
    assert played.json["status"]["finished"]


def test_a_game_s_classes_may_have_any_names(service, document):
    state = service.post("awkward", "new", {"players": 10}).json["state"]
    body = {"state": state, "action": {"type": "game", "seat": 0, "target": 9}}
    reply = service.post("awkward", "apply", body | {"include": ["state", "events", "views"]}).json

    def fits(name, value):
        root = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
        return jsonschema_rs.Draft202012Validator(root).is_valid(value)

    assert fits("AwkwardApplyRequest", body)
    assert fits("AwkwardReply", reply)
    assert fits("AwkwardProblemData", reply["state"]["problem"])
    assert not fits("AwkwardState", reply["state"] | {"last": [10] * 10})


def test_each_game_s_schemas_have_its_own_seats(document):
    schemas = document["components"]["schemas"]
    for game, seats in ("Trajan", 4), ("TicTacToe", 2), ("CupCall", 6), ("Awkward", 10):
        assert schemas[f"{game}Score"]["properties"]["seat"]["maximum"] == seats - 1
        assert schemas[f"{game}ViewRequest"]["properties"]["seat"]["maximum"] == seats - 1


def test_ids_two_lists_deep_have_no_enum_for_generators_to_trip_on(document):
    cell = document["components"]["schemas"]["TicTacToeState"]["properties"]["rows"]["items"][
        "items"
    ]
    assert cell["type"] == ["string", "null"]
    fits = jsonschema_rs.Draft202012Validator(cell).is_valid
    assert [fits(value) for value in ("x", None, "y")] == [True, True, False]


@pytest.mark.slow
def test_a_client_is_generated_from_the_served_document(service, document, tmp_path):
    validate(document)
    generate = ["generate", "--url", f"{service.url}/openapi.json", "--output-path", "client"]
    done = python("-m", "openapi_python_client", *generate, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    script = f"""
from importlib import import_module
from iudex_client import Client, models

client = Client("{service.url}", raise_on_unexpected_status=True)
for game in "tic_tac_toe", "leduc_poker", "cup_call", "awkward":
    routes = f"iudex_client.api.{{game}}.{{game}}"
    new, apply = import_module(routes + "_new"), import_module(routes + "_apply")
    prefix = game.title().replace("_", "")
    reply = new.sync(client=client, body=getattr(models, prefix + "NewRequest")(players=2))
    while reply.legal_actions:
        body = getattr(models, prefix + "ApplyRequest")(reply.state, action=reply.legal_actions[-1])
        reply = apply.sync(client=client, body=body)
    print(type(reply.state).__name__, reply.status.finished)
"""
    done = python("-c", script, PYTHONPATH=str(tmp_path / "client"), no_proxy="127.0.0.1")
    played = ["TicTacToe", "LeducPoker", "CupCall", "Awkward"]
    assert done.stdout.splitlines() == [f"{game}State True" for game in played], done.stderr
