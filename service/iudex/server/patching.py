"""Patching gunicorn's master for gevent, where it loads the application before the workers fork.

Each worker patches the rest as it starts. Signals and children stay as the master expects them.
"""

import warnings

from gevent import monkey

_MASTERS_OWN = ("os", "signal", "subprocess", "queue")


def patch_for_the_application() -> None:
    _patch_all_but(*_MASTERS_OWN)


def patch_only_ssl() -> None:
    """For a master that is not ours, which may run threads. It must precede the import of redis."""
    _patch_all_but(*_MASTERS_OWN, "socket", "dns", "time", "select", "thread", "builtins")


def _patch_all_but(*modules: str) -> None:
    monkey.patch_all(**dict.fromkeys(modules, False))
    warnings.filterwarnings("ignore", "Patching more than once", monkey.MonkeyPatchWarning)
