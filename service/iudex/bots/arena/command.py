"""`iudex arena`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from iudex.bots.arena.contest import Match, playing
from iudex.bots.arena.standings import Standings
from iudex.bots.levels import LEVELS, Level
from iudex.core import english
from iudex.core.engine import play
from iudex.core.errors import IudexError
from iudex.games import GAMES
from iudex.parsing import diagnostics, forms, json_text
from iudex.parsing.tolerant import read

MAX_GAMES = 1_000_000
# A game's number is added to the seed.
MAX_SEED_LENGTH = forms.MAX_SEED_LENGTH - len(f"-{MAX_GAMES}")
INTERRUPTED = 130


@click.command(short_help="Play bots against each other.")
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.argument(
    "bots", type=click.Choice(LEVELS, case_sensitive=False), nargs=-1, required=True, metavar="BOTS"
)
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
    bots: tuple[Level, ...],
    games: int,
    seed: str,
    options: str,
    records: Path | None,
    workers: int | None,
) -> None:
    """Play bots against each other, with seats rotated, and print how often each wins.

    BOTS has a level for each player: random, greedy or search. For example:

    iudex arena trajan greedy random --games 20
    """
    # Imported here, so that the other commands do not wait for it.
    from tqdm import tqdm

    match = _match(game, bots, seed, options)
    if records:
        _prepare(records)
    standings = Standings(bots)
    try:
        with (
            playing(match, games, workers) as results,
            tqdm(results, total=games, unit="game") as progress,
        ):
            for number, result in enumerate(progress, start=1):
                if records:
                    with _blaming("--records"):
                        path = records / f"{number:0{len(str(games))}}.json"
                        path.write_bytes(result.record + b"\n")
                standings.add(result.wins, result.points)
    except KeyboardInterrupt:
        click.echo(
            f"Stopped after {standings.games} of {english.counted(games, 'game')}.", err=True
        )
        raise SystemExit(INTERRUPTED) from None
    finally:
        if standings.games:
            click.echo(f"{GAMES[game].name}, {english.counted(standings.games, 'game')}")
            click.echo(standings)


def _match(game: str, bots: tuple[Level, ...], seed: str, options: str) -> Match:
    rules = GAMES[game]
    if len(bots) not in rules.player_counts:
        counts = english.listed(rules.player_counts, "or")
        raise click.BadParameter(
            f"{rules.name} is for {counts} players, not {len(bots)}; name a level for each.",
            param_hint="BOTS",
        )
    with _blaming("--seed"):
        if not 1 <= len(seed) <= MAX_SEED_LENGTH:
            raise diagnostics.unexpected(f"text of 1 to {MAX_SEED_LENGTH} characters", seed)
        forms.seed(seed)
    with _blaming("--options"):
        document = json_text.parse((options.strip() or "{}").encode(errors="replace"))
        match = Match(game, bots, seed, read(document, rules.shapes.options, typed=True))
        play.start(rules, len(bots), seed, match.options)
    return match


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
