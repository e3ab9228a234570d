"""A proxy that answers as a later release might, and keeps what passes through it."""

import json
import threading
from contextlib import contextmanager
from typing import NamedTuple

from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

from tests.support.contract import operation_of, resolved
from tests.support.service import fetch

NEW_FIELD = "novelty"
# It has all the fields of several known events, so that a client could take it for one of them.
NEW_EVENT = {"type": "comet_seen", "seat": 0, "round": 1, "omens": [["war"]]}
NEW_CODE, NEW_RULE = "bad_omen", "comet.no_move"


class Exchange(NamedTuple):
    operation_id: str
    request: object
    status: int
    reply: object


def grown(value, schema):
    """With one more field in every record, and one more event in every list of them."""
    name, schema = schema.get("$ref", ""), resolved(schema)
    if not isinstance(value, dict | list):
        return value
    if "anyOf" in schema:
        return grown(value, schema["anyOf"][0])
    if "oneOf" in schema:
        return grown(value, next(member for member in schema["oneOf"] if _is(value, member)))
    if isinstance(value, list):
        item = schema.get("items", {})
        events = [NEW_EVENT] if item.get("$ref", "").endswith("Event") else []
        return [grown(each, item) for each in value] + events
    if "properties" not in schema:
        held = schema.get("additionalProperties")
        return {key: grown(value[key], held) for key in value} if isinstance(held, dict) else value
    record = {key: grown(value[key], schema["properties"].get(key, {})) for key in value}
    record |= {"rule": NEW_RULE} if "rule" in record else {}
    record |= {"code": NEW_CODE} if name.endswith("/Problem") else {}
    if not schema.get("additionalProperties"):
        return record  # It has a field for each id of a kind, and those are fixed.
    # First, and with names that mean something one level up.
    return {NEW_FIELD: {"type": "skip", "seat": [[None]]}} | record


def _is(value, member):
    return resolved(member)["properties"]["type"].get("enum") == [value["type"]]


def pruned(value):
    """Without what `grown` adds to records and lists."""
    if isinstance(value, dict):
        return {key: pruned(item) for key, item in value.items() if key != NEW_FIELD}
    if isinstance(value, list):
        new = NEW_EVENT["type"]
        return [pruned(v) for v in value if not (isinstance(v, dict) and v.get("type") == new)]
    return value


class _Quiet(WSGIRequestHandler):
    def log_request(self, *details):
        pass


@contextmanager
def later_release(service):
    """The proxy's address, and the list of its exchanges with `service`."""
    exchanges = []

    @Request.application
    def forward(request):
        # A later release would know its own fields when they come back.
        body = pruned(json.loads(request.data)) if request.data else None
        names = ("Accept", "Authorization")
        headers = {name: request.headers[name] for name in names if name in request.headers}
        answer = fetch(service.url + request.full_path, body, headers, request.method)
        operation, kind = operation_of(request.method, request.path), answer.headers["Content-Type"]
        exchanges.append(Exchange(operation["operationId"], body, answer.status, answer.json))
        content = resolved(operation["responses"][str(answer.status)])["content"][kind]
        reply = json.dumps(grown(answer.json, content["schema"]))
        return Response(reply, answer.status, content_type=kind)

    server = make_server("127.0.0.1", 0, forward, threaded=True, request_handler=_Quiet)
    threading.Thread(target=server.serve_forever).start()
    try:
        yield f"http://127.0.0.1:{server.port}", exchanges
    finally:
        server.shutdown()
