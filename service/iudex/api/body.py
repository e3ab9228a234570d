"""Reading a request's bytes, within the limits."""

from flask import Request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected

from iudex.api.problems import RequestTimeout
from iudex.core.errors import MalformedJson, TooLarge
from iudex.reading import json_text

LARGEST_BODY = 2**20
_BROKEN_OFF = "The body broke off before its end; send it again."


def read_body(request: Request) -> bytes:
    """The body in UTF-8, whatever its Content-Type says."""
    declared = request.content_length or 0
    if declared > LARGEST_BODY:
        raise too_large()
    try:
        # A chunked body declares no length, so only one byte more shows that it is too long.
        body = request.stream.read(declared or LARGEST_BODY + 1)
    except TimeoutError:
        raise RequestTimeout("The body came too slowly; send all of it without pausing.") from None
    except (OSError, ClientDisconnected):
        raise MalformedJson(_BROKEN_OFF) from None
    except ParseException:
        raise MalformedJson("The body's chunks are malformed; send it again.") from None
    if len(body) > LARGEST_BODY:
        raise too_large()
    if len(body) < declared:
        raise MalformedJson(_BROKEN_OFF)
    return json_text.as_utf8(body)


def too_large() -> TooLarge:
    return TooLarge("The body is larger than 1 MiB; send fewer actions at a time, or compact JSON.")
