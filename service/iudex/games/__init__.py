"""The registry of games."""

from importlib import import_module

from iudex.core.definition import validation
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import UnknownGame
from iudex.parsing import diagnostics

_FOLDERS = (
    "trajan",
    "romans_go_home",
)
GAMES: dict[str, AnyRules] = {}


def register(rules: AnyRules) -> None:
    """Adds a game, or raises a `TypeError` that lists what to change in it."""
    flaws = validation.flaws(rules)
    if any(rules.id == other.id or rules.name == other.name for other in GAMES.values()):
        flaws.append("Another game has this id or this name; choose another.")
    if flaws:
        raise TypeError("\n- ".join([f"The game {rules.id} cannot be registered:", *flaws]))
    GAMES[rules.id] = rules


def rules_of(game: str) -> AnyRules:
    if game not in GAMES:
        raise UnknownGame(
            f"There is no game {diagnostics.quote(game)}; {diagnostics.suggest(game, GAMES)}"
        )
    return GAMES[game]


for _folder in _FOLDERS:
    register(import_module(f"{__name__}.{_folder}").RULES)
