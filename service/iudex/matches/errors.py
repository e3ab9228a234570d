"""What a match refuses. No message names an id, a token or a player."""

from iudex.core.errors import IudexError, TranslatedError, UnknownGame
from iudex.parsing.diagnostics import quote


class MatchRefusal(TranslatedError):
    """Its `reason` is an attribute of its code's message, in matches.ftl."""

    def __init__(self, reason: str, **facts: int | str) -> None:
        super().__init__(f"refusal-{self.code}.{reason}", **facts)


class TokenRequired(MatchRefusal):
    code = "token_required"


class UnknownToken(MatchRefusal):
    code = "unknown_token"


class NotYourSeat(MatchRefusal):
    code = "not_your_seat"


class UnknownMatch(MatchRefusal):
    code = "unknown_match"


class SeatTaken(MatchRefusal):
    code = "seat_taken"


class MatchNotStarted(MatchRefusal):
    code = "match_not_started"


class MatchNotOver(MatchRefusal):
    code = "match_not_over"


class StaleStep(MatchRefusal):
    code = "stale_step"


class CannotUndo(MatchRefusal):
    code = "cannot_undo"


class CannotReplace(MatchRefusal):
    code = "cannot_replace"


class MatchesOff(IudexError):
    code = "matches_off"


class TooManyMatches(IudexError):
    code = "too_many_matches"


class RateLimited(IudexError):
    code = "rate_limited"

    def __init__(self, detail: str, retry_seconds: int) -> None:
        super().__init__(detail)
        self.retry_seconds = retry_seconds


def not_installed(game_id: str) -> UnknownGame:
    return UnknownGame(
        f"The game {quote(game_id)} is not installed here; /v1/games lists those that are. "
        "Any match of it is kept, and goes on once the game is installed."
    )
