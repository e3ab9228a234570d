"""`iudex matches`: what an operator does to the store that the `IUDEX_*` variables name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from iudex.server.environment import WrongSetting
from iudex.storage.errors import StoreUnavailable

# The rest is imported late, since for `iudex serve` gevent must patch the process first.
if TYPE_CHECKING:
    from iudex.matches.store import MatchStore


@click.group()
def matches() -> None:
    """Look after the stored matches. It is safe while the service runs."""


@matches.command()
@click.argument("match_id", metavar="ID")
def remove(match_id: str) -> None:
    """Remove a match for good."""
    from iudex.matches.stored import key_of

    with _store() as store:
        if not store.remove(key_of(match_id)):
            raise click.ClickException(f"There is no match with this id in {store.location}.")
    click.echo("Removed.")


@matches.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the matches in SQLite to a new FILE."""
    from iudex.matches.sqlite_store import SqliteMatches

    with _store() as store:
        if not isinstance(store, SqliteMatches):
            raise click.ClickException("Matches are in Redis; back it up with redis-cli --rdb.")
        try:
            store.back_up(file)
        except OSError as error:
            raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from None
    click.echo(f"Copied to {file}.")


@contextmanager
def _store() -> Iterator["MatchStore"]:
    from iudex.server.settings import read_match_store

    try:
        if (store := read_match_store(os.environ)) is None:
            raise click.ClickException("Matches are off; set IUDEX_MATCHES as for the service.")
        yield store
    except (WrongSetting, StoreUnavailable) as error:
        raise click.ClickException(str(error)) from None
