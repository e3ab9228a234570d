"""Who holds which seat. Each rule changes the match in place, and says whether it did."""

from collections.abc import Sequence

from iudex.bots.levels import Level
from iudex.core.errors import InvalidRequest
from iudex.core.model.chance import Stream
from iudex.matches import clock, ending, names
from iudex.matches.errors import CannotReplace, MatchNotStarted, SeatTaken
from iudex.matches.events import SeatLeft, SeatReplaced, SeatReturned, SeatTimedOut, TokenReplaced
from iudex.matches.match import DAY, MAX_UNDOS_AND_RETURNS, Match, Player, Seat

SILENT_DAYS = 7


def lay_out(players: Sequence[Player], by_lot: bool, secret_seed: str) -> list[Seat]:
    """The seats of a new match, with those for persons open."""
    if by_lot:
        players = Stream(secret_seed, "match/bots").shuffled(players)
    return [Seat("open" if player == "person" else player) for player in players]


def moved_on(seats: Sequence[Seat]) -> list[Seat]:
    """The seats of a rematch, with those of persons reserved for their tokens."""
    return [
        Seat("open", seat.name, seat.token_hash) if seat.token_hash else Seat(seat.player)
        for seat in (seats[-1], *seats[:-1])
    ]


def sit_down(match: Match, token_hash: str, name: str | None, wish: int | None) -> None:
    number = _open_seat(match, wish)
    name = names.distinct(name, (seat.name for seat in match.seats))
    match.seats[number] = Seat("person", name, token_hash)


def _open_seat(match: Match, wish: int | None) -> int:
    if match.token_salt:
        raise SeatTaken("reserved")
    numbers: Sequence[int] = range(len(match.seats))
    if match.random_seats:
        if wish is not None:
            raise InvalidRequest.at("/seat", "This match draws its seats by lot; leave seat out.")
        # One lot for the whole match, so that leaving and joining again does not draw anew.
        numbers = Stream(match.secret_seed, "match/persons").shuffled(numbers)
    elif wish is not None:
        _check_exists(match, wish)
    free = [number for number in numbers if match.seats[number].player == "open"]
    if not free:
        raise SeatTaken("all")
    if wish is not None and wish not in free:
        raise SeatTaken("one", seat=wish)
    return free[0] if wish is None else wish


def _check_exists(match: Match, number: int) -> None:
    if number not in range(len(match.seats)):
        detail = f"This match has seats 0 to {len(match.seats) - 1}, not {number}."
        raise InvalidRequest.at("/seat", detail)


def take_reserved(match: Match, number: int) -> bool:
    seat = match.seats[number]
    if seat.player != "open":
        return False
    seat.player = "person"
    return True


def fill_with_bots(match: Match, number: int, level: Level) -> bool:
    if match.started is not None:
        return False
    take_reserved(match, number)
    match.seats = [Seat(level) if seat.player == "open" else seat for seat in match.seats]
    return True


def come_back(match: Match, number: int, now: int) -> bool:
    """Takes a seat back from the bot that has it."""
    seat = match.seats[number]
    if not seat.is_bot or match.result:
        return False
    if seat.resigned:
        raise SeatTaken("resigned")
    if seat.undos_and_returns >= MAX_UNDOS_AND_RETURNS:
        raise SeatTaken("limit", limit=MAX_UNDOS_AND_RETURNS)
    if _gets_new_time(match, seat):
        clock.wind(match, seat, now)
    seat.player, seat.bot_has_moved, seat.silent_since = "person", False, now
    seat.undos_and_returns += 1
    match.announce(SeatReturned(number))
    return True


def is_owed_a_move(match: Match, number: int, now: int) -> bool:
    """Whether a seat's time is up, and its bot has yet to make the move that was missed."""
    seat = match.seats[number]
    return seat.is_bot and clock.has_passed(seat.deadline, now) and not _gets_new_time(match, seat)


def _gets_new_time(match: Match, seat: Seat) -> bool:
    return (seat.bot_has_moved and match.clock == "action") or not match.has_person


def leave(match: Match, number: int, level: Level) -> bool:
    seat = match.seats[number]
    if not seat.is_person or match.result:
        return False
    if match.started is not None:
        _give_to_bots(match, [SeatLeft(number)], level)
    elif match.token_salt:
        seat.player = "open"
    else:
        match.seats[number] = Seat("open")
    return True


def lapse(match: Match, now: int, stand_in: Level) -> bool:
    """Gives each seat whose time is up to a bot."""
    late = [
        SeatTimedOut(number)
        for number, seat in enumerate(match.seats)
        if seat.is_person and clock.has_passed(seat.deadline, now)
    ]
    if late:
        _give_to_bots(match, late, stand_in)
        match.overdue = True
    return bool(late)


def replace(match: Match, number: int, rival: int, now: int, stand_in: Level) -> bool:
    _check_exists(match, rival)
    if match.started is None:
        raise MatchNotStarted("replace")
    if match.result or (match.seats[rival].is_bot and match.seats[rival].token_hash):
        return False
    ending.require_person(match, number)
    if refusal := replace_refusal(match, number, rival, now):
        raise CannotReplace(refusal, seat=rival, days=SILENT_DAYS)
    _give_to_bots(match, [SeatReplaced(rival)], stand_in)
    return True


def replace_refusal(match: Match, number: int, rival: int, now: int) -> str | None:
    """Why the person in seat `number` cannot replace a rival."""
    seat = match.seats[rival]
    if rival == number:
        return "own"
    if not seat.is_person:
        return "bot"
    if match.move_seconds:
        return "clock"
    if not seat.asked:
        return "not_asked"
    if now - seat.silent_since < SILENT_DAYS * DAY * clock.SECOND:
        return "too_soon"
    return None


def _give_to_bots(
    match: Match, departures: Sequence[SeatLeft | SeatTimedOut | SeatReplaced], level: Level
) -> None:
    for departure in departures:
        seat = match.seats[departure.seat]
        seat.player, seat.abandon = level, False
        match.announce(departure)
    ending.end_if_agreed(match)


def replace_token(match: Match, number: int, token_hash: str) -> None:
    _check_exists(match, number)
    seat = match.seats[number]
    if seat.token_hash is None:
        raise InvalidRequest.at("", f"No person has taken seat {number}, so it has no token.")
    seat.token_hash = token_hash
    match.announce(TokenReplaced(number))
