"""Packages with bots, laid out as pip leaves them."""

import os

MODULE = """
from msgspec.structs import replace

def first(view):
    return view.legal_actions[0]

def raising(view):
    return 1 / 0

def cheating(view):
    return replace(view.legal_actions[0], seat=1 - view.seat)
"""


def install_bots(folder, entry_points, package="own_bots"):
    """The environment of a process that has the package. It has the module `own_bots`."""
    (folder / "own_bots.py").write_text(MODULE)
    about = folder / f"{package}-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(entry_points)
    return {"PYTHONPATH": os.pathsep.join([str(folder), *filter(None, [os.getenv("PYTHONPATH")])])}
