"""An in-process client that checks every reply against the OpenAPI document."""

import json
import logging
import re
from functools import cache

import pytest
from flask import current_app

from iudex.api import request_log
from iudex.api.app import create_app
from iudex.games import BUILT_IN, GAMES
from iudex.settings import read_settings
from tests.support.contract import contract, operation_of, resolved, served, validator


class _ToItsClient(logging.Handler):
    def emit(self, record):
        current_app.extensions.get("test.log", []).append(json.loads(record.getMessage()))


request_log.log.addHandler(_ToItsClient())
request_log.log.setLevel(logging.INFO)
request_log.log.propagate = False


def check_reply(method, path, response):
    game = re.match(r"/v1/games/([^/]+)", path)
    source = served if game and game[1] in GAMES.keys() - BUILT_IN else contract
    operation = operation_of(method, path, source)
    if operation is None:
        # Pages and preflights are outside the document, but their errors are problems too.
        if response.status_code >= 400:
            assert response.mimetype == "application/problem+json"
            validator("#/components/schemas/Problem").validate(response.json)
        return
    documented = resolved(operation["responses"][str(response.status_code)], source)
    schema = documented["content"][response.mimetype]["schema"]
    assert all(header in response.headers for header in documented.get("headers", ()))
    if "$ref" in schema:
        validator(schema["$ref"], source).validate(response.json)
    if response.status_code >= 400:
        assert f"`{response.json['code']}`" in documented["description"]
        assert response.json["status"] == response.status_code


class Client:
    """A fresh application, with its stores in `folder` unless the settings name Redis."""

    def __init__(self, folder, **settings):
        self.log = []
        folders = {"IUDEX_CACHE_DIR": str(folder / "cache"), "XDG_DATA_HOME": str(folder / "data")}
        settings = read_settings(folders | settings)
        self.store, self.matches = settings.store, settings.matches
        self.app = create_app(settings)
        self.app.extensions["test.log"] = self.log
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


@pytest.fixture
def shared_client(tmp_path_factory):
    """For tests that need no fresh stores or metrics. Making an application takes a while."""
    client = _one_client(tmp_path_factory.getbasetemp())
    client.log.clear()
    return client


@cache
def _one_client(folder):
    return Client(folder / "shared-client")
