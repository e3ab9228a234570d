"""The folder in which gunicorn's workers count, so that any of them can report the sums."""

import atexit
import fcntl
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from iudex.stores.folder import make_private


def share_counts(name: str) -> None:
    """Counts with this process's children, and with the processes that give the same name.

    Call it before prometheus-client is imported. Raises `OSError` or `ValueError`.
    """
    # In memory if possible: the counts are mapped files, which on a full disk kill a worker.
    in_memory = not os.environ.get("TMPDIR") and os.access("/dev/shm", os.W_OK)
    folder = Path("/dev/shm" if in_memory else tempfile.gettempdir(), f"iudex-metrics-{name}")
    make_private(folder)
    in_use = (folder / "in-use").open("ab")
    fcntl.flock(in_use, fcntl.LOCK_SH)
    atexit.register(_leave, folder, in_use)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)


def _leave(folder: Path, in_use: BinaryIO) -> None:
    """The last process to leave can lock the folder outright, and removes it."""
    in_use.close()
    with suppress(OSError), (folder / "in-use").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        shutil.rmtree(folder)
