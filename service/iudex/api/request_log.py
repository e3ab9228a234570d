"""One JSON line and one count for each request.

A line names the route's template, never the path or the body: a snapshot id is a secret.
"""

import os
import random
import re
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from flask import Flask, Response, g, request

from iudex.api.metrics import Metrics

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


def to_stdout(line: bytes) -> None:
    # One write, so that the workers' lines do not mix. A lost log must not fail the request.
    with suppress(OSError):
        os.write(1, line)


def install(app: Flask, metrics: Metrics, write: Callable[[bytes], None]) -> None:
    @app.before_request
    def start_clock() -> None:
        g.started = time.perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        notes = vars(g)
        seconds = time.perf_counter() - notes["started"]
        rule, method = request.url_rule, request.method
        route = rule.rule if rule else "unmatched"
        method = method if method in _METHODS else "other"
        line = {
            "time": datetime.now(UTC),
            "request_id": _request_id(request.environ.get("HTTP_X_REQUEST_ID")),
            "method": method,
            "route": route,
            "status": response.status_code,
            "ms": round(seconds * 1000, 2),
        }
        if problem := notes.get("problem"):
            line |= {name: problem[name] for name in ("code", "rule") if name in problem}
            if "rule" in problem:
                metrics.count_refusal(route, problem["rule"])
            if "crash" in notes:
                line["crash"] = notes["crash"]
        metrics.count_request(route, method, response.status_code, seconds)
        write(msgspec.json.encode(line) + b"\n")
        response.headers.add("X-Request-Id", line["request_id"])
        return response


def _request_id(offered: str | None) -> str:
    """A proxy's id, so that the two logs can be joined, or a new one."""
    return offered if offered and _REQUEST_ID.fullmatch(offered) else random.randbytes(8).hex()
