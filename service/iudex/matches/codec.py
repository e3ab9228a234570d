"""A match and its log as bytes: eight hex digits of a checksum, a space, and JSON.

The checksum is why a state that comes back need not be checked against the rules again.
"""

import base64
import hashlib
import hmac
import zlib
from collections.abc import Iterable
from functools import cache, reduce
from itertools import accumulate
from operator import or_
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct, structs

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import DocumentError, GameError
from iudex.core.model.actions import Action
from iudex.matches.match import FORMAT, Announcement, Entry, Match, Played
from iudex.referee import Game, State
from iudex.stores.errors import StoreUnavailable

DAMAGED = "This match is damaged in the store, and only a backup can bring it back."


class _Header(Struct, omit_defaults=True):
    format: int
    # A finished match is nothing but this: its JSON, compressed.
    compressed: bytes | None = None


Versioned = TypeVar("Versioned", Played, Announcement)

_MATCH = msgspec.json.Decoder(Match)
_ENTRY: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


def key_of(match_id: str) -> bytes:
    """Stores never see an id, so neither their files nor their own logs hold an invitation."""
    return hashlib.sha256(match_id.encode(errors="surrogatepass")).digest()[:16]


def hash_of(token: str, salt: bytes) -> str:
    """Differs from match to match, even where a client uses one token for all."""
    return hashlib.sha256(salt + token.encode(errors="surrogatepass")).hexdigest()


def rematch_id(match_id: str, match: Match) -> str:
    """Worked out, so that all players come to the same one and no store has to hold it."""
    digest = hmac.digest(match.secret_seed.encode(), match_id.encode(), "sha256")
    return base64.b64encode(digest, b"__").decode()[:22]


def as_json(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def encode_match(key: bytes, match: Match) -> bytes:
    if match.result is None:
        return _signed(key, match)
    text = msgspec.json.encode(structs.replace(match, announcements=_to_gaps(match.announcements)))
    return _signed(key, _Header(FORMAT, zlib.compress(text, 9)))


def decode_match(key: bytes, stored: bytes) -> Match:
    """One of format 1 lacks what `upgrade` adds."""
    text = checked_json(key, stored)
    try:
        match = _MATCH.decode(text)
    except msgspec.ValidationError:
        header = msgspec.json.decode(text, type=_Header)
        _check_format(header.format)
        if header.compressed is None:
            raise
        match = _MATCH.decode(zlib.decompress(header.compressed))
        match.announcements = _from_gaps(match.announcements)
    _check_format(match.format)
    return match


def _check_format(found: int) -> None:
    if found > FORMAT:
        raise StoreUnavailable(
            f"This match has format {found}, from a later release; this one reads format {FORMAT}."
        )


def encode_entry(key: bytes, entry: Entry) -> bytes:
    return _signed(key, entry)


def decode_entry(key: bytes, stored: bytes) -> Entry:
    return _ENTRY.decode(checked_json(key, stored))


def encode_archive(actions: list[Played]) -> bytes:
    return zlib.compress(msgspec.json.encode(_to_gaps(actions)), 9)


def decode_archive(archive: bytes) -> list[Played]:
    if not archive:
        return []
    return _from_gaps(msgspec.json.decode(zlib.decompress(archive), type=list[Played]))


def _to_gaps(items: list[Versioned]) -> list[Versioned]:
    """With each version as its distance from the one before, they compress far better."""
    pairs = zip([0, *(item.version for item in items)], items, strict=False)
    return [structs.replace(item, version=item.version - before) for before, item in pairs]


def _from_gaps(items: list[Versioned]) -> list[Versioned]:
    pairs = zip(accumulate(item.version for item in items), items, strict=True)
    return [structs.replace(item, version=version) for version, item in pairs]


def difference(before: Raw, after: Raw) -> bytes:
    """With the next state as its dictionary, a state compresses to about a hundred bytes."""
    compressor = zlib.compressobj(zdict=after)
    return compressor.compress(before) + compressor.flush()


def restored(difference: bytes, after: Raw) -> Raw:
    return Raw(zlib.decompressobj(zdict=after).decompress(difference))


def decode_state(game: Game, stored: Raw) -> State:
    try:
        return msgspec.json.decode(stored, type=game.rules.shapes.state)
    except msgspec.ValidationError:
        pass  # It is of another format, which the game's migrations may know.
    try:
        return game.load(bytes(stored))
    except DocumentError as error:
        raise unreadable(game) from error


def unreadable(game: Game) -> GameError:
    """In place of the game's own error, which might quote a secret."""
    return GameError(
        f"The installed release of {game.id} cannot read or replay this match, which another "
        "release stored. The match is kept as it is."
    )


@cache
def action_decoder(rules: AnyRules) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(union_of(rules.actions.values()))


def union_of(kinds: Iterable[type]) -> Any:
    return reduce(or_, kinds)


def _signed(key: bytes, document: Struct) -> bytes:
    text = msgspec.json.encode(document)
    return _checksum(key, text) + text


def checked_json(key: bytes, stored: bytes) -> bytes:
    text = stored[9:]
    if stored[:9] != _checksum(key, text):
        raise StoreUnavailable(DAMAGED)
    return text


def _checksum(key: bytes, text: bytes) -> bytes:
    return b"%08x " % zlib.crc32(text, zlib.crc32(key))
