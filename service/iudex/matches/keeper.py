"""Reading a match, deciding, and storing the next version, again if another came first."""

from collections.abc import Callable

from iudex.matches import clock, seating, stored
from iudex.matches.counts import Counts
from iudex.matches.errors import UnknownMatch
from iudex.matches.kept import Kept
from iudex.matches.limits import Stage
from iudex.matches.match import Entry, Match
from iudex.matches.store import MatchStore, Version
from iudex.matches.waiting import Subscriptions
from iudex.referee import Game
from iudex.stores.errors import StoreUnavailable

# Each lost race is another's change, and a match has at most four seats.
_MAX_RACES = 50


class Keeper:
    def __init__(self, store: MatchStore, watch: Subscriptions, counts: Counts) -> None:
        self._store = store
        self._watch = watch
        self._count = counts.count_match_event

    def create(self, game: Game, key: bytes, match: Match, creator: bytes) -> Kept:
        self._store.create(_version(key, match, None), creator)
        self._count("created")
        return Kept(game, self._store, key, match, 0)

    def change(self, game: Game, key: bytes, decide: Callable[[Kept], bool]) -> tuple[Kept, bool]:
        """`decide` changes the match in place and says so, or refuses by raising.

        Gives the match as it then is, and whether this call stored anything.
        """
        for _ in range(_MAX_RACES):
            kept = self._read(game, key)
            # What time has done comes first, in a version of its own that no refusal takes back.
            lapsed = seating.lapse(kept.match, kept.now)
            overdue = lapsed or clock.is_stopped(kept.match, kept.store_time)
            if overdue and not self._append(kept):
                continue
            if lapsed:
                self._count("lapsed")
            changed = decide(kept)
            if not changed or self._append(kept):
                return kept, changed or overdue
        raise StoreUnavailable("This match changes too fast for the request to find its turn.")

    def _read(self, game: Game, key: bytes) -> Kept:
        [found] = self._store.read([key])
        if found is None:
            raise UnknownMatch("There is no match with this id; it is mistyped, or has expired.")
        match = stored.read_match(key, found.match)
        if match.game != game.id:
            raise UnknownMatch(f"This is a match of {match.game}; ask under that game's routes.")
        return Kept(game, self._store, key, match, found.time)

    def _append(self, kept: Kept) -> bool:
        match = kept.match
        match.version = match.next_version
        match.log_length += kept.entry is not None
        clock.stamp(match, kept.store_time)
        if not self._store.append(_version(kept.key, match, kept.entry)):
            self._count("raced")
            return False
        self._count("changed")
        if match.finished:
            self._count("finished")
        self._watch.notify({kept.key: match.version})
        return True


def _version(key: bytes, match: Match, entry: Entry | None) -> Version:
    logged = [] if entry is None else [stored.write(key, entry)]
    return Version(key, match.version, stored.write(key, match), _stage(match), logged)


def _stage(match: Match) -> Stage:
    if match.started is None:
        return "open"
    if match.finished:
        return "finished"
    return "started" if clock.next_deadline(match) is None else "clocked"
