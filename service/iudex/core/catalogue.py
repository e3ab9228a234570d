"""What there is to tell about a game before it is played."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from iudex.core.rulebook import CommonRule
from iudex.core.rules import AnyRules


class GameSummary(Struct):
    """`players` lists the numbers of players that the game takes."""

    id: str
    name: str
    author: str
    players: list[int]


class GameList(Struct):
    games: list[GameSummary]


class Game(GameSummary):
    """`options` has a JSON Schema for each option, and `default_options` their values by the
    number of players. `decisions` has the types of action that answer each."""

    options: dict[str, dict[str, Any]]
    default_options: dict[str, Any]
    decisions: dict[str, list[str]]
    score_categories: tuple[str, ...]
    components: Any


class RuleWording(Struct):
    id: str
    wording: str


class RuleList(Struct):
    """Every rule that a refusal or an impossible state can name."""

    rules: list[RuleWording]


def game_list(games: Iterable[AnyRules]) -> GameList:
    return GameList([GameSummary(*_summary(rules)) for rules in games])


def game(rules: AnyRules) -> Game:
    options = rules.shapes.options
    return Game(
        *_summary(rules),
        options=msgspec.json.schema(options)["$defs"][options.__name__]["properties"],
        default_options={str(n): rules.fill_options(n, options()) for n in rules.player_counts},
        decisions={name: decision.answers for name, decision in rules.decisions.items()},
        score_categories=rules.categories,
        components=rules.components,
    )


def rule_list(rules: AnyRules) -> RuleList:
    return RuleList([RuleWording(rule.id, rule.wording) for rule in (*CommonRule, *rules.rulebook)])


def _summary(rules: AnyRules) -> tuple[str, str, str, list[int]]:
    return rules.id, rules.name, rules.author, list(rules.player_counts)
