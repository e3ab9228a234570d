"""Games that live in the tests. Importing this registers the `RULES` of each package in it.

They are then in the library and the in-process client, but not in the committed `openapi.yaml`, nor
in a real service unless it is started with `serving(command=IUDEX_WITH_EXTRA_GAMES)`.
"""

import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from iudex.games import GAMES, register

# The ids of the games that users get.
SHIPPED = list(GAMES)

for _package in iter_modules(__path__):
    register(import_module(f"{__name__}.{_package.name}").RULES)

# The first line of a script that needs these games in a process of its own.
PRELUDE = f"import sys; sys.path.append({str(Path(__file__).parents[2])!r}); import {__name__}\n"
IUDEX_WITH_EXTRA_GAMES = (sys.executable, "-c", f"{PRELUDE}from iudex.cli import main; main()")
