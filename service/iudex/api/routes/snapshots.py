"""The routes that cache a state, and fetch it again."""

from flask import Blueprint, Response, request

from iudex.api.extensions import snapshots
from iudex.api.operation import Doc, operation
from iudex.api.replies import json_response
from iudex.api.schemas import InlineStateInput, TextOptions
from iudex.api.validation import Body
from iudex.referee import Game

blueprint = Blueprint("snapshots", __name__)


class SnapshotRequest(TextOptions, InlineStateInput):
    pass


SAVE = Doc(
    summary="Cache a state under an id",
    description="A snapshot may vanish before it expires, so keep the state or the record too.",
    example=lambda scene: {"state": scene.state},
    shows_reply=False,
    reply="SnapshotReply",
    status=201,
    headers={"Location": "Where the state can be fetched."},
    links={"get_snapshot": "snapshot"},
)


@blueprint.post("/snapshots", endpoint="snapshots")
@operation(SAVE, body=SnapshotRequest)
def save_snapshot(game: Game, body: Body) -> Response:
    reply = snapshots.save(body["state"])
    response = json_response(reply, 201)
    response.location = f"{request.script_root}{request.path}/{reply['snapshot']}"
    return response


FETCH = Doc(
    summary="Fetch a cached state",
    reply="StateReply",
    codes=("unknown_snapshot", "store_unavailable"),
)


@blueprint.get("/snapshots/<snapshot>")
@operation(FETCH)
def get_snapshot(game: Game, snapshot: str) -> Response:
    response = json_response({"state": snapshots.load(game.rules, snapshot)})
    response.cache_control.no_store = True
    return response
