"""How long a store keeps a match, and when it refuses a new one."""

import logging
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from iudex.matches.errors import RateLimited, TooManyMatches

# A seat is open; it has started; it has started and a clock is running; it is over.
Stage = Literal["open", "started", "clocked", "finished"]
STAGES: tuple[Stage, ...] = get_args(Stage)

DAY = 24 * 60 * 60 * 1000
# Of the hash of an address: enough to tell creators apart, and too little to name one.
CREATOR_BYTES = 3

_OPEN_DAYS = 30
_NEARLY_FULL = 0.8
_MAX_SHARE = 0.5
# However small the store is.
_MIN_SHARE_MATCHES = 10
# The most that a match takes. Its creator is charged that at once, since it may grow so far.
_FINISHED_BYTES, _UNFINISHED_BYTES = 10_000, 170_000

_log = logging.getLogger(__name__)


class Usage(NamedTuple):
    matches: int
    bytes: int
    # The part of the nearest limit that is used.
    fill: float

    @property
    def full(self) -> bool:
        return self.fill >= 1

    @property
    def nearly_full(self) -> bool:
        return self.fill >= _NEARLY_FULL

    def warnings(self) -> list[str]:
        return [f"The store of matches is {self.fill:.0%} full."] if self.nearly_full else []


@dataclass(frozen=True)
class Limits:
    """Past these, new matches are refused. Those under way go on."""

    matches: int = 1_000_000
    # Of SQLite. Redis has its own `maxmemory`.
    bytes: int = 4096 * 2**20
    # By one address. With None, addresses are not told apart.
    creations_a_minute: int | None = 60
    # How long a started match lasts after its last change. None is for ever.
    days: int | None = None

    @property
    def lifetimes(self) -> dict[Stage, int]:
        """Of the stages that expire. No store writes them down, so the current setting decides."""
        lifetimes: dict[Stage, int] = {"open": _OPEN_DAYS * DAY}
        if self.days is not None:
            lifetimes["started"] = lifetimes["finished"] = self.days * DAY
        return lifetimes

    def expires_at(self, stage: Stage, changed_at: int) -> int | None:
        lifetime = self.lifetimes.get(stage)
        return None if lifetime is None else changed_at + lifetime

    def usage(self, matches: int, used: int, room: float) -> Usage:
        """`room` is the most bytes that the store may take."""
        return Usage(matches, used, max(matches / self.matches, used / room if room > 0 else 1))

    def refusal(
        self, usage: Usage, room: float, finished: int, unfinished: int
    ) -> TooManyMatches | None:
        """Why there is no room for an address that has so many matches in the store."""
        for warning in usage.warnings():
            _log.warning(warning)
        if usage.full:
            return too_many()
        if self.creations_a_minute is None or finished + unfinished < _MIN_SHARE_MATCHES:
            return None
        charged = finished * _FINISHED_BYTES + unfinished * _UNFINISHED_BYTES
        share = self.usage(finished + unfinished, charged, room).fill / _MAX_SHARE
        if share >= _NEARLY_FULL:
            _log.warning("One address has used %d%% of its share of the store.", share * 100)
        if share >= 1:
            return TooManyMatches(
                "The matches created from this address take its share of the store; "
                "those under way go on."
            )
        return None

    def too_fast(self, retry_seconds: int) -> RateLimited:
        return RateLimited(
            f"One address may create {self.creations_a_minute} matches a minute; "
            f"try again in {retry_seconds} s.",
            retry_seconds,
        )


def too_many() -> TooManyMatches:
    return TooManyMatches("The store has no room for a new match; those under way go on.")
