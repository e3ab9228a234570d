"""Steps, repeated requests and undos. These rules see only what every view shows."""

from collections.abc import Sequence

from msgspec import Raw

from iudex.core.model.actions import PendingDecision
from iudex.matches import clock
from iudex.matches.errors import MatchNotStarted, NotYourSeat, StaleStep
from iudex.matches.match import MAX_UNDOS_AND_RETURNS, Match, Played, Request, Undone, WayBack


def admit(match: Match, number: int, request: Request, named_seat: int) -> bool:
    """Notes a person's request, or gives False if it repeats the last one that was accepted."""
    seat = match.seats[number]
    if match.started is None:
        raise MatchNotStarted("The game starts when no seat is open; wait for the others to join.")
    if request == seat.last_accepted:
        return False
    if named_seat != number:
        raise NotYourSeat(f"The action names seat {named_seat}, but your token is seat {number}'s.")
    if seat.is_bot:
        raise NotYourSeat("A bot has your seat; join with your token to take it back.")
    if request.step != seat.step:
        raise StaleStep(
            f"Your seat is at step {seat.step}, not {request.step}; "
            "fetch the match, and decide again from what it shows."
        )
    seat.last_accepted = request
    return True


def play(
    match: Match,
    number: int,
    action: Raw,
    revealed: bool,
    to_act: Sequence[PendingDecision],
    now: int,
) -> Played:
    """Notes an action that the referee has accepted, after which `to_act` are asked."""
    seat = match.seats[number]
    deadline = seat.deadline
    rivals_asked = tuple(rival for rival in clock.ask(match, to_act, now) if rival != number)
    clock.wind(match, seat, now)
    seat.step += 1
    if seat.is_bot:
        seat.bot_has_moved = True
    else:
        match.person_has_acted = True
    match.way_back = None if seat.is_bot or revealed else WayBack(number, deadline, rivals_asked)
    return Played(match.next_version, action, match.way_back)


def undo_refusal(match: Match, number: int, now: int) -> str | None:
    seat, way_back = match.seats[number], match.way_back
    if match.finished:
        return "The game is over."
    if way_back is None or way_back.seat != number or seat.is_bot:
        return "Only the last action can be taken back, if you chose it and it revealed nothing."
    if clock.has_passed(way_back.deadline, now):
        return "The time that you had for that action is up."
    if seat.undos_and_returns >= MAX_UNDOS_AND_RETURNS:
        return f"Your seat has had its {MAX_UNDOS_AND_RETURNS} undos and returns."
    return None


def undo(
    match: Match, remaining: Sequence[Played], to_act: Sequence[PendingDecision], now: int
) -> Undone:
    """Takes back the last action, so that `remaining` stand and `to_act` are asked again."""
    assert match.way_back is not None
    seat = match.seats[match.way_back.seat]
    clock.ask(match, to_act, now)
    seat.deadline = match.way_back.deadline
    seat.step += 1
    seat.undos_and_returns += 1
    # An answer of theirs may be on its way, to a question that is no longer there.
    for rival in match.way_back.rivals_asked:
        match.seats[rival].step += 1
    match.way_back = remaining[-1].way_back if remaining else None
    return Undone(match.next_version)
