"""Any game has its part in the served OpenAPI document, and runs in the real service."""

import pytest

from iudex.games import GAMES
from tests.support.contract import example_of, served, validator
from tests.support.games import record
from tests.support.service import fetch, serving

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def service():
    with serving() as running:
        yield running


def test_each_example_fits_its_schema_and_is_answered(client, game):
    paths = [path for path in served()["paths"] if path.startswith(f"/v1/games/{game}/")]
    posts = [path for path in paths if "post" in served()["paths"][path] and "{" not in path]
    assert f"/v1/games/{game}/apply" in posts
    for path in posts:
        request = served()["paths"][path]["post"]["requestBody"]["content"]["application/json"]
        example = example_of(request, served)
        validator(request["schema"]["$ref"], served).validate(example)
        assert client.request("POST", path, json=example).status_code < 300


def test_the_real_service_documents_and_replays_the_game(client, service, game):
    assert fetch(f"{service.url}/openapi.json").json == served()
    whole = record(game, 2)
    assert service.post(game, "replay", whole).json == client.ok(game, "replay", **whole)
