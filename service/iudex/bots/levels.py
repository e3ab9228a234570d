"""The levels that can play a game, and a level's move from a seed and its seat's view."""

import msgspec

from iudex.bots import custom
from iudex.bots.context import SearchContext
from iudex.bots.custom import CustomBot
from iudex.bots.general import greedy as general_greedy
from iudex.bots.general import search as general_search
from iudex.bots.guided import greedy, search
from iudex.bots.guided.context import GuidedContext
from iudex.core.definition.rules import AnyRules
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream
from iudex.core.model.parts import View
from iudex.parsing import forms
from iudex.parsing.diagnostics import ParseError

Level = str

BUILT_IN_LEVELS = ("random", "greedy", "search")
# Of all games together.
LEVELS = tuple(dict.fromkeys([*BUILT_IN_LEVELS, *(entry.name for entry in custom.ENTRY_POINTS)]))
# The work of somebody else's bot cannot be counted, so each of its moves is taken as this much.
CUSTOM_STEPS = 500


def levels_of(rules: AnyRules) -> list[Level]:
    """Ours look ahead on samples, so without those only `random` is left of them."""
    ours = BUILT_IN_LEVELS if rules.sample is not None else ("random",)
    return [*ours, *(entry.name for entry in custom.installed_for(rules.id))]


def default_level(rules: AnyRules) -> Level:
    """Who plays where no level is named, or where the one that is named fails."""
    return "greedy" if rules.sample is not None else "random"


def read_level(rules: AnyRules, value: object) -> Level:
    """The name of a level that plays this game. A module's path is none."""
    level = forms.word(value, LEVELS, typed=False)
    if level in levels_of(rules):
        return level
    if level in BUILT_IN_LEVELS:
        raise ParseError(
            f"{rules.name} cannot be sampled, which {level} needs to look ahead; use random."
        )
    raise ParseError(f"The bot {level} is installed for another game, not for {rules.id}.")


def choose(rules: AnyRules, view: View, level: Level | CustomBot, seed: str) -> tuple[Action, int]:
    """One of the view's legal actions, and the steps of work that went into it."""
    assert view.seat is not None
    if isinstance(level, str) and level not in BUILT_IN_LEVELS:
        level = CustomBot.installed(rules.id, level)
    if isinstance(level, CustomBot):
        return level.choose(rules, view), CUSTOM_STEPS
    # Each position has a stream of its own, so that nothing is carried between decisions.
    stream = Stream(seed, f"bot/{view.seat}/{msgspec.json.encode(view.table).decode()}")
    if level == "random" or len(view.legal_actions) == 1:
        return stream.choice(view.legal_actions), 0
    if rules.strategy is None:
        context = SearchContext(rules, view.table, view.seat, stream)
        bot = general_greedy if level == "greedy" else general_search
        return bot.choose(context, view.legal_actions), context.steps
    guided = GuidedContext(rules, view.table, view.seat, stream)
    return (greedy if level == "greedy" else search).choose(guided), guided.steps
