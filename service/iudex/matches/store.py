"""What matches need from a place that must not forget.

To a store, a match is opaque bytes with a log, and changes by one conditional append. Times are
milliseconds on the store's clock.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from iudex.matches.limits import Limits, Stage, Usage


class Version(NamedTuple):
    """A match as it is to be stored."""

    key: bytes
    number: int
    match: bytes
    stage: Stage
    # They go to the end of the log, or with `replace_log` they are all of it.
    entries: Sequence[bytes] = ()
    replace_log: bool = False


class Found(NamedTuple):
    match: bytes
    number: int
    # When it was read.
    time: int
    changed_at: int
    expires_at: int | None


class StoredMatch(NamedTuple):
    """All that a store has of a match."""

    key: bytes
    number: int
    match: bytes
    stage: Stage
    changed_at: int
    log: Sequence[bytes]


class News(NamedTuple):
    # From where to ask next.
    cursor: str
    # The latest version of each match that has changed, or None if any may have.
    versions: dict[bytes, int] | None


class MatchStore(Protocol):
    """Each method raises `StoreUnavailable` rather than wait or guess. A write that has returned
    is on disk, and one that has raised may be."""

    # `redis` or `sqlite`.
    kind: str
    # For an operator to read, without any password.
    location: str
    limits: Limits
    # In place of the store's own.
    clock: Callable[[], int] | None

    def prepare(self) -> list[str]:
        """Migrates what an earlier release stored, and gives warnings. Safe before a fork."""

    def create(self, first: Version, creator: bytes) -> bool:
        """False if the key is taken. Raises `RateLimited` or `TooManyMatches` past the limits."""

    def append(self, version: Version) -> bool:
        """Stores version n only if the store has n - 1. This alone settles every race."""

    def read(self, keys: Sequence[bytes]) -> list[Found | None]:
        """In one trip. None for a match that is unknown, or has expired."""

    def log(self, key: bytes, start: int = 0, stop: int | None = None) -> list[bytes]:
        """A slice, counted from the beginning."""

    def news(self, cursor: str | None) -> News:
        """What any process has appended since an earlier answer. Waits a second or so for some."""

    def usage(self) -> Usage:
        """Returns only if the store can be read and written."""

    def remove(self, key: bytes) -> bool: ...

    def prune(self, age: int, dry_run: bool = False) -> int:
        """Removes the matches that are unchanged for so long, and counts them."""

    def dump(self) -> Iterator[StoredMatch]:
        """Every match that is there throughout, each as it was at one moment."""

    def restore(self, matches: Sequence[StoredMatch]) -> int:
        """Stores those that it lacks or has in an earlier version, and counts them."""
