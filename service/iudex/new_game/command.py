"""`iudex new-game`."""

import re
import shlex
from importlib.resources import files
from pathlib import Path

import click

from iudex.core.definition.validation import ID_PATTERN
from iudex.games import GAMES

_PYPROJECT = """\
[build-system]
requires = ["hatchling>=1.25"]
build-backend = "hatchling.build"

[project]
name = "iudex-{game}"
version = "0.1.0"
requires-python = ">=3.11"
# Install this where Iudex is installed. Iudex is on no package index, so it is not listed here.
dependencies = []

[project.entry-points."iudex.games"]
{game} = "{module}:GAME"
"""


@click.command("new-game", short_help="Start a package for a game of your own.")
@click.argument("name")
def new_game(name: str) -> None:
    """Write the folder NAME, with a package that installs and plays as it stands.

    The game's id is the folder's name, in lower case and with hyphens between its words.
    """
    folder = Path(name)
    game = re.sub(r"[\s_]+", "-", folder.name.strip().lower())
    if not ID_PATTERN.fullmatch(game):
        advice = "Use the letters a to z, digits and hyphens, with a letter first, as in high-card."
        raise click.BadParameter(advice, param_hint="NAME")
    if game in GAMES:
        raise click.BadParameter(f"The game {game} is installed already.", param_hint="NAME")
    # With the prefix, no game takes the place of a library that has its name.
    module = f"iudex_{game.replace('-', '_')}"
    source = files(__package__).joinpath("template.py").read_text("utf-8")
    written = {
        "pyproject.toml": _PYPROJECT.format(game=game, module=module),
        f"{module}.py": source.replace('"high-card"', f'"{game}"'),
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise click.BadParameter(f"The folder {folder} is not empty.", param_hint="NAME")
        for file, text in written.items():
            (folder / file).write_text(text, "utf-8")
    except OSError as error:
        raise click.ClickException(f"Cannot write {folder}: {error.strerror}.") from None
    click.echo(f"The rules are in {folder / module}.py. To check and play them:\n")
    click.echo(f"    pip install --editable {shlex.quote(str(folder.resolve()))}")
    click.echo(f"    iudex check {game}")
    click.echo("    iudex serve")
