"""The three ways in which a match ends: by the rules, by resignation and by agreement."""

from collections.abc import Sequence

from msgspec.structs import replace

from iudex.bots.levels import Level
from iudex.core.model.events import GameEnded
from iudex.core.model.parts import Score
from iudex.matches.errors import MatchNotStarted, NotYourSeat
from iudex.matches.events import SeatResigned
from iudex.matches.match import Match, MatchResult


def end_by_rules(match: Match, scores: Sequence[Score]) -> None:
    winners = (score.seat for score in ranked(match, scores) if score.rank == 1)
    _end(match, MatchResult("rules", tuple(winners)))


def ranked(match: Match, scores: Sequence[Score]) -> list[Score]:
    """The game's scores, in which those who have resigned rank behind all others."""
    resigned = {number for number, seat in enumerate(match.seats) if seat.resigned}
    if match.result and match.result.ended_by == "resignation" and match.result.winners:
        places = {seat: (seat in resigned, 1) for seat in range(len(match.seats))}
    else:
        # A game's neutral seats have scores too, and may have ranks.
        places = {s.seat: (s.seat in resigned, s.rank) for s in scores if s.rank is not None}
    ranks = {seat: 1 + sum(p < place for p in places.values()) for seat, place in places.items()}
    return [replace(s, rank=ranks.get(s.seat)) if resigned else s for s in scores]


def resign(match: Match, number: int, stand_in: Level) -> bool:
    seat = match.seats[number]
    if match.started is None:
        raise MatchNotStarted("resign")
    if seat.resigned or match.result:
        return False
    seat.resigned, seat.abandon = True, False
    match.announce(SeatResigned(number))
    others = [n for n, other in enumerate(match.seats) if not other.resigned]
    if len(others) == 1:
        _end(match, MatchResult("resignation", tuple(others)))
    elif not any(match.seats[other].is_person for other in others):
        _end(match, MatchResult("resignation", ()))
    elif seat.is_person:
        seat.player = stand_in
        end_if_agreed(match)
    return True


def abandon(match: Match, number: int, agree: bool) -> bool:
    seat = match.seats[number]
    if match.started is None:
        raise MatchNotStarted("resign")
    if match.result or seat.abandon == agree:
        return False
    require_person(match, number)
    seat.abandon = agree
    end_if_agreed(match)
    return True


def end_if_agreed(match: Match) -> None:
    """Also once the last who had not agreed has lost the seat to a bot."""
    if match.has_person and all(seat.abandon for seat in match.seats if seat.is_person):
        _end(match, MatchResult("agreement", ()))


def require_person(match: Match, number: int) -> None:
    seat = match.seats[number]
    if seat.is_bot:
        raise NotYourSeat("resigned" if seat.resigned else "bot")


def _end(match: Match, result: MatchResult) -> None:
    match.result = result
    match.announce(GameEnded(result.winners))
    match.undo_stack = []
    for seat in match.seats:
        seat.asked = seat.deadline = None
