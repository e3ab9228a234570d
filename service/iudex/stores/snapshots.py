"""Snapshots: states in a cache, under ids that stand in for them."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import msgspec

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import IudexError
from iudex.parsing import states
from iudex.stores.errors import StoreUnavailable

# The key that `check` writes. No snapshot id looks like it.
PROBE = ":probe"
_COULD_BE_AN_ID = re.compile(r"[A-Za-z0-9_-]{1,128}")


class UnknownSnapshot(IudexError):
    code = "unknown_snapshot"


class SnapshotStore(Protocol):
    """A cache of states by id. Each method raises `StoreUnavailable` rather than wait or guess."""

    # `redis` or `sqlite`.
    kind: str
    # For an operator to read, without any password.
    location: str
    # Seconds that a snapshot lasts after its last use.
    ttl: int

    def put(self, snapshot: str, state: bytes) -> None: ...

    def get(self, snapshot: str) -> bytes | None:
        """The state, whose lifetime starts again, or None if it is certainly not there."""

    def check(self) -> None:
        """Returns only if the store can be written and read."""


@dataclass(frozen=True)
class Snapshots:
    store: SnapshotStore
    ttl: int
    # Told "hit", "miss" or "error" for each lookup.
    count: Callable[[str], None]

    def save(self, state: Any) -> dict[str, Any]:
        # Random, not a hash: late in a game a seat could try every state that fits its view.
        snapshot = secrets.token_urlsafe(16)
        try:
            self.store.put(snapshot, msgspec.json.encode(state))
        except StoreUnavailable as error:
            raise _with_advice(error) from None
        return {"snapshot": snapshot, "expires_in": self.ttl}

    def load(self, rules: AnyRules, snapshot: str) -> Any:
        try:
            stored = self.store.get(snapshot) if _COULD_BE_AN_ID.fullmatch(snapshot) else None
        except StoreUnavailable as error:
            self.count("error")
            raise _with_advice(error) from None
        state = _valid_state(rules, stored) if stored else None
        self.count("miss" if state is None else "hit")
        if state is None:
            raise UnknownSnapshot(
                f"No such snapshot of {rules.id} is cached, or not any more; "
                "send the state, or replay the record."
            )
        return state


def _with_advice(error: StoreUnavailable) -> StoreUnavailable:
    return StoreUnavailable(f"{str(error).removesuffix('.')}; try again, or use the state itself.")


def _valid_state(rules: AnyRules, stored: bytes) -> Any:
    """It is checked like a posted one, since it may be damaged, or another game's."""
    try:
        return states.read_state(rules, stored)
    except (IudexError, msgspec.DecodeError):
        return None
