"""The routes that cache a state, and fetch it again."""

from flask import Response, request

from iudex.api.requests.common import Position
from iudex.api.requests.referee import SnapshotSchema
from iudex.api.routes.doc import Doc
from iudex.api.routes.endpoint import Context, Routes, json_response

routes = Routes()


@routes.post(
    "/snapshots",
    SnapshotSchema,
    doc=Doc(
        summary="Cache a state under an id",
        description="A snapshot may vanish before it expires, so keep the state or the record too.",
        example=lambda scene: {"state": scene.state},
        shows_reply=False,
        reply="SnapshotReply",
        status=201,
        headers={"Location": "Where the state can be fetched."},
        links={"get-snapshot": "snapshot"},
    ),
)
def save(context: Context, body: Position) -> Response:
    reply = context.snapshots.save(body.state)
    response = json_response(reply, 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{reply['snapshot']}"
    return response


@routes.get(
    "/snapshots/<snapshot>",
    name="get-snapshot",
    doc=Doc(
        summary="Fetch a cached state",
        reply="StateReply",
        codes=("unknown_snapshot", "store_unavailable"),
    ),
)
def fetch(context: Context, snapshot: str) -> Response:
    response = json_response({"state": context.snapshots.load(context.game.rules, snapshot)})
    response.headers["Cache-Control"] = "no-store"
    return response
