"""What a release promises, and the command that keeps it: `python -m tests.releases.surface`."""

import gzip
import inspect
import json
import re
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

import iudex
from iudex.api.problems import KINDS
from iudex.cli import main
from iudex.server.settings import NAMES
from tests.support.client import Client
from tests.support.programs import ROOT

HERE = Path(__file__).parent
EXAMPLES = ["shell/play.sh", "python/play.py"]
EXAMPLES += [
    f"typescript/{name}" for name in ("host.ts", "play.ts", "referees.ts", "tsconfig.json")
]


def promises(client):
    """One line for each thing outside openapi.yaml that a program may rely on."""
    yield from (f"iudex.{name}" for name in iudex.__all__)
    functions = inspect.getmembers(iudex, inspect.isfunction)
    for name, function in (*functions, *inspect.getmembers(iudex.Game, inspect.isfunction)):
        if not name.startswith("_"):
            yield from _signature(function)
    for command in main.commands.values():
        yield from (f"iudex {command.name} {flag}" for p in command.params for flag in p.opts)
    yield from (f"setting {name}" for name in NAMES)
    yield from (f"code {code} is a {kind.status}" for code, kind in KINDS.items())
    for game in "trajan", "romans-go-home":
        for rule in client.get(f"/v1/games/{game}/rules").json["rules"]:
            yield f"{game} rule {rule['id']}"
            yield from (f"{game} rule {rule['id']} has {name}" for name in rule.get("params", ()))
        yield from (
            f"{game} labels {k}" for k in client.get(f"/v1/games/{game}").json.get("labels", ())
        )
    for name in re.findall(
        r"^# TYPE (iudex_\w+) (?:counter|histogram)", client.get("/metrics").text, re.M
    ):
        yield f"metric {name}"
    yield from (f"log field {name}" for name in client.log[-1])


def _signature(function):
    parameters = inspect.signature(function).parameters.values()
    required = [p.name for p in parameters if p.default is p.empty]
    yield f"{function.__qualname__} needs just ({', '.join(required)})"
    for place, p in enumerate(parameters):
        if p.default is not p.empty:
            where = "by name" if p.kind is p.KEYWORD_ONLY else f"at {place}"
            yield f"{function.__qualname__} takes {p.name}={p.default!r} {where}"


def kept_document(release):
    return json.loads(gzip.decompress((release / "openapi.json.gz").read_bytes()))


def keep(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as home:
        client = Client(Path(home))
        document = client.get("/openapi.json").data
        (folder / "promises.txt").write_text("".join(f"{line}\n" for line in promises(client)))
    (folder / "openapi.json.gz").write_bytes(gzip.compress(document, mtime=0))
    for name in EXAMPLES:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / "examples" / name, folder / name)


if __name__ == "__main__":
    keep(HERE / version("iudex"))
