"""Parsing JSON text as clients send it."""

import json
import re
from typing import Any

import msgspec

from iudex.core.errors import MalformedJson

_OFFSET = re.compile(r" \(byte (\d+)\)")


def as_utf8(text: bytes) -> bytes:
    """The same text in UTF-8 without a byte order mark. PowerShell writes UTF-16."""
    encoding = json.detect_encoding(text)
    try:
        decoded = text.decode(encoding)
    except UnicodeDecodeError as error:
        raise MalformedJson(
            f"The body is not valid {error.encoding.upper()} at byte {error.start}; "
            "send JSON in UTF-8 or UTF-16."
        ) from None
    return text if encoding == "utf-8" else decoded.encode()


def parse(text: bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise MalformedJson("The JSON is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MalformedJson(_explain(text, str(error))) from None


def _explain(text: bytes, message: str) -> str:
    if not text.strip():
        return "The body is empty; send a JSON object."
    found = _OFFSET.search(message)
    cause = _OFFSET.sub("", message).removeprefix("JSON is malformed: ").partition(" - at `")[0]
    if not found and "truncated" not in message:
        return f"The JSON cannot be read: {cause.lower()}."
    offset = int(found[1]) if found else len(text)
    line = text.count(b"\n", 0, offset) + 1
    column = len(text[text.rfind(b"\n", 0, offset) + 1 : offset].decode(errors="ignore")) + 1
    return f"The JSON breaks at line {line}, column {column} (byte {offset}): {cause.lower()}."
