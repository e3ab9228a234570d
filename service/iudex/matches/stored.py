"""A match and its log as bytes: eight hex digits of a checksum, a space, and JSON.

The checksum is why a state that comes back need not be checked against the rules again.
"""

import hashlib
import zlib
from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.matches.match import FORMAT, Entry, Match
from iudex.stores.errors import StoreUnavailable

_MATCH = msgspec.json.Decoder(Match)
_ENTRY: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)
_DAMAGED = "This match is damaged in the store, and only a backup can bring it back."


class _Header(msgspec.Struct):
    format: int


def key_of(match_id: str) -> bytes:
    """Stores never see an id, so neither their files nor their own logs hold an invitation."""
    return hashlib.sha256(match_id.encode(errors="surrogatepass")).digest()[:16]


def hash_of(token: str, key: bytes) -> str:
    """Differs from match to match, even where a client uses one token for all."""
    return hashlib.sha256(key + token.encode(errors="surrogatepass")).hexdigest()


def write(key: bytes, document: Match | Entry) -> bytes:
    text = msgspec.json.encode(document)
    return _checksum(key, text) + text


def read_match(key: bytes, stored: bytes) -> Match:
    text = _intact(key, stored)
    try:
        match = _MATCH.decode(text)
    except msgspec.ValidationError:
        _check_format(msgspec.json.decode(text, type=_Header).format)
        raise
    _check_format(match.format)
    return match


def read_log(key: bytes, stored: list[bytes], length: int) -> list[Entry]:
    """The first `length` entries. Any others have been added since the match was read."""
    if len(stored) < length:
        raise StoreUnavailable(_DAMAGED)
    return [_ENTRY.decode(_intact(key, entry)) for entry in stored[:length]]


def read_action(rules: AnyRules, action: msgspec.Raw) -> Action:
    return _actions(rules).decode(action)


@cache
def _actions(rules: AnyRules) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(union_of(rules.actions.values()))


def union_of(kinds: Iterable[type]) -> Any:
    return reduce(or_, kinds)


def _check_format(found: int) -> None:
    if found > FORMAT:
        raise StoreUnavailable(
            f"This match has format {found}, from a later release; this one reads format {FORMAT}."
        )


def _intact(key: bytes, stored: bytes) -> bytes:
    text = stored[9:]
    if stored[:9] != _checksum(key, text):
        raise StoreUnavailable(_DAMAGED)
    return text


def _checksum(key: bytes, text: bytes) -> bytes:
    return b"%08x " % zlib.crc32(text, zlib.crc32(key))
