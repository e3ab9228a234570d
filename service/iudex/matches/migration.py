"""What a store of 1.1.0 did not write down about a match, worked out from the match itself."""

import msgspec

from iudex.matches.limits import Stage

_CHECKSUM_LENGTH = 9


class _Seat(msgspec.Struct):
    player: str
    asked: str | None = None
    deadline: int | None = None


class _Match(msgspec.Struct):
    seats: list[_Seat]
    started: int | None
    time: int
    ahead: int


def stage_and_time(match: bytes, now: int) -> tuple[Stage, int]:
    """Its stage, and when it last changed."""
    try:
        old = msgspec.json.decode(match[_CHECKSUM_LENGTH:], type=_Match)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return "started", now  # It is damaged, and kept for the operator to see.
    changed_at = old.time - old.ahead
    if old.started is None:
        return "open", changed_at
    if not any(seat.asked for seat in old.seats):
        return "finished", changed_at
    clocked = any(seat.player == "person" and seat.deadline for seat in old.seats)
    return "clocked" if clocked else "started", changed_at
