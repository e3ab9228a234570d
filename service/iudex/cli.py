"""The `iudex` command."""

import errno
import os
import secrets
import socket
import sys
from typing import Any

import click

from iudex.bots.arena.command import arena
from iudex.core.errors import DefinitionError, GameError, IudexError
from iudex.cpus import usable_cores
from iudex.environment import WrongSetting, normalized, number
from iudex.matches.commands import matches
from iudex.new_game.command import new_game
from iudex.testing.command import check

MAX_WORKERS = 256
# For a burst of connections. The default is 128.
_BACKLOG = 4096


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DefinitionError as error:
            raise click.ClickException(str(error)) from None
        except GameError as error:
            # Whoever runs a command may see the secrets that its cause can quote.
            cause = f" {error.__cause__!r}" if error.__cause__ else ""
            raise click.ClickException(f"{error}{cause}") from None


@click.group(
    cls=_Commands,
    commands=[arena, check, matches, new_game],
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
    if sys.platform == "win32":
        raise click.ClickException("`iudex serve` needs a Unix. On Windows, use WSL or Docker.")
    # Imported late: the other commands need no Unix, and two libraries read the environment
    # as they are imported.
    _share_counts()
    from iudex.api.app import create_app
    from iudex.settings import load_settings

    try:
        given = normalized(os.environ)
        workers = workers or number(given, "WEB_CONCURRENCY", usable_cores(), MAX_WORKERS)
        settings = load_settings()
        create_app(settings)  # So that a broken game or bot stops the start, and not each worker.
    except (WrongSetting, IudexError) as error:
        raise click.ClickException(str(error)) from None
    os.environ["WEB_CONCURRENCY"] = str(workers)
    from iudex.serve import Server

    listener = _listen(host, port)
    address = f"[{host}]" if ":" in host else host
    stores = {"snapshots": settings.store, "matches": settings.matches}
    places = (
        f"{name}: {store.kind} at {store.location}" if store else f"{name}: off"
        for name, store in stores.items()
    )
    click.echo(
        f"Iudex is at http://{address}:{listener.getsockname()[1]}"
        f"{os.environ.get('SCRIPT_NAME', '')} (workers: {workers}; {'; '.join(places)})",
        err=True,
    )
    Server(listener, workers).run()


def _share_counts() -> None:
    from iudex.api.metrics_folder import share_counts

    try:
        share_counts(secrets.token_hex(8))
    except (OSError, ValueError) as error:
        raise click.ClickException(f"Cannot make a temporary folder; set TMPDIR. {error}") from None


def _listen(host: str, port: int) -> socket.socket:
    """Binds here rather than in gunicorn, which would retry for seconds and then say little."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        problem = f"Cannot listen on --host {host} and --port {port}: {error}"
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            problem = f"Port {port} is already in use; pick another with --port."
        raise click.ClickException(problem) from None
