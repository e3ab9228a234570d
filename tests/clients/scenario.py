"""Fills in the programs of programs/ for every game, and for every route that has an example."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from iudex.games import BUILT_IN
from tests.clients.later_release import NEW_EVENT
from tests.support.contract import example_of, operations, resolved

PLAYERS, SEED = 2, "ostia"
# The step at which a program reads the view of seat 1.
LOOK_AT = 20


class Call(NamedTuple):
    """An operation whose example needs nothing that an earlier reply gave."""

    id: str
    method: str
    path: str
    tag: str
    status: int
    query_parameters: int
    reply_schema: str
    request_schema: str | None
    example: object


def calls():
    for method, path, operation in operations():
        status = min(operation["responses"])
        reply = resolved(operation["responses"][status])["content"].get("application/json", {})
        if "{" in path or "$ref" not in reply.get("schema", {}):
            continue
        body = operation.get("requestBody", {}).get("content", {}).get("application/json")
        yield Call(
            operation["operationId"],
            method,
            path,
            operation["tags"][0],
            int(status),
            len(operation.get("parameters", ())),
            reply["schema"]["$ref"].rpartition("/")[2],
            body and body["schema"]["$ref"].rpartition("/")[2],
            body and example_of(body),
        )


def _words(name):
    return re.findall("[A-Z]?[a-z]+", name)


def _pascal(name):
    return "".join(word.title() for word in _words(name))


def program(client):
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "programs"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "pascal": _pascal,
        "camel": lambda name: name[0].lower() + _pascal(name)[1:],
        "snake": lambda name: "_".join(_words(name)).lower(),
        "json": json.dumps,
    }
    return templates.get_template(f"{client}.jinja").render(
        games=BUILT_IN,
        calls=list(calls()),
        players=PLAYERS,
        seed=SEED,
        look_at=LOOK_AT,
        new_event=NEW_EVENT["type"],
    )
