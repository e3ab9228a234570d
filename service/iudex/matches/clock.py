"""A match's time, and what falls due by it.

All instances read the time from the store, so their own clocks may differ. What is due follows
from what is stored, so whichever process looks can do it, and no scheduler has to survive.
"""

from collections.abc import Iterable

from iudex.core.model.actions import PendingDecision
from iudex.matches.match import Match, Seat

SECOND = 1000


def read(match: Match, store_time: int) -> int:
    """The match's time, which never runs backwards."""
    return max(store_time + match.ahead, match.time)


def stamp(match: Match, store_time: int) -> None:
    """Notes a change. If the store's clock was set back, the match's runs on from where it was."""
    match.time = read(match, store_time)
    match.ahead = match.time - store_time


def is_stopped(match: Match, store_time: int) -> bool:
    """Whether a seat's time stands still until the next `stamp`, as the store's was set back."""
    return store_time + match.ahead < match.time - SECOND and next_deadline(match) is not None


def wind(match: Match, seat: Seat, now: int) -> None:
    """Gives a seat its full time, if it is asked."""
    seat.deadline = now + match.move_seconds * SECOND if match.move_seconds and seat.asked else None


def ask(match: Match, to_act: Iterable[PendingDecision], now: int) -> list[int]:
    """Notes who is asked what. Gives the seats whose question is new."""
    decisions = {pending.seat: pending.decision for pending in to_act}
    newly_asked = []
    for number, seat in enumerate(match.seats):
        before, seat.asked = seat.asked, decisions.get(number)
        if seat.asked == before:
            continue
        if match.clock == "action" or not (before and seat.asked):
            wind(match, seat, now)
        if seat.asked:
            seat.silent_since = now
            newly_asked.append(number)
    return newly_asked


def has_passed(deadline: int | None, now: int) -> bool:
    return deadline is not None and deadline <= now


def seconds_left(seat: Seat, now: int) -> int | None:
    """Rounded up, so that there is time left as long as it is not 0."""
    if seat.deadline is None or not seat.is_person:
        return None
    return -((now - seat.deadline) // SECOND)


def next_deadline(match: Match) -> int | None:
    deadlines = [s.deadline for s in match.seats if s.deadline is not None and s.is_person]
    return min(deadlines, default=None)


def renew(match: Match, back_at: int, now: int) -> None:
    """Gives new time to each person whose deadline passed before the service was back."""
    for seat in match.seats:
        if seat.is_person and has_passed(seat.deadline, back_at):
            wind(match, seat, now)


def due_bot(match: Match) -> int | None:
    """The seat for which a bot is to move. Bots do not play on among themselves."""
    for number, seat in enumerate(match.seats):
        if seat.asked and seat.is_bot:
            return number if match.has_person else None
    return None
