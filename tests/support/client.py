"""An in-process client that checks every reply against the OpenAPI document."""

import json
import re
from functools import cache

import jsonschema_rs
import yaml

from iudex.api.app import create_app
from iudex.api.openapi.document import document
from iudex.games import GAMES
from iudex.server.settings import read_settings
from tests.extra_games import SHIPPED
from tests.support.programs import ROOT


@cache
def contract():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), loader)


@cache
def served():
    """The document of the in-process service, which has the extra games too."""
    return json.loads(json.dumps(document()))


@cache
def validator(reference, source=contract):
    """Stricter than a client should be: a field that the document lacks is an error."""
    schemas = {
        name: {"additionalProperties": False} | schema if "properties" in schema else schema
        for name, schema in source()["components"]["schemas"].items()
    }
    return jsonschema_rs.Draft202012Validator(
        {"$ref": reference, "components": {"schemas": schemas}}
    )


def check_reply(method, path, response):
    template = re.sub(r"/snapshots/[^/]+$", "/snapshots/{id}", path)
    game = re.match(r"/v1/games/([^/]+)", path)
    source = served if game and game[1] in GAMES.keys() - SHIPPED else contract
    operation = source()["paths"].get(template, {}).get(method.lower())
    if operation is None:
        # Pages and preflights are outside the document, but their errors are problems too.
        if response.status_code >= 400:
            assert response.mimetype == "application/problem+json"
            validator("#/components/schemas/Problem").validate(response.json)
        return
    documented = operation["responses"][str(response.status_code)]
    schema = documented["content"][response.mimetype]["schema"]
    assert all(header in response.headers for header in documented.get("headers", ()))
    if "$ref" in schema:
        validator(schema["$ref"], source).validate(response.json)
    if response.status_code >= 400:
        assert f"`{response.json['code']}`" in documented["description"]
        assert response.json["status"] == response.status_code


class Client:
    """A fresh application, with its snapshots in `folder` unless the settings name Redis."""

    def __init__(self, folder, **settings):
        self.log = []
        settings = read_settings({"IUDEX_CACHE_DIR": str(folder / "cache")} | settings)
        self.store = settings.store
        self.app = create_app(settings, log=lambda line: self.log.append(json.loads(line)))
        self._client = self.app.test_client()

    def request(self, method, path, **arguments):
        response = self._client.open(path, method=method, buffered=True, **arguments)
        check_reply(method, path, response)
        return response

    def get(self, path, **arguments):
        return self.request("GET", path, **arguments)

    def post(self, game, route, body, **arguments):
        """`body` is bytes, or a value to write as JSON. Like curl, it sends no JSON media type."""
        data = body if isinstance(body, bytes) else json.dumps(body)
        return self.request("POST", f"/v1/games/{game}/{route}", data=data, **arguments)

    def ok(self, game, route, **body):
        """The parsed reply to a request that must succeed."""
        response = self.post(game, route, body)
        assert response.status_code in (200, 201), response.text
        return response.json

    def problem(self, game, route, body, code):
        """The parsed problem for a request that must fail with `code`."""
        response = self.post(game, route, body)
        assert response.json.get("code") == code, response.text[:500]
        return response.json
