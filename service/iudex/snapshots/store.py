"""What the service needs from a place to cache states."""

from typing import Protocol

# The key that `check` writes. No snapshot id looks like it.
PROBE = ":probe"


class Store(Protocol):
    """A cache of states by id. Each method raises `StoreUnavailable` rather than wait or guess."""

    @property
    def kind(self) -> str:
        """`redis` or `sqlite`."""

    @property
    def location(self) -> str:
        """Where it is, for an operator to read, without any password."""

    def put(self, snapshot: str, state: bytes) -> None: ...

    def get(self, snapshot: str) -> bytes | None:
        """The state, whose lifetime starts again, or None if it is certainly not there."""

    def check(self) -> None:
        """Returns only if the store can be written and read."""


def as_key(text: str) -> bytes:
    """Any text can be looked up, even one with a lone surrogate."""
    return text.encode(errors="surrogatepass")
