"""What a match refuses. No message names an id, a token or a player."""

from iudex.core.errors import IudexError


class TokenRequired(IudexError):
    code = "token_required"


class UnknownToken(IudexError):
    code = "unknown_token"


class NotYourSeat(IudexError):
    code = "not_your_seat"


class UnknownMatch(IudexError):
    code = "unknown_match"


class MatchesOff(IudexError):
    code = "matches_off"


class SeatTaken(IudexError):
    code = "seat_taken"


class MatchNotStarted(IudexError):
    code = "match_not_started"


class MatchNotOver(IudexError):
    code = "match_not_over"


class StaleStep(IudexError):
    code = "stale_step"


class CannotUndo(IudexError):
    code = "cannot_undo"


class TooManyMatches(IudexError):
    code = "too_many_matches"


class RateLimited(IudexError):
    code = "rate_limited"

    def __init__(self, detail: str, retry_seconds: int) -> None:
        super().__init__(detail)
        self.retry_seconds = retry_seconds
