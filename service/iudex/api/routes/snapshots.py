"""The routes that cache a state, and fetch it again."""

from flask import Response, request

from iudex.api.requests.common import Position
from iudex.api.requests.referee import SnapshotSchema
from iudex.api.routes.endpoint import Context, Routes, json_response

routes = Routes()


@routes.post("/snapshots", SnapshotSchema)
def save(context: Context, body: Position) -> Response:
    reply = context.snapshots.save(body.state)
    response = json_response(reply, 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{reply['snapshot']}"
    return response


@routes.get("/snapshots/<snapshot>", name="get-snapshot")
def fetch(context: Context, snapshot: str) -> Response:
    response = json_response({"state": context.snapshots.load(context.game.rules, snapshot)})
    response.headers["Cache-Control"] = "no-store"
    return response
