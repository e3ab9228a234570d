"""Playing a series of games between bots, on several cores."""

import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context

import msgspec

from iudex.bots.autoplay import MAX_ACTIONS, autoplay
from iudex.bots.custom import CustomBot
from iudex.core.engine import play
from iudex.core.errors import BotFailed, GameError, IudexError
from iudex.core.model.actions import Action
from iudex.core.model.shapes import Record
from iudex.cpus import usable_cores
from iudex.games import GAMES


@dataclass(frozen=True)
class Result:
    """One game. The lists are in the order of the series's bots, whatever their seats were."""

    # A win that seats share is split among them.
    wins: list[float]
    points: list[int]
    # A body for `replay`.
    record: bytes


@dataclass(frozen=True)
class Series:
    game: str
    # Each is a level, or the path `module:function` of a bot of one's own.
    bots: tuple[str, ...]
    seed: str
    options: Record

    def seed_of(self, number: int) -> str:
        return f"{self.seed}-{number}"

    def play(self, number: int) -> Result:
        """Plays the game of this number, from 1. With each game every bot moves on one seat."""
        rules, players, seed = GAMES[self.game], len(self.bots), self.seed_of(number)
        seats = [(index + number - 1) % players for index in range(players)]
        setup, state, _ = play.start(rules, players, seed, self.options)
        bots = [CustomBot.from_path(bot) if ":" in bot else bot for bot in self.bots]
        actions: list[Action] = []
        while to_act := rules.to_act(state):
            seat = to_act[0].seat
            bot = bots[seats.index(seat)]
            try:
                state, played, _ = autoplay(rules, state, {seat}, bot, seed, MAX_ACTIONS)
            except (BotFailed, GameError) as error:
                place = f"Seat {seat} was to act, in the game with the seed {seed}."
                # Only the text reaches the other process.
                raise type(error)(f"{_with_traceback(error)} {place}") from None
            actions += played
        winners, scores = play.status(rules, state).winners, rules.scores(state)
        return Result(
            wins=[(seat in winners) / len(winners) for seat in seats],
            points=[scores[seat].points for seat in seats],
            record=msgspec.json.encode(msgspec.to_builtins(setup) | {"actions": actions}),
        )


@contextmanager
def playing(series: Series, games: int, workers: int | None) -> Iterator[Iterator[Result]]:
    """The results in order, as they come. Leaving the block ends the games that are under way."""
    processes = min(games, workers or usable_cores())
    # A fork would hang a bot whose library has started threads, as PyTorch does.
    context = get_context("spawn")
    # Ctrl-C reaches every process, and only this one should act on it.
    with context.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(series.play, range(1, games + 1))


def _with_traceback(error: IudexError) -> str:
    """The error as text, after the traceback of the bot's or the game's code, if that raised."""
    cause = error.__cause__
    if cause is None or cause.__traceback__ is None:
        return str(error)
    frames = traceback.format_exception(type(cause), cause, cause.__traceback__.tb_next)
    return f"{''.join(frames)}{error}"
