"""Parsing JSON text as clients send it."""

import json
import re
from typing import Any

import msgspec

from iudex.core.errors import MalformedJson
from iudex.parsing.compression import GZIP_START

_OFFSET = re.compile(r" \(byte (\d+)\)")

# Valid escapes are matched too, so that a search never starts in the middle of one.
_ESCAPE = re.compile(rb"\\ud[89ab]..\\ud[c-f]..|(?P<lone>\\ud[89a-f]..)|\\.", re.IGNORECASE)
# What people write in place of JSON, by what stands where it breaks.
_CAUSES = {
    "['\u2018\u201c\u201d]": "text and keys take straight double quotes",
    r"-?(NaN|Infinity)": "JSON has no such number",
    r"True|False|None": "JSON writes true, false and null",
    r"/[/*]|#": "JSON has no comments",
    r"```": "leave out the Markdown fence",
    r"\w+=": "send a JSON object, not a form",
    r"[\w./-]+\.json$": "send the file's content, as curl does with -d @file",
}


def as_utf8(text: bytes) -> bytes:
    """The same text in UTF-8 without a byte order mark. PowerShell writes UTF-16."""
    if text.startswith(b'{"') and text.isascii():
        return text
    encoding = json.detect_encoding(text)
    try:
        decoded = text.decode(encoding)
    except UnicodeDecodeError as error:
        if text.startswith(GZIP_START):
            raise MalformedJson(
                "The body is compressed; send it plain, or with Content-Encoding: gzip."
            ) from None
        raise MalformedJson(
            f"The body is not valid {error.encoding.upper()} at byte {error.start}; "
            "send JSON in UTF-8 or UTF-16."
        ) from None
    return text if encoding == "utf-8" else decoded.encode()


def parsed(document: object) -> object:
    """What the library is given: JSON as text or bytes, or parsed already."""
    return parse(encoded(document)) if isinstance(document, str | bytes) else document


def encoded(text: str | bytes) -> bytes:
    return as_utf8(text.encode(errors="surrogatepass") if isinstance(text, str) else text)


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
    if text.startswith(b"'"):
        return (
            "The body is in single quotes, which cmd.exe passes on; "
            "put the JSON in a file, and send that with -d @file."
        )
    found = _OFFSET.search(message)
    cause = _OFFSET.sub("", message).removeprefix("JSON is malformed: ").partition(" - at `")[0]
    if not found and "truncated" not in message:
        return f"The JSON cannot be read: {cause.lower()}."
    offset = int(found[1]) if found else len(text)
    lone = next((escape for escape in _ESCAPE.finditer(text) if escape["lone"]), None)
    if lone and lone.start() < offset:
        offset, cause = lone.start(), "a lone surrogate is no character"
    line = text.count(b"\n", 0, offset) + 1
    column = len(text[text.rfind(b"\n", 0, offset) + 1 : offset].decode(errors="ignore")) + 1
    # Looked at but never quoted: what follows a player's mistake may be the host's secret.
    there = text[offset : offset + 200].decode(errors="ignore")
    cause = next((said for sign, said in _CAUSES.items() if re.match(sign, there)), cause.lower())
    return f"The JSON breaks at line {line}, column {column} (byte {offset}): {cause}."
