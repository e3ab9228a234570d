"""`iudex check`."""

import sys
from tempfile import NamedTemporaryFile

import click

from iudex.core import english
from iudex.core.errors import IudexError
from iudex.parsing import json_text
from iudex.referee import to_json
from iudex.testing.failure import CheckFailed
from iudex.testing.runner import DEFAULT_ACTIONS, DEFAULT_SEED, check_game


@click.command(short_help="Look for mistakes in a game.")
@click.argument("game")
@click.option("--players", type=int, help="How many.  [default: each number that the game takes]")
@click.option("--options", default="{}", metavar="JSON", help="The game's options, as for `new`.")
@click.option("--seed", default=DEFAULT_SEED, show_default=True, help="Another plays other games.")
@click.option(
    "--actions",
    type=click.IntRange(1),
    default=DEFAULT_ACTIONS,
    show_default=True,
    help="About how many get every check. More find rarer mistakes.",
)
def check(game: str, players: int | None, options: str, seed: str, actions: int) -> None:
    """Play an installed GAME at random, and look for leaks, dead ends and other mistakes.

    It exits with 1 at the first one, and prints the seed and the actions that lead there.
    """
    try:
        chosen = json_text.parse((options.strip() or "{}").encode(errors="replace"))
        report = check_game(game, players=players, options=chosen, seed=seed, actions=actions)
    except CheckFailed as failure:
        with NamedTemporaryFile(
            "w", encoding="utf-8", prefix=f"{game}-", suffix=".json", delete=False
        ) as file:
            file.write(to_json(failure.record))
        click.echo(f"{failure}\nRecord:  {file.name} (a body for replay)")
        sys.exit(1)
    except IudexError as error:
        raise click.UsageError(str(error)) from None
    for note in report.notes:
        click.echo(f"Note: {note}")
    played = f"{english.counted(report.games, 'game')} of {report.actions:,} actions in all"
    click.echo(f"{game}: no mistake found in {played}.")
