"""Inflating what clients compress, never to more than a limit."""

import zlib
from contextlib import suppress

from iudex.core.errors import MalformedJson, TooLarge

GZIP_START = b"\x1f\x8b"
# The three frames around a deflate stream, as zlib names them.
GZIP, ZLIB, RAW = 16 + zlib.MAX_WBITS, zlib.MAX_WBITS, -zlib.MAX_WBITS
# A gzip body may be several files in a row. Each costs a new inflater.
_MAX_MEMBERS = 64


def inflated(body: bytes, encoding: str | None, limit: int) -> bytes:
    """A body without its Content-Encoding. Some clients label plain JSON, and that passes."""
    if not encoding:
        return body
    match encoding.strip().lower():
        case "gzip" | "x-gzip" | "deflate" if body.startswith(GZIP_START):
            body = _framed(body, GZIP, limit)
        case "gzip" | "x-gzip" | "deflate" if _has_zlib_header(body):
            body = _framed(body, ZLIB, limit)
        case "deflate":
            # .NET and PHP leave out the frame, so only trying tells this from plain JSON.
            with suppress(zlib.error):
                body = inflate(body, RAW, limit)
    if len(body) > limit:
        raise TooLarge(f"The body inflates to more than {limit // 2**20} MiB; send less at a time.")
    return body


def inflate(data: bytes, frame: int, limit: int) -> bytes:
    """Stops one byte past `limit`. Raises `zlib.error` unless the data end with the stream."""
    result = b""
    for _ in range(_MAX_MEMBERS if frame == GZIP else 1):
        inflater = zlib.decompressobj(frame)
        result += inflater.decompress(data, limit + 1 - len(result))
        data = inflater.unused_data
        if len(result) > limit or (inflater.eof and not data):
            return result
        if not inflater.eof:
            break
    raise zlib.error("The stream is cut short, or something follows it.")


def _framed(body: bytes, frame: int, limit: int) -> bytes:
    try:
        return inflate(body, frame, limit)
    except zlib.error:
        raise MalformedJson("The compressed body is damaged or cut short; send it again.") from None


def _has_zlib_header(body: bytes) -> bool:
    return len(body) > 1 and body[0] & 0x8F == zlib.DEFLATED and int.from_bytes(body[:2]) % 31 == 0
