"""The pages for people, and the OpenAPI document."""

import re
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import flask_swagger_ui
import msgspec
import segno
from flask import Blueprint, Response, current_app, redirect, request, send_from_directory
from werkzeug.wrappers import Response as BaseResponse

from iudex.api.body import read_body
from iudex.api.replies import JSON
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import TooLarge
from iudex.stores.off_loop import off_loop

Text = TypeVar("Text")

_PLAYGROUND = Path(__file__).parents[2] / "playground"
_DOCS = Path(__file__).parents[1] / "docs_page"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"

_YAML_SERVER = re.compile(r"(\nservers:[\s\[{-]*url: )/")

_MAX_LINK_BYTES = 512

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def playground() -> Response:
    return _file(_PLAYGROUND, "index.html")


@blueprint.get("/playground/<path:name>")
def playground_file(name: str) -> Response:
    return _file(_PLAYGROUND, name)


@blueprint.post("/playground/qr-code")
def qr_code() -> Response:
    """Draws a personal link. It comes in the body, since a URL would put its token into logs."""
    link = read_body()
    if len(link) > _MAX_LINK_BYTES:
        raise TooLarge(f"A link for a QR code may have {_MAX_LINK_BYTES} bytes at most.")
    svg = BytesIO()
    off_loop(lambda: segno.make_qr(link)).save(svg, kind="svg", light="#fff", omitsize=True)
    return Response(svg.getvalue(), mimetype="image/svg+xml", headers={"Cache-Control": "no-store"})


@blueprint.get("/docs")
def docs() -> Response:
    return _file(_DOCS, "index.html")


@blueprint.get("/docs/")
def docs_with_a_slash() -> BaseResponse:
    # Relative, like the page's own links, so that it holds under any prefix.
    return redirect("../docs", 308)


@blueprint.get("/docs/<name>")
def docs_file(name: str) -> Response:
    return _file(_SWAGGER_UI if name.startswith("swagger-ui") else _DOCS, name)


@blueprint.get("/openapi.json")
def openapi_json() -> Response:
    here = msgspec.json.encode(_root())
    text = _made(_openapi_json)
    text = text.replace(b'"servers":[{"url":"/"', b'"servers":[{"url":' + here, 1)
    return Response(text, content_type=JSON)


@blueprint.get("/openapi.yaml")
def openapi_yaml() -> Response:
    text = _YAML_SERVER.sub(lambda found: found[1] + _root(), _made(_openapi_yaml), count=1)
    return Response(text, content_type="application/yaml")


def _root() -> str:
    """Where the service is mounted, for the document's `servers`."""
    return quote(request.script_root or "/")


def _file(folder: Path, name: str) -> Response:
    response = send_from_directory(folder, name)
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _made(text: Callable[[tuple[AnyRules, ...]], Text]) -> Text:
    """Most workers never need the document. Making it takes a second, in which others go on."""
    games = tuple(game.rules for game in current_app.extensions["iudex.games"])
    with current_app.extensions["iudex.document_lock"]:
        return off_loop(lambda: text(games))


@cache
def _openapi_json(games: tuple[AnyRules, ...]) -> bytes:
    from iudex.api.openapi.document import document

    return msgspec.json.encode(document(games))


@cache
def _openapi_yaml(games: tuple[AnyRules, ...]) -> str:
    from iudex.api.openapi.files import openapi_yaml

    return openapi_yaml(games)
