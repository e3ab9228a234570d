"""The registry of games."""

from importlib import import_module

from iudex.core.errors import UnknownGame
from iudex.core.rules import AnyRules
from iudex.reading import forms

_FOLDERS = (
    "trajan",
    "romans_go_home",
)
GAMES: dict[str, AnyRules] = {
    rules.id: rules for rules in (import_module(f"{__name__}.{name}").RULES for name in _FOLDERS)
}


def rules_of(game: str) -> AnyRules:
    if game not in GAMES:
        raise UnknownGame(f"There is no game {forms.quote(game)}; {forms.suggest(game, GAMES)}")
    return GAMES[game]
