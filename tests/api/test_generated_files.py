import re

import pytest
import yaml

from iudex.api.openapi.files import generated_files
from iudex.games import GAMES
from tests.support.contract import served
from tests.support.programs import ROOT


def test_the_committed_files_are_what_the_code_generates():
    committed = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in (ROOT / "openapi.yaml", *ROOT.glob("schemas/**/*.json"))
    }
    generated = generated_files()
    stale = [name for name in committed | generated if committed.get(name) != generated.get(name)]
    assert not stale, "Run `python -m iudex.api.openapi`"


def test_the_served_document_has_every_installed_game(client):
    paths = client.get("/openapi.json").json["paths"]
    assert {path.split("/")[3] for path in paths if path.endswith("/apply")} == set(GAMES)


@pytest.mark.slow
def test_its_yaml_says_the_same_and_names_a_prefix_too(client):
    prefixed = {"X-Forwarded-Prefix": "/games/iudex"}
    document = yaml.load(client.get("/openapi.yaml", headers=prefixed).text, yaml.CSafeLoader)
    assert document == served() | {"servers": [{"url": "/games/iudex"}]}


def test_every_route_but_the_pages_is_in_the_document(client):
    routes = {re.sub("<[a-z]+>", "{id}", rule.rule) for rule in client.app.url_map.iter_rules()}
    pages = {
        route for route in routes if route == "/" or route.startswith(("/docs", "/playground"))
    }
    assert routes - pages == set(served()["paths"])
