"""`iudex matches`: what an operator does to the store that the `IUDEX_*` variables name.

Most imports are late, since for `iudex serve` gevent must patch the process first.
"""

import math
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from iudex.core.errors import InvalidRequest, IudexError
from iudex.environment import WrongSetting

if TYPE_CHECKING:
    from iudex.matches.store import MatchStore


@click.group()
def matches() -> None:
    """Look after the stored matches. It is safe while the service runs."""


@matches.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def backup(file: Path) -> None:
    """Copy all matches to a new FILE, or with - to standard output."""
    from iudex.matches.backup import written

    piped = str(file) == "-"
    if not piped and os.path.lexists(file):
        raise click.ClickException(f"{file} exists already, and a backup never replaces a file.")
    with _store() as store:
        try:
            with written(store, None if piped else file.parent) as (draft, count):
                if piped:
                    with draft.open("rb") as content:
                        shutil.copyfileobj(content, sys.stdout.buffer)
                    sys.stdout.buffer.flush()
                else:
                    draft.rename(file)
        except OSError as error:
            raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from None
    target = "standard output" if piped else file
    click.echo(f"Copied {_matches(count)} from {store.location} to {target}.", err=piped)


@matches.command()
@click.argument("file", type=click.File("rb"))
@click.option("--skip-damaged", is_flag=True, help="Leave out the matches that are damaged.")
def restore(file: BinaryIO, skip_damaged: bool) -> None:
    """Add the matches of a backup, or with - of standard input. No later version is replaced."""
    from iudex.matches import backup

    with _store() as store:
        try:
            found, stored = backup.restore(file, store, skip_damaged)
        except backup.BadBackup as error:
            raise click.ClickException(f"Nothing is restored from this file. {error}") from None
        except OSError as error:
            raise click.ClickException(f"The file cannot be copied: {error.strerror}.") from None
    kept = f" The store has {found - stored} more already, as late or later." * (found > stored)
    click.echo(f"Restored {_matches(stored)} to {store.location}.{kept}")


@matches.command()
@click.option(
    "--older-than",
    "days",
    metavar="DAYS",
    type=click.FloatRange(0, 36_500),
    required=True,
    help="Days since a match's last change.",
)
@click.option("--dry-run", is_flag=True, help="Only count them.")
def prune(days: float, dry_run: bool) -> None:
    """Remove the matches that have not changed for long, finished or not."""
    from iudex.matches.limits import DAY

    if math.isnan(days):
        raise click.BadParameter("It must be a number.", param_hint="--older-than")
    with _store() as store:
        count = store.prune(round(days * DAY), dry_run)
    click.echo(f"{'Would remove' if dry_run else 'Removed'} {_matches(count)}.")


@matches.command()
@click.argument("match_id", metavar="ID")
@click.argument("seat", type=click.IntRange(0))
def reseat(match_id: str, seat: int) -> None:
    """End the token of a SEAT, counted from 0, and print a new one."""
    from iudex.matches import service

    with _store() as store:
        click.echo(service.reseat(store, match_id, seat))
    click.echo(f"That is the new token of seat {seat}, in {store.location}.", err=True)


@matches.command()
@click.argument("match_id", metavar="ID")
def remove(match_id: str) -> None:
    """Remove a match."""
    from iudex.matches.codec import key_of

    with _store() as store:
        if not store.remove(key_of(match_id)):
            raise click.ClickException(f"There is no match with this id in {store.location}.")
    click.echo(f"Removed it from {store.location}.")


def _matches(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"


@contextmanager
def _store() -> Iterator["MatchStore"]:
    from iudex.matches.settings import match_store

    try:
        if (store := match_store(os.environ)) is None:
            raise click.ClickException("Matches are off; set IUDEX_MATCHES as for the service.")
        yield store
    except InvalidRequest as error:
        raise click.ClickException(error.errors[0].detail) from None
    except (WrongSetting, IudexError) as error:
        raise click.ClickException(str(error)) from None
