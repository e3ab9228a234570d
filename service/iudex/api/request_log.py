"""One JSON line and one count for each request.

A line names the route's template, never the path or the body, which may hold secrets.
"""

import logging
import random
import re
import sys
import time
import warnings
from datetime import UTC, datetime
from typing import TextIO

import msgspec
from flask import Flask, Response, current_app, g, request

from iudex.api.metrics import Metrics

log = logging.getLogger("iudex.requests")

_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


def init_app(app: Flask, metrics: Metrics) -> None:
    @app.before_request
    def start_line() -> None:
        method, rule = request.method, request.url_rule
        g.log_line = {
            "time": datetime.now(UTC),
            "request_id": _request_id(),
            "method": method if method in _METHODS else "other",
            "route": rule.rule if rule else "unmatched",
        }
        g.started = time.perf_counter()

    @app.after_request
    def finish_line(response: Response) -> Response:
        line, seconds = g.log_line, time.perf_counter() - g.started
        line["status"], line["ms"] = response.status_code, round(seconds * 1000, 2)
        response.headers.add("X-Request-Id", line["request_id"])
        metrics.count_request(line["route"], line["method"], line["status"], seconds)
        if "rule" in line:
            metrics.count_refusal(line["route"], line["rule"])
        log.info(msgspec.json.encode(line).decode())
        return response


def note(**fields: object) -> None:
    """Adds to the line of the request under way."""
    g.log_line.update(fields)


def configure_logging() -> None:
    """Sends the lines to standard output, and keeps paths out of gunicorn's own log."""
    log.addHandler(_Output(sys.stdout))
    log.setLevel(logging.INFO)
    log.propagate = False
    logging.getLogger("gunicorn.error").addFilter(_withhold_request)
    # gevent warns of redis-py's asyncio client, which is imported but never used.
    warnings.filterwarnings("ignore", r"Monkey-patching ssl.*: \['redis\.asyncio\.[^,]*\]\. $")


class _Output(logging.StreamHandler[TextIO]):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        current_app.extensions["iudex.metrics"].count_dropped_line()


def _request_id() -> str:
    """A proxy's id, so that the two logs can be joined, or a new one."""
    offered: str = request.environ.get("HTTP_X_REQUEST_ID", "")
    return offered if _REQUEST_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"


def _withhold_request(record: logging.LogRecord) -> bool:
    """gunicorn quotes a request that it cannot handle."""
    message = str(record.msg)
    if message.startswith("Invalid request"):
        record.msg, record.args = message.partition(": ")[0], ()
    elif message.startswith("Error handling request"):
        kind = record.exc_info[0] if record.exc_info else None
        record.msg, record.args, record.exc_info = "Error handling request: %s", (kind,), None
    return True
