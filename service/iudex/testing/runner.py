"""Running all the checks on many playthroughs of one game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from itertools import count
from typing import Any, TypeVar

from tqdm import tqdm

from iudex.core.definition.rules import AnyRules, Rules
from iudex.core.errors import GameError, IudexError
from iudex.games import GAMES
from iudex.parsing import forms, setups
from iudex.parsing.diagnostics import checked
from iudex.referee import Game, get_game
from iudex.testing import determinism, leaks, lost_cards, rule_checks
from iudex.testing.copies import CopyFinder
from iudex.testing.playthrough import Moment, Playthrough, check_unchanged
from iudex.testing.sample_checks import check_samples
from iudex.testing.twins import twins_of

DEFAULT_SEED = "check"
DEFAULT_ACTIONS = 1000
# Just playing is cheap, and a rare dead end takes many games, so this many times more are played.
PLAYING_FACTOR = 5

Item = TypeVar("Item")
Check = Callable[[Playthrough, Moment], None]


@dataclass(frozen=True)
class Report:
    """How much was played. `notes` are about what may be a rule, or else a mistake."""

    games: int
    actions: int
    notes: list[str]


def check_game(
    game: str | AnyRules,
    *,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    seed: str = DEFAULT_SEED,
    actions: int = DEFAULT_ACTIONS,
) -> Report:
    """Plays a game at random, and raises `CheckFailed` for the first mistake in it.

    `game` is an installed game's id, or what `define` gave. Each number of players gets whole
    games, at least one, until about `actions` actions in all have had every check.
    """
    __tracebackhide__ = True  # pytest then shows the message, and none of our frames.
    referee = Game(game) if isinstance(game, Rules) else get_game(game)
    counts = list(referee.rules.player_counts) if players is None else [players]
    share = checked("/actions", forms.whole_number, actions, 1, forms.MAX_WHOLE) / len(counts)
    for number in counts:
        _read_setup(referee, number, seed, options)

    examined: list[Playthrough] = []
    games = moments = 0
    for number in counts:
        playthroughs = _playthroughs(referee, number, seed, options or {}, share)
        for played, so_far in _progress(playthroughs, f"playing with {number}"):
            _run_on(rule_checks.check_json, played)
            games, moments = games + 1, moments + len(played.moments)
            examined += [played] if so_far < share else []
    return Report(games, moments - games, _examine(examined))


def _read_setup(game: Game, players: int, seed: str, options: Mapping[str, Any] | None) -> None:
    """The caller's mistakes are raised as they are. The game's own will show in play."""
    setups.read_setup(game.rules, {"players": players, "seed": f"{seed}-0-0", "options": options})
    try:
        game.new(players, seed, options)
    except Exception as error:
        if options and isinstance(error, IudexError) and not isinstance(error, GameError):
            raise


def _playthroughs(
    game: Game, players: int, seed: str, options: Mapping[str, Any], share: float
) -> Iterator[tuple[Playthrough, int]]:
    """Each one with the number of moments in those before it."""
    so_far = 0
    for number in count(1):
        if so_far >= PLAYING_FACTOR * share:
            return
        played = Playthrough(game, players, f"{seed}-{players}-{number}", options)
        played.play()
        yield played, so_far
        so_far += len(played.moments)


def _examine(playthroughs: Sequence[Playthrough]) -> list[str]:
    """One mistake often fails several checks, so those that name a cause come first."""
    _run(determinism.check_repeatable, playthroughs)
    if _is_installed(playthroughs[0].rules):
        determinism.check_other_process(playthroughs)
    _run(rule_checks.check_listing, playthroughs)
    notes = _check_twins(playthroughs)
    _run(check_samples, playthroughs)
    _run(rule_checks.check_scores, playthroughs)
    _run(rule_checks.check_hints, playthroughs)
    _run(rule_checks.check_words, playthroughs)
    return notes + lost_cards.notes(playthroughs)


def _run(check: Check, playthroughs: Sequence[Playthrough]) -> None:
    for played in _progress(playthroughs, check.__name__.replace("check_", "checking ")):
        _run_on(check, played)


def _run_on(check: Check, played: Playthrough) -> None:
    for moment in played.moments:
        with played.at(moment.number):
            check(played, moment)
            check_unchanged(moment)


def _progress(games: Iterable[Item], doing: str) -> Iterable[Item]:
    """It shows only on a terminal."""
    return tqdm(games, doing, unit=" games", leave=False, disable=None)


def _check_twins(playthroughs: Sequence[Playthrough]) -> list[str]:
    copies = CopyFinder()
    for played in _progress(playthroughs, "looking for leaks"):
        for cause, moments in twins_of(played):
            for twin in moments:
                real = played.moments[twin.number]
                with played.at(real.number):
                    for viewer in played.viewers:
                        leaks.check_told_alike(played, real, twin, viewer)
            with played.at(moments[0].number):
                leaks.check_hints_alike(played, played.moments[moments[0].number], moments[0])
                copies.add(played, cause, moments)
    if failure := copies.failure():
        raise failure
    return copies.notes()


def _is_installed(rules: AnyRules) -> bool:
    return bool(entry_points(group="iudex.games", name=rules.id)) and GAMES[rules.id] is rules
