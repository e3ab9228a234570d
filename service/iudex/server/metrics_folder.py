"""The folder in which the workers count, so that any of them can report the sums.

Every process that uses a folder holds a shared lock in it. So one that can be locked outright is
abandoned, however its processes ended.
"""

import atexit
import fcntl
import os
import secrets
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from iudex.stores.folder import make_private

_PREFIX = "iudex-metrics-"
_LOCK = "in-use"


def share_counts(name: str | None = None) -> None:
    """Counts with the processes that give the same name, or else with this one's children.

    Call it before prometheus-client is imported. Raises `OSError` or `ValueError`.
    """
    # In memory if possible: the counts are mapped files, which on a full disk kill a worker.
    in_memory = not os.environ.get("TMPDIR") and os.access("/dev/shm", os.W_OK)
    parent = Path("/dev/shm" if in_memory else tempfile.gettempdir())
    folder = parent / f"{_PREFIX}{name or secrets.token_hex(8)}"
    atexit.register(_leave, _enter(folder), parent)
    _clear_abandoned(parent)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)


def _enter(folder: Path) -> int:
    while True:
        # Until it is locked, another start may take the folder for abandoned.
        with suppress(FileNotFoundError):
            make_private(folder)
            lock = os.open(folder / _LOCK, os.O_CREAT | os.O_RDWR, 0o600)
            fcntl.flock(lock, fcntl.LOCK_SH)
            if os.fstat(lock).st_nlink:
                return lock
            os.close(lock)


def _leave(lock: int, parent: Path) -> None:
    os.close(lock)
    _clear_abandoned(parent)


def _clear_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if folder.lstat().st_uid == os.geteuid():
                with (folder / _LOCK).open("rb+") as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(folder)
