"""`iudex arena`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from iudex.bots.arena.series import Series, playing
from iudex.bots.arena.standings import Standings
from iudex.bots.custom import CustomBot
from iudex.bots.levels import BUILT_IN_LEVELS, LEVELS, read_level
from iudex.core import english
from iudex.core.definition.rules import AnyRules
from iudex.core.engine import play
from iudex.core.errors import BotFailed, GameError, IudexError
from iudex.games import GAMES, rules_of
from iudex.parsing import diagnostics, forms, json_text
from iudex.parsing.tolerant import read

MAX_GAMES = 1_000_000
# A game's number is added to the seed.
MAX_SEED_LENGTH = forms.MAX_SEED_LENGTH - len(f"-{MAX_GAMES}")
INTERRUPTED = 130


@click.command(short_help="Play bots against each other.")
@click.argument("game")
@click.argument("bots", nargs=-1, required=True, metavar="BOTS")
@click.option(
    "--games", type=click.IntRange(1, MAX_GAMES), default=100, show_default=True, help="How many."
)
@click.option("--seed", default="arena", show_default=True, help="Game N has the seed SEED-N.")
@click.option("--options", default="{}", metavar="JSON", help="The game's options, as for `new`.")
@click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    help="A new or empty folder for the games, each a body for `replay`.",
)
@click.option("--workers", type=click.IntRange(1, 256), help="Processes.  [default: one per core]")
def arena(
    game: str,
    bots: tuple[str, ...],
    games: int,
    seed: str,
    options: str,
    records: Path | None,
    workers: int | None,
) -> None:
    """Play bots against each other, with seats rotated, and print how often each wins.

    BOTS has one for each player: random, greedy, search, the name of an installed bot, or
    module:function, which may be in the current folder. For example:

    iudex arena trajan greedy my_module:choose --games 20
    """
    # Imported here, so that the other commands do not wait for it.
    from tqdm import tqdm

    series = _series(game, bots, seed, options)
    if records:
        _prepare(records)
    standings = Standings(series.bots)
    try:
        with (
            playing(series, games, workers) as results,
            tqdm(results, total=games, unit="game") as progress,
        ):
            for number, result in enumerate(progress, start=1):
                if records:
                    with _blaming("--records"):
                        path = records / f"{number:0{len(str(games))}}.json"
                        path.write_bytes(result.record + b"\n")
                standings.add(result.wins, result.points)
    except (BotFailed, GameError) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        click.echo(
            f"Stopped after {standings.games} of {english.counted(games, 'game')}.", err=True
        )
        raise SystemExit(INTERRUPTED) from None
    finally:
        if standings.games:
            click.echo(f"{GAMES[series.game].name}, {english.counted(standings.games, 'game')}")
            click.echo(standings)


def _series(game: str, bots: tuple[str, ...], seed: str, options: str) -> Series:
    with _blaming("GAME"):
        rules = rules_of(game if game in GAMES else game.lower())
    if len(bots) not in rules.player_counts:
        counts = english.listed(rules.player_counts, "or")
        raise click.BadParameter(
            f"{rules.name} is for {counts} players, not {len(bots)}; name a level for each.",
            param_hint="BOTS",
        )
    with _blaming("BOTS"):
        bots = tuple(_read_bot(rules, bot) for bot in bots)
    with _blaming("--seed"):
        if not 1 <= len(seed) <= MAX_SEED_LENGTH:
            raise diagnostics.unexpected(f"text of 1 to {MAX_SEED_LENGTH} characters", seed)
        forms.seed(seed)
    with _blaming("--options"):
        document = json_text.parse((options.strip() or "{}").encode(errors="replace"))
        series = Series(rules.id, bots, seed, read(document, rules.shapes.options, typed=True))
        play.start(rules, len(bots), seed, series.options)
    return series


def _read_bot(rules: AnyRules, bot: str) -> str:
    """A level, or a path. A bot of one's own is loaded, so that a mistake shows at once."""
    if ":" in bot:
        # As gunicorn and Flask do for an app. The workers inherit it.
        sys.path.insert(0, str(Path.cwd()))
        CustomBot.from_path(bot)
        return bot
    level = read_level(rules, bot if bot in LEVELS else bot.lower())
    if level not in BUILT_IN_LEVELS:
        CustomBot.installed(rules.id, level)
    return level


def _prepare(folder: Path) -> None:
    with _blaming("--records"):
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise diagnostics.ParseError(
                f"{folder} is not empty; name a new folder, or empty this one."
            )


@contextmanager
def _blaming(flag: str) -> Iterator[None]:
    try:
        yield
    except (IudexError, diagnostics.ParseError, OSError) as error:
        raise click.BadParameter(str(error), param_hint=flag) from None
