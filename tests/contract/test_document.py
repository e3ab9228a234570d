"""openapi.yaml and schemas/, judged by validators that we did not write."""

import json

import jsonschema_rs
import openapi_spec_validator
import pytest

import iudex
from tests.extra_games import SHIPPED
from tests.support.contract import contract, example_of, resolved, validator
from tests.support.games import plain, playout
from tests.support.programs import ROOT

POSTS = [path for path, operations in contract()["paths"].items() if "post" in operations]


def test_the_document_is_valid_openapi_3_1():
    openapi_spec_validator.validate(contract(), cls=openapi_spec_validator.OpenAPIV31SpecValidator)


def test_each_union_maps_every_member_by_its_type():
    schemas = contract()["components"]["schemas"]
    unions = [schema for schema in schemas.values() if "discriminator" in schema]
    assert len(unions) >= 2 * len(SHIPPED)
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


@pytest.mark.parametrize("game_id", SHIPPED)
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
