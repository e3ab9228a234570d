"""What a client can do with a match."""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from iudex.bots.levels import Level
from iudex.core.errors import IudexError
from iudex.core.model.actions import Action
from iudex.core.model.chance import fresh_seed
from iudex.matches import clock, seating, stored, turns
from iudex.matches.bot_driver import TAKE_OVER_SECONDS, BotDriver, Queue
from iudex.matches.counts import Counts
from iudex.matches.errors import CannotUndo, TokenRequired, UnknownToken
from iudex.matches.keeper import Keeper
from iudex.matches.kept import Kept, as_json
from iudex.matches.match import Match, Player, Request
from iudex.matches.reply import MatchRecord, record_of
from iudex.matches.store import MatchStore
from iudex.matches.waiting import Subscriptions
from iudex.referee import Game, Json

MAX_WAIT_SECONDS = 25


class Holding(NamedTuple):
    """How the server holds a request."""

    # For so many at once.
    places: int
    # Waits for an event, for at most so many seconds. False if the request is to be let go.
    hold: Callable[[threading.Event, float], bool]


class Caller(NamedTuple):
    game: Game
    match_id: str
    token: str | None

    @property
    def key(self) -> bytes:
        return stored.key_of(self.match_id)


class Seen(NamedTuple):
    """A match, with all its secrets, and the seat for which the reply is to be made."""

    kept: Kept
    seat: int | None


def fresh_secret() -> str:
    """128 random bits as 22 characters. None begins with a dash, which would be a shell's flag."""
    while (secret := secrets.token_urlsafe(16)).startswith("-"):
        pass
    return secret


class Host:
    def __init__(self, store: MatchStore, queue: Queue, counts: Counts) -> None:
        self._watch = Subscriptions(store, counts.count_waiting)
        self._keeper = Keeper(store, self._watch, counts)
        self._bots = BotDriver(self._keeper, queue)

    def create(
        self,
        caller: Caller,
        address: str,
        players: Sequence[Player],
        options: Json | None,
        move_seconds: int | None,
        random_seats: bool,
    ) -> Seen:
        # Dealt at once, so that impossible options are refused before anybody is invited.
        setup, state, _ = caller.game.start(len(players), None, options)
        secret_seed = fresh_seed()
        match = Match(
            game=caller.game.id,
            options=as_json(setup.options),
            deal_seed=setup.seed,
            secret_seed=secret_seed,
            move_seconds=move_seconds,
            random_seats=random_seats,
            seats=seating.lay_out(players, random_seats, secret_seed),
            state=as_json(state),
            recent=[],
        )
        kept = self._keeper.create(caller.game, caller.key, match, stored.key_of(address))
        return Seen(kept, None)

    def join(self, caller: Caller, name: str | None, wish: int | None) -> Seen:
        assert caller.token is not None
        token_hash = stored.hash_of(caller.token, caller.key)

        def owed(kept: Kept) -> int | None:
            seat = kept.match.seat_of(token_hash)
            late = seat is not None and seating.is_owed_a_move(kept.match, seat, kept.now)
            return seat if late else None

        def take_seat(kept: Kept) -> bool:
            if (seat := kept.match.seat_of(token_hash)) is not None:
                return seating.come_back(kept.match, seat, kept.now)
            seating.sit_down(kept.match, token_hash, name, wish)
            seating.start_if_full(kept.match, kept.game.status(kept.state).to_act, kept.now)
            return True

        # A seat that came back with no time left would be lost again at once.
        if owed(self._change(caller, lambda kept: False)) is not None:
            with suppress(IudexError):
                self._bots.move(caller.game, caller.key, owed)
        kept = self._change(caller, take_seat)
        return Seen(kept, kept.match.seat_of(token_hash))

    def look(self, caller: Caller) -> Seen:
        kept = self._change(caller, lambda kept: False)
        return Seen(kept, None if caller.token is None else _seat(caller, kept))

    def wait(self, caller: Caller, after: int, seconds: float, holding: Holding) -> Seen:
        """Looks once the version is past `after`, or the time is up."""
        until = time.monotonic() + seconds
        with self._watch.subscription({caller.key: after}) as bell:
            while True:
                bell.clear()
                seen = self.look(caller)
                left = until - time.monotonic()
                if seen.kept.match.version > after or left <= 0:
                    return seen
                pause = min(left, _seconds_until_due(seen.kept))
                del seen  # Thousands may wait at once.
                with self._watch.waiting(holding.places):
                    if not holding.hold(bell, pause):
                        until = 0

    def act(self, caller: Caller, step: int, action: Action) -> Seen:
        request = Request(step, msgspec.json.encode(action).decode())

        def play(kept: Kept, seat: int) -> bool:
            if is_new := turns.admit(kept.match, seat, request, action.seat):
                kept.play(seat, action)
            return is_new

        return self._as_player(caller, play)

    def undo(self, caller: Caller, step: int) -> Seen:
        def take_back(kept: Kept, seat: int) -> bool:
            if is_new := turns.admit(kept.match, seat, Request(step, None), seat):
                if refusal := turns.undo_refusal(kept.match, seat, kept.now):
                    raise CannotUndo(refusal)
                kept.undo()
            return is_new

        return self._as_player(caller, take_back)

    def leave(self, caller: Caller, level: Level) -> Seen:
        seen = self._as_player(caller, lambda kept, seat: seating.leave(kept.match, seat, level))
        return Seen(seen.kept, None) if seen.kept.match.started is None else seen

    def record(self, caller: Caller) -> MatchRecord:
        return record_of(self._as_player(caller, lambda kept, seat: False).kept)

    def _as_player(self, caller: Caller, decide: Callable[[Kept, int], bool]) -> Seen:
        seat = None

        def for_seat(kept: Kept) -> bool:
            nonlocal seat
            seat = _seat(caller, kept)
            return decide(kept, seat)

        kept = self._change(caller, for_seat)
        return Seen(kept, seat)

    def _change(self, caller: Caller, decide: Callable[[Kept], bool]) -> Kept:
        kept, changed = self._keeper.change(caller.game, caller.key, decide)
        self._bots.notice(kept, changed)
        return kept


def _seat(caller: Caller, kept: Kept) -> int:
    if caller.token is None:
        raise TokenRequired('Send the token that join gave, as "Authorization: Bearer TOKEN".')
    seat = kept.match.seat_of(stored.hash_of(caller.token, kept.key))
    if seat is None:
        raise UnknownToken("This token has no seat in this match; join it, or watch without one.")
    return seat


def _seconds_until_due(kept: Kept) -> float:
    """When to look again though nobody has made a change, as one may be due by then."""
    pauses: list[float] = [MAX_WAIT_SECONDS]
    if clock.due_bot(kept.match) is not None:
        pauses.append(TAKE_OVER_SECONDS)
    if (deadline := clock.next_deadline(kept.match)) is not None:
        pauses.append((deadline - kept.now + 1) / clock.SECOND)
    return min(pauses)
