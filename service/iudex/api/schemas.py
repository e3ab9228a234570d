"""The fields that many requests have: a state in one of its forms, and options for the reply."""

from collections.abc import Collection, Mapping
from typing import Any

from iudex.api import fields
from iudex.api.extensions import current_game, snapshots
from iudex.api.misplaced import misplaced
from iudex.api.validation import Alternatives, Body, RequestSchema
from iudex.core.errors import Violation, pointing_into
from iudex.parsing import setups, states
from iudex.parsing.diagnostics import checked
from iudex.text.languages import ENGLISH, LANGUAGES

# What `include` may name on any route that takes it.
PARTS = (
    "state", "status", "legal_actions", "scores", "projected_scores", "events", "views", "hints",
    "snapshot", "packed",
)  # fmt: skip
# Only a guard on lists that are sets: repeats are harmless, so they are let through.
MAX_SET_LENGTH = 32


def told(description: str) -> dict[str, str]:
    """A field's `metadata`, for the OpenAPI document."""
    return {"description": description}


def seat(**kwargs: Any) -> fields.PlayerSeat:
    return fields.PlayerSeat(**kwargs)


def seed(**kwargs: Any) -> fields.Seed:
    return fields.Seed(metadata=told("Where it may be left out, one is drawn."), **kwargs)


def options() -> fields.Document:
    return fields.Document("Options", setups.read_options, unsent=setups.NO_RECORD)


def include(parts: Collection[str]) -> fields.List:
    description = "Replaces the default parts of the reply, unless it is empty."
    return fields.List(fields.Choice(parts), MAX_SET_LENGTH, metadata=told(description))


def language() -> fields.Language:
    return fields.Language(
        load_default=ENGLISH,
        metadata=told(
            f"Of all that players read: {', '.join(f'`{tag}`' for tag in LANGUAGES)}. "
            f"By default `{ENGLISH}`. Case and region are free, as in `de-CH`."
        ),
    )


class GameRequest(RequestSchema):
    """A request to one of a game's routes."""

    def diagnose(self, given: Mapping[str, Any]) -> list[Violation]:
        return misplaced(current_game().rules, self.fields, given)


class TextOptions(GameRequest):
    """Every POST takes these, so that a client can always send them."""

    language = language()
    names = fields.Names(metadata=told('The players\' names by seat. A null keeps "seat 2".'))
    describe = fields.Boolean(metadata=told("Adds a `text` to each action and event."))


class ViewOptions(TextOptions):
    hints = fields.Boolean(
        metadata=told("Adds `hints` to each player's view, or without views as a part.")
    )


class ReplyOptions(ViewOptions):
    include = include(PARTS)


class InlineStateInput(GameRequest):
    """Once it is read, `state` is a valid state, also if it came `packed`."""

    alternatives: Alternatives = (("state", "packed"),)

    # `read_json` checks it, once the rest of the request is known to be well formed.
    state = fields.Document("State")
    packed = fields.String(metadata=told("The state as one string, in place of `state`."))

    def read_json(self, text: bytes) -> Body:
        game = current_game()
        given = self.decode(text, game.rules.shapes.state)
        if isinstance(given.get("state"), dict) and given["state"]:
            # A state of another game or release explains any mistakes in the action too.
            with pointing_into("/state"):
                states.check_header(game.rules, given["state"])
        body = self.read(given)
        if "packed" in body:
            body["state"] = checked("/packed", game.unpack, body["packed"])
        elif "state" in body:
            body["state"] = checked("/state", states.read_state, game.rules, body["state"])
        return body


class StateInput(InlineStateInput):
    """The state may also be a cached one."""

    alternatives: Alternatives = (("state", "packed", "snapshot"),)

    snapshot = fields.String(metadata=told("An id in place of `state`."))

    def read_json(self, text: bytes) -> Body:
        body = super().read_json(text)
        if "snapshot" in body:
            body["state"] = snapshots.load(current_game().rules, body["snapshot"])
        return body
