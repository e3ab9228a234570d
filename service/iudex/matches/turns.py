"""Steps, repeated requests and undos. These rules see only what every view shows."""

from collections.abc import Sequence

from iudex.core.model.actions import PendingDecision
from iudex.matches import clock, ending
from iudex.matches.errors import CannotUndo, MatchNotStarted, NotYourSeat, StaleStep
from iudex.matches.match import MAX_UNDOS_AND_RETURNS, Match, SeatRequest, UndoInfo

# So that a match stays small in a game that never reveals anything.
MAX_UNDO_DEPTH = 100


def note_request(match: Match, number: int, request: SeatRequest, named_seat: int) -> bool:
    """Notes a person's request, or gives False if it repeats the last one that was accepted."""
    seat = match.seats[number]
    if match.started is None:
        raise MatchNotStarted("act")
    if request == seat.last_accepted:
        return False
    if named_seat != number:
        raise NotYourSeat("other", named=named_seat, own=number)
    ending.require_person(match, number)
    if request.step != seat.step:
        raise StaleStep("step", step=str(seat.step), sent=str(request.step))
    seat.last_accepted = request
    return True


def play(
    match: Match, number: int, to_act: Sequence[PendingDecision], difference: bytes | None, now: int
) -> None:
    """Notes an action after which `to_act` are asked. Without a `difference`, it is final."""
    seat = match.seats[number]
    deadline = seat.deadline
    rivals_asked = tuple(rival for rival in clock.ask(match, to_act, now) if rival != number)
    if match.clock == "action":
        clock.wind(match, seat, now)
    seat.step += 1
    seat.silent_since = now
    if seat.is_bot:
        seat.bot_has_moved = True
        seat.bot_actions += 1
    if difference is None:
        match.undo_stack = []
    else:
        match.undo_stack.append(UndoInfo(number, deadline, rivals_asked, difference))
        del match.undo_stack[:-MAX_UNDO_DEPTH]


def undo_refusal(match: Match, number: int, now: int) -> str | None:
    seat = match.seats[number]
    if match.result:
        return "over"
    if not match.undo_stack or match.undo_stack[-1].seat != number or seat.is_bot:
        return "final"
    if clock.has_passed(match.undo_stack[-1].deadline, now):
        return "late"
    if seat.undos_and_returns >= MAX_UNDOS_AND_RETURNS:
        return "limit"
    return None


def take_back(match: Match, number: int, now: int) -> UndoInfo:
    """Takes the last action off the stack, if this seat may undo it."""
    if refusal := undo_refusal(match, number, now):
        raise CannotUndo(refusal, limit=MAX_UNDOS_AND_RETURNS)
    return match.undo_stack.pop()


def undo(match: Match, undone: UndoInfo, to_act: Sequence[PendingDecision], now: int) -> None:
    """Notes an undo, after which `to_act` are asked again."""
    seat = match.seats[undone.seat]
    clock.ask(match, to_act, now)
    seat.deadline, seat.silent_since = undone.deadline, now
    seat.step += 1
    seat.undos_and_returns += 1
    # An answer of theirs may be on its way, to a question that is no longer there.
    for rival in undone.rivals_asked:
        match.seats[rival].step += 1
