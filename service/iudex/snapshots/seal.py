"""A checksum on a stored state, by which the service knows that it wrote those very bytes.

It is written as white space after the JSON, so that 1.0.0, which knows no seal, can share a store.
"""

import zlib
from itertools import product

_BLANKS = b" \t\r\n"
# Each byte of the checksum takes four blanks.
_SPELLINGS = [bytes(blanks) for blanks in product(_BLANKS, repeat=4)]
_LENGTH = 16


def sealed(state: bytes) -> bytes:
    return state + _seal(state)


def has_seal(stored: bytes) -> bool:
    return stored[-_LENGTH:].isspace()


def is_intact(stored: bytes) -> bool:
    return stored[-_LENGTH:] == _seal(stored[:-_LENGTH])


def _seal(state: bytes) -> bytes:
    return b"".join([_SPELLINGS[byte] for byte in zlib.crc32(state).to_bytes(4)])
