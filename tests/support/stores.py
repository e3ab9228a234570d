"""Helpers for the tests of the snapshot stores."""

import hashlib
import sqlite3
from contextlib import closing, contextmanager, suppress

from iudex.stores.errors import StoreUnavailable
from tests.support.service import wait_until

FILE = "snapshots.sqlite3"


def state_of(snapshot, size=6000):
    """Bytes as long as a state, and different for each id."""
    return hashlib.shake_128(snapshot.encode()).digest(size)


def patiently(call, *arguments):
    """Calls again while the store is unavailable, as a client does."""

    def attempt():
        with suppress(StoreUnavailable):
            return [call(*arguments)]

    return wait_until(attempt, "the store")[0]


@contextmanager
def locked(folder):
    """Holds the lock on the file of snapshots, as a stopped worker might."""
    with closing(sqlite3.connect(folder / FILE)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield
