"""A request's body as text, or the problem that tells why it did not arrive."""

from flask import request

from iudex.api.errors import RequestTimeout
from iudex.core.errors import IudexError, MalformedJson, TooLarge
from iudex.parsing import compression, json_text
from iudex.server.clients.exchange import BODY
from iudex.server.clients.receiving import MAX_BODY_BYTES, Fault, Spool


def read_body() -> bytes:
    """The body in UTF-8, whatever its Content-Type says."""
    environ = request.environ
    body: bytes | Spool | Fault = environ[BODY] if BODY in environ else request.get_data()
    if isinstance(body, Fault):
        raise _error_for(body)
    if isinstance(body, Spool):
        body = environ[BODY] = body.take()
    encoding = environ.get("HTTP_CONTENT_ENCODING")
    return json_text.as_utf8(compression.inflated(body, encoding, MAX_BODY_BYTES))


def _error_for(fault: Fault) -> IudexError:
    match fault:
        case Fault.TOO_LARGE:
            return TooLarge(
                "The body is larger than 1 MiB; send fewer actions at a time, or compact JSON."
            )
        case Fault.TOO_SLOW:
            return RequestTimeout("The body came too slowly; send all of it without pausing.")
        case Fault.BROKEN_OFF:
            return MalformedJson("The body broke off before its end; send it again.")
        case Fault.BAD_CHUNKS:
            return MalformedJson("The body's chunks are malformed; send it again.")
