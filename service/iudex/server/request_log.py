"""One JSON line and one count for each request.

A line names the route's template, never the path or the body: a snapshot id is a secret.
"""

import random
import re
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec

from iudex.server.metrics import Metrics

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_LINE = "iudex.log_line"


def note(environ: WSGIEnvironment, **fields: object) -> None:
    """Adds to the line of the request under way."""
    environ[_LINE].update(fields)


def logged(
    app: WSGIApplication, metrics: Metrics, write: Callable[[bytes], None]
) -> WSGIApplication:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, method = time.perf_counter(), environ["REQUEST_METHOD"]
        line: dict[str, Any] = {
            "time": datetime.now(UTC),
            "request_id": _request_id(environ.get("HTTP_X_REQUEST_ID")),
            "method": method if method in _METHODS else "other",
            "route": "unmatched",
        }
        environ[_LINE] = line

        def record(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            seconds = time.perf_counter() - started
            # Flask's request, if one was made and has found its route.
            if rule := getattr(environ.get("werkzeug.request"), "url_rule", None):
                line["route"] = rule.rule
            line["status"], line["ms"] = int(status[:3]), round(seconds * 1000, 2)
            metrics.count_request(line["route"], line["method"], line["status"], seconds)
            if "rule" in line:
                metrics.count_refusal(line["route"], line["rule"])
            try:
                write(msgspec.json.encode(line) + b"\n")
            except OSError:
                metrics.count_dropped_line()
            return start_response(status, [*headers, ("X-Request-Id", line["request_id"])], *error)

        return app(environ, record)

    return middleware


def _request_id(offered: str | None) -> str:
    """A proxy's id, so that the two logs can be joined, or a new one."""
    return (
        offered if offered and _REQUEST_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"
    )
