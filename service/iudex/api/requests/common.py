"""The fields that many routes have: a position, and wishes for the reply."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from iudex.api.requests import fields
from iudex.api.requests.base import Alternatives, Request, RequestSchema
from iudex.core.model.shapes import MAX_SEATS
from iudex.core.translator import Translator
from iudex.parsing import states
from iudex.parsing.diagnostics import checked
from iudex.referee import Game, Names, State
from iudex.text.languages import ENGLISH, LANGUAGES

# What `include` may name on any route that takes it.
PARTS = (
    "state", "status", "legal_actions", "scores", "projected_scores", "events", "views", "hints",
    "snapshot", "packed",
)  # fmt: skip
# Only a guard on lists that are sets: repeats are harmless, so they are let through.
MAX_SET_LENGTH = 32


def told(description: str) -> dict[str, str]:
    return {"description": description}


def seat(**kwargs: Any) -> fields.Integer:
    return fields.Integer(0, MAX_SEATS - 1, **kwargs)


def seed(**kwargs: Any) -> fields.Seed:
    return fields.Seed(metadata=told("Where it may be left out, one is drawn."), **kwargs)


def include(parts: Collection[str]) -> fields.List:
    description = "Replaces the default parts of the reply, unless it is empty."
    return fields.List(fields.Choice(parts), MAX_SET_LENGTH, metadata=told(description))


@dataclass(kw_only=True)
class Wishes:
    """How the reply is to be made. A route's schema says which of these it takes."""

    include: Sequence[str] = ()
    describe: bool = False
    hints: bool = False
    language: str = ENGLISH
    names: Names = ()

    def wording(self, game: Game) -> Translator:
        return Translator(game.rules, self.language, self.names)


class LanguageSchema(RequestSchema[Request]):
    language = fields.Language(
        metadata=told(
            f"Of all that players read: {', '.join(f'`{tag}`' for tag in LANGUAGES)}. "
            f"By default `{ENGLISH}`. Case and region are free, as in `de-CH`."
        )
    )


class DescribeSchema(LanguageSchema[Request]):
    """Every route takes these, so that a client can always send them."""

    names = fields.Names(metadata=told('The players\' names by seat. A null keeps "seat 2".'))
    describe = fields.Boolean(metadata=told("Adds a `text` to each action and event."))


class HintsSchema(DescribeSchema[Request]):
    hints = fields.Boolean(
        metadata=told("Adds `hints` to each player's view, or without views as a part.")
    )


class IncludeSchema(RequestSchema[Request]):
    include = include(PARTS)


class WishesSchema(HintsSchema[Request], IncludeSchema[Request]):
    pass


@dataclass(kw_only=True)
class Position(Wishes):
    """`state` is valid, and unpacked if it came `packed`. It is None beside a `snapshot`."""

    state: State = None
    packed: str | None = None
    snapshot: str | None = None


class StateSchema(RequestSchema[Request]):
    alternatives: Alternatives = (("state", "packed"),)

    state = fields.Document("State")
    packed = fields.String(metadata=told("The state as one string, in place of `state`."))

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        if "packed" in values:
            values["state"] = checked("/packed", self.game.unpack, values["packed"])
        elif "state" in values:
            values["state"] = checked("/state", states.read_state, self.game.rules, values["state"])
        return values


class PositionSchema(StateSchema[Request]):
    alternatives: Alternatives = (("state", "packed", "snapshot"),)

    snapshot = fields.String(metadata=told("An id in place of `state`."))
