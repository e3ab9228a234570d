"""What a client can do with a match. Each change loads, authenticates, decides and appends."""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec

from iudex.bot_queue import BotQueue
from iudex.bots.levels import Level, default_level
from iudex.core.errors import IudexError
from iudex.core.model.actions import Action
from iudex.core.model.chance import fresh_seed
from iudex.matches import clock, codec, ending, names, seating, turns
from iudex.matches.bot_driver import TAKE_OVER_SECONDS, BotDriver
from iudex.matches.errors import MatchNotOver
from iudex.matches.loaded import LoadedMatch, retry_on_conflict
from iudex.matches.match import Clock, Match, Player, Seat, SeatRequest
from iudex.matches.repository import Counts, MatchRepository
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
        return codec.key_of(self.match_id)


class Settings(NamedTuple):
    """What a match's creator chooses, beside the seats."""

    options: Json | None = None
    title: str | None = None
    move_seconds: int | None = None
    clock: Clock = "action"
    random_seats: bool = False


class Seen(NamedTuple):
    """A match, with all its secrets, and the seat for which the reply is to be made."""

    match_id: str
    loaded: LoadedMatch
    seat: int | None


def fresh_secret() -> str:
    """128 random bits as 22 characters. None begins with a dash, which would be a shell's flag."""
    while (secret := secrets.token_urlsafe(16)).startswith("-"):
        pass
    return secret


class MatchService:
    def __init__(self, store: MatchStore, queue: BotQueue, counts: Counts) -> None:
        self._subscriptions = Subscriptions(store, counts.count_waiting)
        self._repository = MatchRepository(store, self._subscriptions, counts)
        self._bots = BotDriver(self._repository, queue)

    def create(
        self, game: Game, players: Sequence[Player], settings: Settings, address: str
    ) -> Seen:
        caller, secret_seed = Caller(game, fresh_secret(), None), fresh_seed()
        seats = seating.lay_out(players, settings.random_seats, secret_seed)
        self._repository.create(caller.key, _deal(game, seats, settings, secret_seed), address)
        return self.look(caller)

    def load(self, caller: Caller) -> LoadedMatch:
        """The match once its clocks are settled, and the bots have made any overdue moves."""
        loaded = self._repository.load(caller.game, caller.key)
        if self._bots.catch_up([loaded]):
            return self._repository.load(caller.game, caller.key)
        return loaded

    def _append(self, loaded: LoadedMatch) -> None:
        self._repository.append(loaded)
        self._bots.notice(loaded, changed_here=True)

    @retry_on_conflict
    def act(self, caller: Caller, step: int, action: Action) -> Seen:
        loaded = self.load(caller)
        seat = loaded.authenticate(caller.token)
        request = SeatRequest(step, msgspec.json.encode(action).decode())
        if turns.note_request(loaded.match, seat, request, action.seat):
            loaded.play(action)
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    @retry_on_conflict
    def undo(self, caller: Caller, step: int) -> Seen:
        loaded = self.load(caller)
        seat = loaded.authenticate(caller.token)
        if turns.note_request(loaded.match, seat, SeatRequest(step, None), seat):
            loaded.undo(seat)
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    @retry_on_conflict
    def join(self, caller: Caller, name: str | None, wish: int | None) -> Seen:
        assert caller.token is not None
        # Not by `load`, which would let the bot play on for a player who is back.
        loaded = self._repository.load(caller.game, caller.key)
        seat = loaded.seat_of(caller.token)
        while seat is not None and seating.is_owed_a_move(loaded.match, seat, loaded.now):
            self._bots.move(loaded, seat)
            loaded = self._repository.load(caller.game, caller.key)

        match = loaded.match
        if seat is None:
            seating.sit_down(match, loaded.hash_of(caller.token), name, wish)
        elif not (seating.take_reserved(match, seat) or seating.come_back(match, seat, loaded.now)):
            return self.look(caller)
        loaded.start_if_full()
        self._append(loaded)
        if match.overdue:
            return self.look(caller)
        return Seen(caller.match_id, loaded, loaded.seat_of(caller.token))

    @retry_on_conflict
    def start(self, caller: Caller, level: Level) -> Seen:
        loaded = self.load(caller)
        seat = loaded.authenticate(caller.token)
        if seating.fill_with_bots(loaded.match, seat, level):
            loaded.start_if_full()
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    @retry_on_conflict
    def leave(self, caller: Caller, level: Level) -> Seen:
        loaded = self.load(caller)
        if seating.leave(loaded.match, loaded.authenticate(caller.token), level):
            self._append(loaded)
        return Seen(caller.match_id, loaded, loaded.seat_of(caller.token))

    @retry_on_conflict
    def replace(self, caller: Caller, rival: int) -> Seen:
        loaded = self.load(caller)
        seat = loaded.authenticate(caller.token)
        if seating.replace(loaded.match, seat, rival, loaded.now, default_level(caller.game.rules)):
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    @retry_on_conflict
    def resign(self, caller: Caller) -> Seen:
        loaded = self.load(caller)
        seat = loaded.authenticate(caller.token)
        if ending.resign(loaded.match, seat, default_level(caller.game.rules)):
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    @retry_on_conflict
    def abandon(self, caller: Caller, agree: bool) -> Seen:
        loaded = self.load(caller)
        seat = loaded.authenticate(caller.token)
        if ending.abandon(loaded.match, seat, agree):
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    @retry_on_conflict
    def rematch(self, caller: Caller, address: str) -> Seen:
        """Three changes, each of which a repeat of the request finds done or does."""
        ended = self.load(caller)
        ended.authenticate(caller.token)
        if ended.match.result is None:
            raise MatchNotOver("rematch")
        caller = caller._replace(match_id=codec.rematch_id(caller.match_id, ended.match))
        self._repository.create(caller.key, _deal_again(ended), address)
        if not ended.match.has_rematch:
            ended.match.has_rematch = True
            self._append(ended)

        loaded = self.load(caller)
        # There is none if a rival has since started the rematch with a bot in its place.
        seat = loaded.seat_of(caller.token)
        if seat is not None and seating.take_reserved(loaded.match, seat):
            loaded.start_if_full()
            self._append(loaded)
        return Seen(caller.match_id, loaded, seat)

    def look(self, caller: Caller) -> Seen:
        return _seen_by(caller, self.load(caller))

    def poll(
        self,
        callers: Sequence[Caller],
        afters: Sequence[int | None],
        seconds: float,
        holding: Holding,
    ) -> list[Seen | IudexError]:
        """Looks at the matches once one is past its `after` or has none, or the time is up."""
        if not seconds or None in afters:
            return self._look_at_all(callers)
        until = time.monotonic() + seconds
        versions = [after or 0 for after in afters]
        known: dict[bytes, int] = {}
        for caller, version in zip(callers, versions, strict=True):
            known[caller.key] = min(version, known.get(caller.key, version))

        with self._subscriptions.subscription(known) as changed:
            while True:
                changed.clear()
                results = self._look_at_all(callers)
                pause = min(until - time.monotonic(), _seconds_until_news(results, versions))
                if pause <= 0:
                    return results
                del results  # Thousands may wait at once.
                with self._subscriptions.waiting(holding.places):
                    if not holding.hold(changed, pause):
                        until = 0

    def _look_at_all(self, callers: Sequence[Caller]) -> list[Seen | IudexError]:
        wanted = [(caller.game, caller.key) for caller in callers]
        matches = self._repository.load_all(wanted)
        if self._bots.catch_up(each for each in matches if isinstance(each, LoadedMatch)):
            matches = self._repository.load_all(wanted)
        results: list[Seen | IudexError] = []
        for caller, each in zip(callers, matches, strict=True):
            try:
                results.append(_seen_by(caller, each) if isinstance(each, LoadedMatch) else each)
            except IudexError as error:
                results.append(error)
        return results


