"""What is kept of a match: its latest version, and a log of its actions and undos.

These shapes are a stored format (docs/formats.md). Times are milliseconds on the match's clock.
"""

from typing import Final, Literal

from msgspec import Raw, Struct

from iudex.core.model.events import GameEnded
from iudex.core.model.shapes import SeatNumber
from iudex.matches.events import SeatEvent
from iudex.matches.limits import Stage

FORMAT: Final = 2
DAY = 24 * 60 * 60
# Of one seat, together. Nothing else could make a log, or the rivals' wait, endless.
MAX_UNDOS_AND_RETURNS = 300

# "open", "person" or a bot's level, which may have been uninstalled since.
Player = str
# What `move_seconds` is the time for.
Clock = Literal["action", "turn"]


class SeatRequest(Struct, frozen=True, array_like=True):
    """An `act`, with its action as JSON, or an `undo`, without one."""

    step: int
    action: str | None


class Seat(Struct, omit_defaults=True):
    player: Player
    name: str | None = None
    # An open seat has one only in a rematch, where it is reserved.
    token_hash: str | None = None
    step: int = 0
    last_accepted: SeatRequest | None = None
    # The decision that it is asked, and when its time for that ends. A bot's clock runs too, so
    # that leaving and returning wins nothing.
    asked: str | None = None
    deadline: int | None = None
    silent_since: int = 0
    # Since its person last held it.
    bot_has_moved: bool = False
    bot_actions: int = 0
    undos_and_returns: int = 0
    resigned: bool = False
    abandon: bool = False

    @property
    def is_person(self) -> bool:
        return self.player == "person"

    @property
    def is_bot(self) -> bool:
        return self.player not in ("open", "person")


class MatchResult(Struct, frozen=True):
    """How a match ended. There may be no winner."""

    ended_by: Literal["rules", "resignation", "agreement"]
    winners: tuple[SeatNumber, ...]


class UndoInfo(Struct, frozen=True, array_like=True):
    """What it takes to undo an action that a person chose, and that revealed nothing."""

    seat: int
    deadline: int | None
    rivals_asked: tuple[int, ...]
    # The state before it, as its difference from the state after it.
    difference: bytes


class Played(Struct, frozen=True, array_like=True, tag="played"):
    version: int
    action: Raw
    by_bot: bool


class Undone(Struct, frozen=True, array_like=True, tag="undone"):
    """Takes back the last action that still stood."""

    version: int


Entry = Played | Undone


class VersionEvents(Struct, frozen=True, array_like=True):
    """The events of one version's action, with all their secrets."""

    version: int
    events: Raw


class Announcement(Struct, frozen=True, array_like=True):
    """An event of the match's own, which no replay gives and no undo takes back."""

    version: int
    event: SeatEvent | GameEnded


class Match(Struct, kw_only=True):
    """Each request reads a copy of its own, which the rules change in place."""

    format: int = FORMAT
    game: str
    version: int = 1
    options: Raw
    deal_seed: str
    # For the bots, the lots and the rematch's id. Unlike the deal's, it never comes out.
    secret_seed: str
    title: str | None = None
    move_seconds: int | None = None
    clock: Clock = "action"
    random_seats: bool = False
    seats: list[Seat]
    # In a rematch: the key of the first match, for which the tokens were hashed.
    token_salt: bytes | None = None
    has_rematch: bool = False
    # The version that filled the last seat.
    started: int | None = None
    result: MatchResult | None = None
    # From when a seat's time is up until the bots have made the moves that are due.
    overdue: bool = False
    # On the store's clock. It and `time` are 0 until the store has said when that was.
    created_at: int = 0
    # When it last changed, and how far its clock is ahead of the store's.
    time: int = 0
    ahead: int = 0

    state: Raw
    # For the latest actions, as far back as they can be undone.
    undo_stack: list[UndoInfo] = []
    announcements: list[Announcement] = []
    # The events of all actions after the version `recent_after`. Earlier ones take a replay.
    recent: list[VersionEvents] = []
    recent_after: int = 0
    # The log is the actions that are compressed in `archive`, then `log_length` entries in the
    # store. Of the undos among the former, only the version of the last is known.
    archive: bytes = b""
    last_archived_undo: int = 0
    log_length: int = 0

    @property
    def has_person(self) -> bool:
        return any(seat.is_person for seat in self.seats)

    @property
    def next_version(self) -> int:
        """The version that the change under way will have."""
        return self.version + 1

    @property
    def changed_at(self) -> int:
        """On the store's clock."""
        return self.time - self.ahead

    def seat_of(self, token_hash: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def announce(self, event: SeatEvent | GameEnded) -> None:
        self.announcements.append(Announcement(self.next_version, event))


def standing(log: list[Entry]) -> list[Played]:
    """The actions that have not been taken back."""
    actions: list[Played] = []
    for entry in log:
        if isinstance(entry, Played):
            actions.append(entry)
        else:
            actions.pop()
    return actions


def stage_of(match: Match) -> Stage:
    if match.started is None:
        return "open"
    if match.result:
        return "finished"
    return "clocked" if match.move_seconds and match.has_person else "started"
