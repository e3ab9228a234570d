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
    """Notes who is asked what. Gives the seats whose question is new, and whose time begins."""
    decisions = {question.seat: question.decision for question in to_act}
    newly_asked = []
    for number, seat in enumerate(match.seats):
        if seat.asked != (decision := decisions.get(number)):
            seat.asked = decision
            wind(match, seat, now)
            if decision:
                newly_asked.append(number)
    return newly_asked


def has_passed(deadline: int | None, now: int) -> bool:
    return deadline is not None and deadline <= now


def seconds_left(seat: Seat, now: int) -> int | None:
    """Rounded up, so that there is time left as long as it is not 0."""
    if seat.player != "person" or seat.deadline is None:
        return None
    return max(0, -((now - seat.deadline) // SECOND))


def next_deadline(match: Match) -> int | None:
    deadlines = (seat.deadline for seat in match.seats if seat.player == "person")
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def due_bot(match: Match) -> int | None:
    """The seat for which a bot is to move. Bots do not play on among themselves."""
    if not match.has_person:
        return None
    return next((n for n, seat in enumerate(match.seats) if seat.asked and seat.is_bot), None)
