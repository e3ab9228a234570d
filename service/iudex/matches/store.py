"""What matches need from a place that must not forget."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from iudex.matches.errors import RateLimited, TooManyMatches

MINUTE = 60
CREATIONS_A_MINUTE = 60


@dataclass(frozen=True)
class Limits:
    """Past these, new matches are refused. Those under way go on."""

    matches: int = 100_000
    # Of SQLite. Redis has its own `maxmemory`.
    bytes: int = 256 * 2**20
    # By one address. None leaves that to a proxy.
    creations_a_minute: int | None = CREATIONS_A_MINUTE


class Version(NamedTuple):
    """A match as it is to be stored."""

    key: bytes
    number: int
    match: bytes
    # What it adds to the log.
    entry: bytes | None
    # Seconds from now.
    lifetime: int


class Found(NamedTuple):
    match: bytes
    # The store's clock, in milliseconds.
    time: int


class News(NamedTuple):
    # From where to ask next.
    cursor: str
    # The latest version of each match that has changed, or None if any may have.
    versions: dict[bytes, int] | None


class Usage(NamedTuple):
    matches: int
    bytes: int
    full: bool


class MatchStore(Protocol):
    """Each method raises `StoreUnavailable` rather than wait or guess. A write that has returned
    is on disk, and one that has raised may be."""

    @property
    def kind(self) -> str:
        """`redis` or `sqlite`."""

    @property
    def location(self) -> str:
        """Where it is, for an operator to read, without any password."""

    def create(self, first: Version, creator: bytes) -> None:
        """Raises `RateLimited` or `TooManyMatches` past the limits."""

    def append(self, version: Version) -> bool:
        """Stores version n only if the store has n - 1. This alone settles every race."""

    def read(self, key: bytes) -> Found | None: ...

    def log(self, key: bytes) -> list[bytes]: ...

    def news(self, cursor: str | None) -> News:
        """What any process has appended since an earlier answer."""

    def remove(self, key: bytes) -> bool: ...

    def usage(self) -> Usage:
        """Returns only if the store can be read and written."""

    def warnings(self) -> list[str]:
        """How the store is set up to lose matches."""


def too_fast(limits: Limits, retry_seconds: int) -> RateLimited:
    return RateLimited(
        f"One address may create {limits.creations_a_minute} matches a minute; "
        f"try again in {retry_seconds} s.",
        retry_seconds,
    )


def too_many() -> TooManyMatches:
    return TooManyMatches("The store has no room for a new match; those under way go on.")
