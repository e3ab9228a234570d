"""The registry of games. Each, ours too, is found by its entry point."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from iudex.core.definition.guard import guarded, origin
from iudex.core.definition.rules import AnyRules, Rules
from iudex.core.definition.validation import validate_definition
from iudex.core.errors import DefinitionError, UnknownGame
from iudex.parsing import diagnostics

ENTRY_POINTS = "iudex.games"
# They come first in every list, and the repository's OpenAPI document has these alone.
BUILT_IN = ("trajan", "romans-go-home")


class _Registry(Mapping[str, AnyRules]):
    """It loads when first read. A game's module imports `iudex`, so importing must load no game."""

    def __getitem__(self, game: str) -> AnyRules:
        return _installed()[game]

    def __iter__(self) -> Iterator[str]:
        return iter(_installed())

    def __len__(self) -> int:
        return len(_installed())


GAMES: Mapping[str, AnyRules] = _Registry()


def register(rules: AnyRules) -> None:
    """Adds a game that is not installed to this process, or raises `DefinitionError`."""
    _add(_installed(), rules)


def rules_of(game: str) -> AnyRules:
    if game not in GAMES:
        raise UnknownGame(
            f"There is no game {diagnostics.quote(game)}; {diagnostics.suggest(game, GAMES)}"
        )
    return GAMES[game]


@cache
def _installed() -> dict[str, AnyRules]:
    games: dict[str, AnyRules] = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=_place):
        try:
            _add(games, entry.load(), ours=_package(entry) == "iudex")
        except (Exception, SystemExit) as error:
            kind = "" if isinstance(error, DefinitionError) else f"{origin(error)}: "
            raise DefinitionError(
                f"The package {_package(entry)} cannot load its game {entry.name} "
                f"({entry.value}); mend or uninstall it. {kind}{error}"
            ) from error
    return games


def _add(games: dict[str, AnyRules], rules: object, ours: bool = False) -> None:
    if not isinstance(rules, Rules):
        raise DefinitionError(f"A game is what define gives, and this is a {type(rules).__name__}.")
    validate_definition(rules)
    if rules.id in games:
        raise DefinitionError(f'Another game has the id "{rules.id}"; choose another.')
    if any(rules.name == other.name for other in games.values()):
        raise DefinitionError(f'Another game has the name "{rules.name}"; choose another.')
    # A fault in our own games is the service's, and is reported as that.
    games[rules.id] = rules if ours else guarded(rules)


def _place(entry: EntryPoint) -> tuple[int, str]:
    ours = _package(entry) == "iudex"
    return BUILT_IN.index(entry.name) if ours else len(BUILT_IN), entry.name


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module
