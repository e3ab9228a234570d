"""Letting the path and the method alone choose a route, under whatever prefix it is mounted."""

import re
from collections.abc import Iterable
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.utils import redirect

_PLAIN_PREFIX = re.compile(r"(/[A-Za-z0-9._~-]+){1,10}")


def mounted(app: WSGIApplication) -> WSGIApplication:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Werkzeug would look for a WebSocket route, and refuse an odd host. No reply names one.
        environ.pop("HTTP_UPGRADE", None)
        environ["HTTP_HOST"] = "localhost"
        if environ.get("SCRIPT_NAME", "").endswith("/"):
            environ["SCRIPT_NAME"] = environ["SCRIPT_NAME"][:-1]
            environ["PATH_INFO"] = "/" + environ.get("PATH_INFO", "").removeprefix("/")
        if not environ.get("PATH_INFO"):
            return _to_the_playground(environ)(environ, start_response)
        # A proxy that cuts the prefix off names it here. It shows only in this client's `Location`.
        prefix = environ.get("HTTP_X_FORWARDED_PREFIX", "").rstrip("/")
        if prefix and not environ.get("SCRIPT_NAME") and _PLAIN_PREFIX.fullmatch(prefix):
            environ["SCRIPT_NAME"] = prefix
        return app(environ, start_response)

    return middleware


def _to_the_playground(environ: WSGIEnvironment) -> WSGIApplication:
    """Its links are relative, so they need the slash after the prefix."""
    folder = quote(environ.get("SCRIPT_NAME", "").rpartition("/")[2], encoding="latin-1")
    query = quote(environ.get("QUERY_STRING", ""), safe="%&=+", encoding="latin-1")
    return redirect(f"./{folder}/{query and '?'}{query}", 308)
