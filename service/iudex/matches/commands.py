"""`iudex matches`: what an operator does to the store that the `IUDEX_*` variables name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from iudex.environment import WrongSetting
from iudex.stores.errors import StoreUnavailable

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
    from iudex.matches.codec import key_of

    with _store() as store:
        if not store.remove(key_of(match_id)):
            raise click.ClickException(f"There is no match with this id in {store.location}.")
    click.echo("Removed.")


@contextmanager
def _store() -> Iterator["MatchStore"]:
    from iudex.matches.settings import match_store

    try:
        if (store := match_store(os.environ)) is None:
            raise click.ClickException("Matches are off; set IUDEX_MATCHES as for the service.")
        yield store
    except (WrongSetting, StoreUnavailable) as error:
        raise click.ClickException(str(error)) from None
