"""Letting browsers call the service from other origins, without credentials."""

from flask import Flask, Response, request

from iudex.api.problems import OriginNotAllowed
from iudex.core import values

_EXPOSED = "Location, Retry-After, X-Request-Id"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, OPTIONS",
    # The wildcard does not cover Authorization, which a gateway in front may need.
    "Access-Control-Allow-Headers": "Content-Type, Authorization, *",
    "Access-Control-Max-Age": "86400",
}


def install(app: Flask, origins: frozenset[str] | None) -> None:
    def is_allowed(origin: str) -> bool:
        own = origin.partition("://")[2] == request.headers.get("Host")
        return origins is None or origin.lower() in origins or own

    @app.before_request
    def screen() -> Response | None:
        # A plain POST needs no preflight, so withholding the headers would not stop it.
        if origins is not None and request.origin and not is_allowed(request.origin):
            raise OriginNotAllowed(
                f"The origin {values.quote(request.origin)} may not call this service; "
                "its operator can add it to IUDEX_CORS_ORIGINS."
            )
        # Answered on any path, so that a page can go on to read the 404.
        if request.method == "OPTIONS" and request.access_control_request_method:
            return Response(status=204, headers=_PREFLIGHT)
        return None

    @app.after_request
    def allow(response: Response) -> Response:
        headers = response.headers
        headers.add("Access-Control-Expose-Headers", _EXPOSED)
        if origins is None:
            headers.add("Access-Control-Allow-Origin", "*")
        else:
            response.vary.add("Origin")
            if request.origin and is_allowed(request.origin):
                headers.add("Access-Control-Allow-Origin", request.origin)
        return response
