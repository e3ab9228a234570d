"""openapi.yaml and schemas/, judged by validators that we did not write."""

import json
import subprocess

import jsonschema_rs
import openapi_spec_validator
import pytest

import iudex
from iudex.api.openapi.game_schemas import game_schemas
from iudex.api.operation import Doc
from iudex.core.model.shapes import Record
from iudex.games import BUILT_IN
from tests.support.contract import contract, example_of, operations, resolved, validator
from tests.support.games import plain, playout
from tests.support.programs import ROOT, need
from tests.support.service import environment

POSTS = [path for method, path, _ in operations() if method == "post"]


@pytest.mark.slow
def test_the_document_is_valid_openapi_3_1():
    openapi_spec_validator.validate(contract(), cls=openapi_spec_validator.OpenAPIV31SpecValidator)


def test_each_union_maps_every_member_by_its_type():
    schemas = contract()["components"]["schemas"]
    unions = [schema for schema in schemas.values() if "discriminator" in schema]
    assert len(unions) >= 2 * len(BUILT_IN)
    for union in unions:
        mapping = union["discriminator"]["mapping"]
        assert [member["$ref"] for member in union["oneOf"]] == list(mapping.values())
        for tag, reference in mapping.items():
            assert schemas[reference.rpartition("/")[2]]["properties"]["type"]["enum"] == [tag]


@pytest.mark.parametrize("path", POSTS)
def test_an_example_fits_its_schema_and_gets_the_reply_that_is_shown(client, path):
    operation = contract()["paths"][path]["post"]
    request = operation["requestBody"]["content"]["application/json"]
    shown = {
        int(status): content
        for status, response in operation["responses"].items()
        for content in resolved(response)["content"].values()
        if example_of(content)
    }
    for content in request, *shown.values():
        validator(content["schema"]["$ref"]).validate(example_of(content))

    if "{" not in path:
        response = client.request("POST", path, json=example_of(request))
        assert response.status_code < 300
        if response.status_code in shown:
            assert response.json == example_of(shown[response.status_code])


@pytest.mark.parametrize("game_id", BUILT_IN)
def test_real_documents_pass_their_json_schemas_and_no_others(game_id):
    game = iudex.get_game(game_id)
    documents = {"state": [], "action": [], "event": [], "view": []}
    for _, action, state, events in playout(game, game.new(3, "ostia")):
        documents["state"].append(state)
        documents["action"].append(action)
        documents["event"] += events
        documents["view"].append(game.view(state, [0, None][action.seat % 2], events))
    documents = plain(documents)

    for name in documents:
        schema = json.loads((ROOT / f"schemas/{game_id}/{name}.json").read_text(encoding="utf-8"))
        jsonschema_rs.meta.validate(schema)
        judge = jsonschema_rs.validator_for(schema)
        for document in documents[name]:
            judge.validate(document)
        assert [other for other in documents if judge.is_valid(documents[other][0])] == [name]


@pytest.mark.slow
def test_it_passes_redoclys_recommended_lint_without_a_warning():
    command = [need("redocly"), "lint", "openapi.yaml", "--config", "tests/contract/redocly.yaml"]
    offline = environment(REDOCLY_TELEMETRY="off", REDOCLY_SUPPRESS_UPDATE_NOTICE="true")
    done = subprocess.run(command, cwd=ROOT, env=offline, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_leads_from_new_to_the_end_of_a_game():
    routes = [path.removeprefix("/v1/games/trajan/") for path in contract()["paths"]]
    assert routes[:5] == ["new", "legal-actions", "apply", "view", "score"]
    new, apply = (contract()["paths"][f"/v1/games/trajan/{name}"]["post"] for name in routes[:3:2])
    dealt = example_of(new["responses"]["200"]["content"]["application/json"])
    move = example_of(apply["requestBody"]["content"]["application/json"])
    assert move["state"] == dealt["state"]
    assert move["action"] in dealt["legal_actions"]


def test_problems_parameters_and_long_examples_are_written_once():
    for _, path, operation in operations():
        problems = [each for status, each in operation["responses"].items() if int(status) >= 400]
        assert all(list(each) == ["$ref"] for each in problems + operation.get("parameters", []))
        assert len(json.dumps(operation)) < 2500, path


def test_a_field_without_a_description_still_tells_its_default():
    class Plain(Record, frozen=True):
        rounds: int = 3
        title: tuple[int, ...] = ()

    schemas = game_schemas(
        iudex.get_game("trajan").rules, [Doc(summary="", shapes=lambda rules: [Plain])]
    )
    fields = schemas["Plain"]["properties"]
    assert [field.get("description") for field in fields.values()] == ["By default `3`.", None]
