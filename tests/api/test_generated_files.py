import json
import re
import subprocess
import sys

from tests.support.contract import contract, served
from tests.support.programs import ROOT
from tests.support.service import fetch

# In a process of its own, which has none of the tests' extra games.
GENERATE = """
import json
import re
from iudex.api.openapi.files import generated_files
print(json.dumps(generated_files()))
"""


def test_the_committed_files_are_what_the_code_generates():
    committed = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in (ROOT / "openapi.yaml", *ROOT.glob("schemas/**/*.json"))
    }
    generated = json.loads(subprocess.check_output([sys.executable, "-c", GENERATE]))
    stale = [name for name in committed | generated if committed.get(name) != generated.get(name)]
    assert not stale, "Run `python -m iudex.api.openapi`"


def test_the_service_serves_the_committed_document(service):
    assert fetch(f"{service.url}/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
    assert fetch(f"{service.url}/openapi.json").json == contract()


def test_every_route_but_the_pages_is_in_the_document(client):
    routes = {re.sub("<[a-z]+>", "{id}", rule.rule) for rule in client.app.url_map.iter_rules()}
    pages = {
        route for route in routes if route == "/" or route.startswith(("/docs", "/playground"))
    }
    assert routes - pages == set(served()["paths"])
