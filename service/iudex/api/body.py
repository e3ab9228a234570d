"""A request's body as text, or the problem that tells why it did not arrive."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from wsgiref.types import WSGIEnvironment

from flask import Response, after_this_request, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.wsgi import get_input_stream

from iudex.core.errors import IudexError, MalformedJson, TooLarge
from iudex.parsing import compression, json_text

MAX_BODY_BYTES = 2**20
MAX_PAUSE_SECONDS = 5
_MAX_DISCARDED_BYTES = 32 * MAX_BODY_BYTES
_BROKEN_OFF = "The body broke off, or its chunks are malformed; send it again."


class RequestTimeout(IudexError):
    code = "request_timeout"


def read_body() -> bytes:
    """The body in UTF-8, whatever its Content-Type says."""
    environ = request.environ
    try:
        with _time_limit(environ):
            body = request.get_data()
    except RequestEntityTooLarge:
        raise _too_large() from None
    except Exception as error:  # Each server has errors of its own for what it cannot parse.
        if isinstance(error, ClientDisconnected) and isinstance(error.__context__, TimeoutError):
            raise RequestTimeout("The body came too slowly; send it without pausing.") from None
        raise MalformedJson(_BROKEN_OFF) from None
    if len(body) > MAX_BODY_BYTES:
        raise _too_large()
    if len(body) < (request.content_length or 0):
        raise MalformedJson(_BROKEN_OFF)
    encoding = environ.get("HTTP_CONTENT_ENCODING")
    return json_text.as_utf8(compression.inflated(body, encoding, MAX_BODY_BYTES))


@contextmanager
def _time_limit(environ: WSGIEnvironment) -> Iterator[None]:
    """gunicorn's own time-out covers only the head of a request."""
    if sock := environ.get("gunicorn.socket"):
        sock.settimeout(MAX_PAUSE_SECONDS)
    try:
        yield
    finally:
        if sock:
            sock.settimeout(None)


def _too_large() -> TooLarge:
    @after_this_request
    def discard_the_rest(response: Response) -> Response:
        response.call_on_close(partial(_discard_body, request.environ))
        return response

    return TooLarge("The body is larger than 1 MiB; send fewer actions at a time, or compact JSON.")


def _discard_body(environ: WSGIEnvironment) -> None:
    """Most clients send all before they read, and would see a broken pipe in place of the 413."""
    with suppress(Exception), _time_limit(environ):
        stream = get_input_stream(environ, max_content_length=_MAX_DISCARDED_BYTES)
        while stream.read(2**16):
            pass
