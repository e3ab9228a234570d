"""Playing a series of games between bots, on several cores."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import Pool

import msgspec

from iudex.bots.autoplay import MAX_ACTIONS, autoplay
from iudex.bots.levels import Level
from iudex.core.engine import play
from iudex.core.model.actions import Action
from iudex.core.model.shapes import Record
from iudex.cpus import usable_cores
from iudex.games import GAMES


@dataclass(frozen=True)
class Result:
    """One game. The lists are in the order of the match's bots, whatever their seats were."""

    # A win that seats share is split among them.
    wins: list[float]
    points: list[int]
    # A body for `replay`.
    record: bytes


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[Level, ...]
    seed: str
    options: Record

    def seed_of(self, number: int) -> str:
        return f"{self.seed}-{number}"

    def play(self, number: int) -> Result:
        """Plays the game of this number, from 1. With each game every bot moves on one seat."""
        rules, players, seed = GAMES[self.game], len(self.bots), self.seed_of(number)
        seats = [(index + number - 1) % players for index in range(players)]
        setup, state, _ = play.start(rules, players, seed, self.options)
        actions: list[Action] = []
        while to_act := rules.to_act(state):
            seat = to_act[0].seat
            level = self.bots[seats.index(seat)]
            state, played, _ = autoplay(rules, state, {seat}, level, seed, MAX_ACTIONS)
            actions += played
        winners, scores = play.status(rules, state).winners, rules.scores(state)
        return Result(
            wins=[(seat in winners) / len(winners) for seat in seats],
            points=[scores[seat].points for seat in seats],
            record=msgspec.json.encode(msgspec.to_builtins(setup) | {"actions": actions}),
        )


@contextmanager
def playing(match: Match, games: int, workers: int | None) -> Iterator[Iterator[Result]]:
    """The results in order, as they come. Leaving the block ends the games that are under way."""
    processes = min(games, workers or usable_cores())
    # Ctrl-C reaches every process, and only this one should act on it.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(match.play, range(1, games + 1))
