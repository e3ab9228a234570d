"""Bots of one's own: finding them, and asking them for a move."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from pkgutil import resolve_name
from typing import Any

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import BotFailed, IudexError
from iudex.core.model.actions import Action
from iudex.core.model.parts import View
from iudex.parsing.actions import read_action

# From a view to one of its legal actions, or to the JSON of one.
Bot = Callable[[View], Action | Mapping[str, Any]]

# A bot under `iudex.bots.trajan` plays that game alone.
GROUP = "iudex.bots"
RESERVED_NAMES = ("random", "greedy", "search", "person", "open")


def _find_entry_points() -> list[EntryPoint]:
    everything = entry_points()
    groups = [group for group in everything.groups if f"{group}.".startswith(f"{GROUP}.")]
    return sorted(
        (entry for group in groups for entry in everything.select(group=group)),
        key=lambda entry: entry.name,
    )


# Nothing is imported until it plays, so a bot's module is free to use all of Iudex.
ENTRY_POINTS = _find_entry_points()


def installed_for(game: str) -> list[EntryPoint]:
    return [entry for entry in ENTRY_POINTS if entry.group in (GROUP, f"{GROUP}.{game}")]


def check_installed(game: str) -> None:
    """Raises for the first of a game's bots that cannot be loaded, or whose name is taken."""
    for entry in installed_for(game):
        CustomBot.installed(game, entry.name)


@dataclass(frozen=True)
class CustomBot:
    # What errors call it.
    name: str
    function: Bot

    @classmethod
    def installed(cls, game: str, name: str) -> "CustomBot":
        entries = [entry for entry in installed_for(game) if entry.name == name]
        packages = " and ".join(entry.dist.name for entry in entries if entry.dist)
        if len(entries) > 1 or name in RESERVED_NAMES:
            raise BotFailed(f"The name {name} of a bot in {packages} is taken; choose another.")
        return cls(name, _load(entries[0].value, f"{name} of the package {packages}"))

    @classmethod
    def from_path(cls, path: str) -> "CustomBot":
        """From `module:function`. It runs that module, so the path must never be a stranger's."""
        return cls(path, _load(path, path))

    def choose(self, rules: AnyRules, view: View) -> Action:
        try:
            # A table may share parts with the state, so the bot gets a copy.
            answer = self.function(deepcopy(view))
        except (Exception, SystemExit) as error:
            raise BotFailed(f"The bot {self.name} raised {error!r}.") from error
        try:
            action = read_action(rules, answer)
        except IudexError as error:
            raise BotFailed(
                f"The bot {self.name} answered {answer!r:.200}, which is no action; "
                f"return one of the view's legal_actions. {error}"
            ) from None
        if action not in view.legal_actions:
            raise BotFailed(
                f"The bot {self.name} answered {action!r}, "
                "which is not among the view's legal_actions."
            )
        # An equal one may hold a NumPy integer, or True for 1.
        return view.legal_actions[view.legal_actions.index(action)]


def _load(path: str, name: str) -> Bot:
    try:
        function: Bot = resolve_name(path)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"The bot {name} cannot be loaded: {error!r}.") from error
    if not callable(function):
        raise BotFailed(f"The bot {name} is a {type(function).__name__}; name a function.")
    return function
