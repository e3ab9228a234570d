"""Letting browsers call the service from other origins, without credentials."""

import re

from flask import Flask, Response, after_this_request, request
from flask_cors import cross_origin

from iudex.core.errors import IudexError
from iudex.parsing import diagnostics


class OriginNotAllowed(IudexError):
    code = "origin_not_allowed"


def init_app(app: Flask, origins: frozenset[str] | None) -> None:
    """`origins` is None for all of them."""

    @cross_origin(
        # As text, the brackets of an IPv6 address would be taken for a pattern.
        origins="*" if origins is None else [re.compile(re.escape(each)) for each in origins],
        send_wildcard=True,
        automatic_options=False,
        methods=["GET", "POST", "OPTIONS"],
        expose_headers=["Location", "Retry-After", "X-Request-Id"],
        max_age=24 * 60 * 60,
    )
    def add_headers(response: Response) -> Response:
        """Unlike `CORS(app)`, this costs nothing where the caller is no browser."""
        return response

    @app.before_request
    def check_origin() -> Response | None:
        if not (origin := request.environ.get("HTTP_ORIGIN")):
            return None
        after_this_request(add_headers)
        is_own = origin.partition("://")[2] == request.headers.get("Host")
        # A plain POST needs no preflight, so withholding the CORS headers would not stop it.
        if origins is not None and origin not in origins and not is_own:
            raise OriginNotAllowed(
                f"The origin {diagnostics.quote(origin)} may not call this service; "
                "its operator can add it to IUDEX_CORS_ORIGINS."
            )
        # A preflight succeeds on any path, so that a page can go on to read the 404.
        if request.method == "OPTIONS" and request.access_control_request_method:
            return Response(status=204)
        return None
