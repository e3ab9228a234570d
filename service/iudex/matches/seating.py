"""Who holds which seat. Each rule changes the match in place, and says whether it did."""

from collections.abc import Sequence

from iudex.bots.levels import Level
from iudex.core.errors import InvalidRequest
from iudex.core.model.actions import PendingDecision
from iudex.core.model.chance import Stream
from iudex.matches import clock
from iudex.matches.errors import SeatTaken
from iudex.matches.match import MAX_UNDOS_AND_RETURNS, Match, Player, Seat

STAND_IN: Level = "greedy"


def lay_out(players: Sequence[Player], by_lot: bool, secret_seed: str) -> list[Seat]:
    """The seats of a new match, with those for persons open."""
    if by_lot:
        players = Stream(secret_seed, "match/bots").shuffled(players)
    return [Seat("open" if player == "person" else player) for player in players]


def sit_down(match: Match, token_hash: str, name: str | None, wish: int | None) -> None:
    match.seats[_open_seat(match, wish)] = Seat("person", name, token_hash)


def start_if_full(match: Match, to_act: Sequence[PendingDecision], now: int) -> None:
    if all(seat.player != "open" for seat in match.seats):
        match.started = match.recent_after = match.next_version
        clock.ask(match, to_act, now)


def _open_seat(match: Match, wish: int | None) -> int:
    numbers: Sequence[int] = range(len(match.seats))
    if match.random_seats:
        if wish is not None:
            raise InvalidRequest.at("/seat", "This match draws its seats by lot; leave seat out.")
        # One lot for the whole match, so that leaving and joining again does not draw anew.
        numbers = Stream(match.secret_seed, "match/persons").shuffled(numbers)
    elif wish is not None and wish not in numbers:
        raise InvalidRequest.at("/seat", f"This match has seats 0 to {numbers[-1]}, not {wish}.")
    free = [number for number in numbers if match.seats[number].player == "open"]
    if not free:
        raise SeatTaken("No seat is open. Anyone may watch, and a player returns with its token.")
    if wish is not None and wish not in free:
        raise SeatTaken(f"Seat {wish} is taken; leave seat out to take one that is open.")
    return free[0] if wish is None else wish


def come_back(match: Match, number: int, now: int) -> bool:
    """Takes a seat back from the bot that has it."""
    seat = match.seats[number]
    if not seat.is_bot or match.finished:
        return False
    if seat.undos_and_returns >= MAX_UNDOS_AND_RETURNS:
        raise SeatTaken(
            f"A bot keeps your seat, which has had its {MAX_UNDOS_AND_RETURNS} undos and returns."
        )
    if _gets_new_time(match, seat):
        clock.wind(match, seat, now)
    seat.player, seat.bot_has_moved = "person", False
    seat.undos_and_returns += 1
    return True


def is_owed_a_move(match: Match, number: int, now: int) -> bool:
    """Whether a seat would come back with no time left, unless its bot moves first."""
    seat = match.seats[number]
    return seat.is_bot and clock.has_passed(seat.deadline, now) and not _gets_new_time(match, seat)


def _gets_new_time(match: Match, seat: Seat) -> bool:
    return seat.bot_has_moved or not match.has_person


def leave(match: Match, number: int, level: Level) -> bool:
    seat = match.seats[number]
    if seat.is_bot or match.finished:
        return False
    if match.started is None:
        match.seats[number] = Seat("open")
    else:
        seat.player = level
    return True


def lapse(match: Match, now: int) -> bool:
    """Gives each seat whose time is up to a bot."""
    late = [s for s in match.seats if s.player == "person" and clock.has_passed(s.deadline, now)]
    for seat in late:
        seat.player = STAND_IN
    return bool(late)
