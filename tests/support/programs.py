"""Finding the outside programs that tests use."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(what):
    """Skips the test, except in CI, where everything must be installed."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def need(program):
    """The path of a program on the PATH, among the Node tools, or in /usr/sbin."""
    places = [os.environ.get("PATH", ""), str(ROOT / "node_modules/.bin"), "/usr/sbin"]
    return shutil.which(program, path=os.pathsep.join(places)) or missing(program)
