"""The folder of the embedded store. It holds every seat's secrets, so it must be private."""

import os
import stat
import tempfile
from pathlib import Path


def default_folder() -> Path:
    """The user's cache folder, or one among the temporary files for a user without a home."""
    caches = Path(os.environ.get("XDG_CACHE_HOME", ""))
    if not caches.is_absolute():
        caches = Path(os.environ.get("HOME", ""), ".cache")
    nearest = next((path for path in (caches, caches.parent) if os.access(path, os.F_OK)), None)
    if caches.is_absolute() and nearest and os.access(nearest, os.W_OK):
        return caches / "iudex"
    return Path(tempfile.gettempdir(), f"iudex-{os.geteuid()}")


def make_private(folder: Path) -> None:
    """Makes the folder if need be. Raises `ValueError` if it is not this user's alone."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except FileExistsError:
        raise ValueError(f"{folder} is a file, not a folder.") from None
    status = folder.stat()
    # Whoever owns a link to the folder could point it elsewhere later.
    if status.st_uid != os.geteuid() or folder.lstat().st_uid not in (0, os.geteuid()):
        raise ValueError(f"The folder {folder} belongs to another user.")
    if status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        raise ValueError(f"Other users can write to the folder {folder}; run chmod 700 on it.")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise ValueError(f"The folder {folder} is read-only.")
