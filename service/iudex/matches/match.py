"""What is kept of a match: its latest version, and a log of its actions and undos.

These shapes are a stored format (docs/formats.md). Times are milliseconds on the match's clock.
"""

from typing import Annotated, Final

from msgspec import Meta, Raw, Struct

from iudex.bots.levels import LEVELS

FORMAT: Final = 1
DAY = 24 * 60 * 60
# Of one seat, together. Nothing else could make a log, or the rivals' wait, endless.
MAX_UNDOS_AND_RETURNS = 300

# A level is any text, so that a match still opens once its bot is uninstalled.
Player = Annotated[str, Meta(extra_json_schema={"enum": sorted(["open", "person", *LEVELS])})]


class Request(Struct, frozen=True, array_like=True):
    """An `act`, with its action as JSON, or an `undo`, without one."""

    step: int
    action: str | None


class Seat(Struct, omit_defaults=True):
    player: Player
    name: str | None = None
    token_hash: str | None = None
    step: int = 0
    last_accepted: Request | None = None
    # The decision that it is asked, and when its time for that ends. A bot's clock runs too, so
    # that leaving and returning wins nothing.
    asked: str | None = None
    deadline: int | None = None
    bot_has_moved: bool = False
    undos_and_returns: int = 0

    @property
    def is_bot(self) -> bool:
        return self.player not in ("open", "person")


class WayBack(Struct, frozen=True, array_like=True):
    """What it takes to undo an action that a person chose, and that revealed nothing."""

    seat: int
    deadline: int | None
    rivals_asked: tuple[int, ...]


class Played(Struct, frozen=True, array_like=True, tag="played"):
    version: int
    action: Raw
    way_back: WayBack | None


class Undone(Struct, frozen=True, array_like=True, tag="undone"):
    """Takes back the last action that still stood."""

    version: int


Entry = Played | Undone


class Told(Struct, frozen=True, array_like=True):
    """The events of one version, with all their secrets."""

    version: int
    events: Raw


class Match(Struct, kw_only=True):
    """Each request reads a copy of its own, which the rules change in place."""

    format: int = FORMAT
    game: str
    version: int = 1
    options: Raw
    deal_seed: str
    # For the bots and the lots. Unlike the deal's, it never comes out.
    secret_seed: str
    move_seconds: int | None
    random_seats: bool
    seats: list[Seat]
    # The version that filled the last seat.
    started: int | None = None
    person_has_acted: bool = False
    # Of the last action that stands.
    way_back: WayBack | None = None
    log_length: int = 0
    # When it last changed, and how far its clock is ahead of the store's.
    time: int = 0
    ahead: int = 0
    state: Raw
    # All that was told after the version `recent_after`. Earlier events take a replay.
    recent: list[Told]
    recent_after: int = 0

    @property
    def finished(self) -> bool:
        return self.started is not None and not any(seat.asked for seat in self.seats)

    @property
    def has_person(self) -> bool:
        return any(seat.player == "person" for seat in self.seats)

    @property
    def next_version(self) -> int:
        """The version that the change under way will have."""
        return self.version + 1

    def seat_of(self, token_hash: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)


def standing(log: list[Entry]) -> list[Played]:
    """The actions that have not been taken back."""
    actions: list[Played] = []
    for entry in log:
        if isinstance(entry, Played):
            actions.append(entry)
        else:
            actions.pop()
    return actions


def was_taken_back(log: list[Entry], after: int) -> bool:
    """Whether an action that stood at the version `after` has been undone since."""
    then = standing([entry for entry in log if entry.version <= after])
    return standing(log)[: len(then)] != then
