"""A state's JSON as one short string, and back. This is a stored format: see docs/formats.md."""

import base64
import re
import zlib

from iudex.core.errors import UnsupportedFormat
from iudex.parsing import compression, forms
from iudex.parsing.diagnostics import ParseError, quote

PREFIX = "iudex"
VERSION = 1
# As large as a request's body, so that any state which can be posted can be packed too.
MAX_STATE_BYTES = 2**20

# Later versions keep this frame, so that a changed string is never taken for a later one.
_FRAME = re.compile(
    rf"(?P<signed>{PREFIX}(?P<version>\d{{1,4}})\.(?P<game>[\w-]+)\.(?P<data>[\w-]+)\.)"
    r"(?P<checksum>[0-9a-f]{8})",
    re.ASCII,
)
# A higher level saves next to nothing, and a window as large as a state is quick to set up.
_LEVEL, _WINDOW, _MEMORY = 5, -13, 6
_CHANGED = "This packed state was cut short or changed; send it exactly as it came."


def pack(game: str, state: bytes) -> str:
    deflater = zlib.compressobj(_LEVEL, wbits=_WINDOW, memLevel=_MEMORY)
    data = base64.urlsafe_b64encode(deflater.compress(state) + deflater.flush())
    signed = f"{PREFIX}{VERSION}.{game}.{data.decode().rstrip('=')}."
    return signed + _checksum(signed)


def unpack(game: str, packed: object) -> bytes:
    packed = forms.single(packed)
    if not isinstance(packed, str):
        raise ParseError(f"Expected a packed state, which is text, but got {quote(packed)}.")
    # Files and shells add a line end.
    frame = _FRAME.fullmatch(packed.strip())
    if not frame and not packed.lstrip().startswith(PREFIX):
        raise ParseError(
            f'This is no packed state, or was cut short or changed: one starts with "{PREFIX}".'
        )
    if not frame or frame["checksum"] != _checksum(frame["signed"]):
        raise ParseError(_CHANGED)
    if frame["game"] != game:
        raise ParseError(
            f"This packed state belongs to the game {quote(frame['game'])}, not to {game}; "
            "send it to its own game."
        )
    if int(frame["version"]) > VERSION:
        raise UnsupportedFormat("This state was packed by a later release, so upgrade Iudex.")
    try:
        state = compression.inflate(
            base64.urlsafe_b64decode(frame["data"] + "=="), compression.RAW, MAX_STATE_BYTES
        )
    except (ValueError, zlib.error):
        raise ParseError(_CHANGED) from None
    if len(state) > MAX_STATE_BYTES:
        raise ParseError(f"This unpacks to over {MAX_STATE_BYTES} bytes, which is too large.")
    return state


def _checksum(signed: str) -> str:
    return f"{zlib.crc32(signed.encode()):08x}"
