"""Letting browsers call the service from other origins, without credentials."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from iudex.api import errors
from iudex.parsing import diagnostics

Headers = list[tuple[str, str]]

_EXPOSED = ("Access-Control-Expose-Headers", "Location, Retry-After, X-Request-Id")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, OPTIONS"),
    # The wildcard does not cover Authorization, which a gateway in front may need.
    ("Access-Control-Allow-Headers", "Content-Type, Authorization, *"),
    ("Access-Control-Max-Age", "86400"),
]


def shared_with(app: WSGIApplication, origins: frozenset[str] | None) -> WSGIApplication:
    """`origins` is None for all of them."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        respond, origin = app, environ.get("HTTP_ORIGIN")
        # Answered on any path, so that a page can go on to read the 404.
        if (
            environ["REQUEST_METHOD"] == "OPTIONS"
            and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        ):
            respond = _preflight
        added = [_EXPOSED, ("Vary", "Origin")]
        if origins is None:
            added = [_EXPOSED, ("Access-Control-Allow-Origin", "*")]
        elif origin and (origin.lower() in origins or _is_own(origin, environ)):
            added.append(("Access-Control-Allow-Origin", origin))
        elif origin:
            # A plain POST needs no preflight, so withholding the header would not stop it.
            respond = _refusal(origin, environ)

        def start(status: str, headers: Headers, *error: Any) -> Any:
            return start_response(status, headers + added, *error)

        return respond(environ, start)

    return middleware


def _is_own(origin: str, environ: WSGIEnvironment) -> bool:
    return origin.partition("://")[2] == environ.get("HTTP_HOST")


def _preflight(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    start_response("204 No Content", _PREFLIGHT)
    return []


def _refusal(origin: str, environ: WSGIEnvironment) -> WSGIApplication:
    error = errors.OriginNotAllowed(
        f"The origin {diagnostics.quote(origin)} may not call this service; "
        "its operator can add it to IUDEX_CORS_ORIGINS."
    )
    return errors.respond(errors.problem_of(error), environ)
