"""The `iudex` command."""

from typing import TYPE_CHECKING, Any
from wsgiref.types import WSGIApplication

import click

from iudex.bots.arena.command import arena
from iudex.core.errors import DefinitionError, GameError
from iudex.matches.commands import matches
from iudex.new_game.command import new_game
from iudex.server.serve import MAX_WORKERS, CannotStart, run

if TYPE_CHECKING:
    from iudex.settings import Settings


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (DefinitionError, GameError) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands,
    commands=[arena, matches, new_game],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="iudex")
def main() -> None:
    """A rules referee for board games."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks one."
)
@click.option(
    "--workers",
    type=click.IntRange(1, MAX_WORKERS),
    help="Processes.  [default: WEB_CONCURRENCY, or one per core]",
)
def serve(host: str, port: int, workers: int | None) -> None:
    """Run the service under gunicorn. Further settings are IUDEX_* variables."""
    try:
        run(_create_app, host, port, workers)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None


def _create_app(settings: "Settings") -> WSGIApplication:
    # Imported late: gevent must patch the process first, and `arena` needs none of it.
    from iudex.api.app import create_app

    return create_app(settings)