@retry_on_conflict
def reseat(store: MatchStore, match_id: str, seat: int) -> str:
    """Ends a seat's token, and gives a new one. It leaves clocks and bots to the service."""
    key, token = codec.key_of(match_id), fresh_secret()
    loaded = LoadedMatch.of(store, None, key, *store.read([key]))
    seating.replace_token(loaded.match, seat, loaded.hash_of(token))
    loaded.append()
    return token


def _deal(game: Game, seats: list[Seat], settings: Settings, secret_seed: str) -> Match:
    """Dealt at once, so that impossible options are refused before anybody is invited."""
    setup, state, _ = game.start(len(seats), None, settings.options)
    return Match(
        game=game.id,
        options=codec.as_json(setup.options),
        deal_seed=setup.seed,
        secret_seed=secret_seed,
        title=names.visible(settings.title),
        move_seconds=settings.move_seconds,
        clock=settings.clock,
        random_seats=settings.random_seats,
        seats=seats,
        state=codec.as_json(state),
    )


def _deal_again(ended: LoadedMatch) -> Match:
    old = ended.match
    options = msgspec.json.decode(old.options)
    settings = Settings(options, old.title, old.move_seconds, old.clock, old.random_seats)
    match = _deal(ended.game, seating.moved_on(old.seats), settings, fresh_seed())
    match.token_salt = old.token_salt or ended.key
    return match


def _seen_by(caller: Caller, loaded: LoadedMatch) -> Seen:
    seat = None if caller.token is None else loaded.authenticate(caller.token)
    return Seen(caller.match_id, loaded, seat)


def _seconds_until_news(results: Sequence[Seen | IudexError], afters: Sequence[int]) -> float:
    """0 if there is some, or can be none. Otherwise when a change falls due that nobody makes."""
    pauses: list[float] = []
    for seen, after in zip(results, afters, strict=True):
        if isinstance(seen, Seen):
            match = seen.loaded.match
            pauses.append(0 if match.version > after else MAX_WAIT_SECONDS)
            if clock.due_bot(match) is not None:
                pauses.append(TAKE_OVER_SECONDS)
            if (deadline := clock.next_deadline(match)) is not None:
                pauses.append((deadline - seen.loaded.now + 1) / clock.SECOND)
    return min(pauses, default=0)
