"""Snapshots: states in the store, under ids that stand in for them."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import IudexError
from iudex.parsing import states
from iudex.snapshots import seal
from iudex.snapshots.store import Store
from iudex.storage.errors import StoreUnavailable

_COULD_BE_AN_ID = re.compile(r"[A-Za-z0-9_-]{1,128}")


class UnknownSnapshot(IudexError):
    code = "unknown_snapshot"


@dataclass(frozen=True)
class Snapshots:
    store: Store
    ttl: int
    # Told "hit", "miss" or "error" for each lookup.
    count: Callable[[str], None]

    def save(self, state: Any) -> dict[str, Any]:
        # Random, not a hash: late in a game a seat could try every state that fits its view.
        snapshot = secrets.token_urlsafe(16)
        try:
            self.store.put(snapshot, seal.sealed(msgspec.json.encode(state)))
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
    try:
        if not seal.has_seal(stored):
            return states.read_state(rules, stored)
        # It was valid and clean when it was sealed. Another game's fails to decode.
        shape = rules.shapes.state
        return msgspec.json.decode(stored, type=shape) if seal.is_intact(stored) else None
    except (IudexError, msgspec.DecodeError):
        return None
