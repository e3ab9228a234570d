from iudex.api.openapi.files import generated_files
from tests.support.client import contract
from tests.support.programs import ROOT


def test_the_committed_files_are_what_the_code_generates():
    committed = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in (ROOT / "openapi.yaml", *ROOT.glob("schemas/**/*.json"))
    }
    generated = generated_files()
    stale = [name for name in committed | generated if committed.get(name) != generated.get(name)]
    assert not stale, "Run `python -m iudex.api.openapi`"


def test_the_service_serves_the_committed_document(client):
    assert client.get("/openapi.yaml").data == (ROOT / "openapi.yaml").read_bytes()
    assert client.get("/openapi.json").json == contract()


def test_every_route_but_the_pages_is_in_the_document(client):
    routes = {rule.rule.replace("<snapshot>", "{id}") for rule in client.app.url_map.iter_rules()}
    pages = {
        route for route in routes if route == "/" or route.startswith(("/docs", "/playground"))
    }
    assert routes - pages == set(contract()["paths"])
