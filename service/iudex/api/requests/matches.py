"""The bodies and queries of the routes of matches."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from marshmallow import fields as stock
from marshmallow import validate
from werkzeug.datastructures import MultiDict

from iudex.api.requests import common, fields
from iudex.api.requests.base import Request
from iudex.api.requests.common import HintsSchema, Wishes, told
from iudex.api.requests.referee import options
from iudex.bots.levels import LEVELS, Level
from iudex.core import english
from iudex.core.errors import InvalidRequest
from iudex.core.model.actions import Action
from iudex.core.model.shapes import MAX_SEATS
from iudex.matches.host import MAX_WAIT_SECONDS
from iudex.matches.match import DAY, Player
from iudex.matches.seating import STAND_IN
from iudex.parsing import forms, setups, words
from iudex.parsing.actions import read_action
from iudex.parsing.diagnostics import ParseError, unexpected

TOKEN = re.compile(r"[A-Za-z0-9._~-]{20,128}")
TOKEN_FORM = "A token has 20 to 128 characters from A-Z a-z 0-9 . _ ~ and -."
_NUMBER = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def read_token(value: object) -> str:
    if not TOKEN.fullmatch(token := forms.text(value)):
        raise ParseError(TOKEN_FORM)
    return token


def _read_seconds(value: object) -> float:
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or not 0 <= value <= MAX_WAIT_SECONDS
    ):
        raise unexpected(f"seconds from 0 to {MAX_WAIT_SECONDS}", value)
    return value


class Token(stock.String):
    # An empty one is refused, since whoever sent it meant to bring a token.
    unsent = setups.NO_SEED

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return fields.reading(read_token, value)


class Name(stock.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return fields.reading(words.name, value)


class Seconds(stock.Float):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> float:
        return fields.reading(_read_seconds, value)


def _step() -> fields.Integer:
    description = "The `step` of the last reply that the caller saw."
    return fields.Integer(0, forms.MAX_WHOLE, required=True, metadata=told(description))


@dataclass(kw_only=True)
class Showing(Wishes):
    after: int | None = None


class ShowingSchema(HintsSchema[Request]):
    """What every route takes that answers with the match."""

    names = fields.Names(metadata=told("By seat, for the seats that have no name of their own."))
    after = fields.Integer(
        0,
        forms.MAX_WHOLE,
        metadata=told("A `version`. The view has the events since then, or with 0 all of them."),
    )

    def read(self, body: bytes) -> Request:
        # `join` and `leave` need no field, and so no body.
        return super().read(body or b"{}")


@dataclass(kw_only=True)
class Create(Showing):
    seats: Sequence[Player]
    options: Any = None
    move_seconds: int | None = None
    random_seats: bool = False


class CreateSchema(ShowingSchema[Create]):
    request = Create

    seats = fields.List(
        fields.Choice(("person", *LEVELS)),
        MAX_SEATS,
        least=1,
        required=True,
        metadata=told("`person` or a bot's level for each player. At least one is `person`."),
    )
    options = options()
    move_seconds = fields.Integer(
        5, 7 * DAY, metadata=told("A seat that is asked, and silent for so long, goes to a bot.")
    )
    random_seats = fields.Boolean(metadata=told("Draws each bot's and person's seat by lot."))

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        rules, seats = self.game.rules, values["seats"]
        if len(seats) not in rules.player_counts:
            counts = english.listed(rules.player_counts, "or")
            detail = f"{rules.name} is for {counts} players, not for {len(seats)}."
            raise InvalidRequest.at("/seats", detail)
        if "person" not in seats:
            detail = 'At least one seat must be "person"; autoplay lets bots play alone.'
            raise InvalidRequest.at("/seats", detail)
        return values


@dataclass(kw_only=True)
class Join(Showing):
    name: str | None = None
    seat: int | None = None
    token: str | None = None


class JoinSchema(ShowingSchema[Join]):
    request = Join

    name = Name(
        validate=validate.Length(1, words.MAX_NAME_LENGTH), metadata=told("What the others see.")
    )
    seat = common.seat(metadata=told("An open seat. By default the first."))
    token = Token(
        validate=validate.Regexp(f"^{TOKEN.pattern}$"),
        metadata=told("A random secret of the client's, which makes this request safe to repeat."),
    )


@dataclass(kw_only=True)
class Look(Showing):
    wait: float = 0


class LookSchema(ShowingSchema[Look]):
    request = Look

    wait = Seconds(
        validate=validate.Range(0, MAX_WAIT_SECONDS),
        metadata=told("Seconds for which to hold the request until `version` is past `after`."),
    )

    def read_query(self, query: Mapping[str, Any]) -> Look:
        """A query has only text, and writes a list by repeating its name."""
        typed = dict(query.items())
        for name in ("after", "wait"):
            if _NUMBER.fullmatch(text := typed.get(name, "")):
                typed[name] = float(text) if "." in text else int(text)
        for name in typed.keys() & {"describe", "hints"}:
            typed[name] = _FLAGS.get(typed[name].lower(), typed[name])
        if isinstance(query, MultiDict):
            typed["names"] = query.getlist("names")
        return super().read_query(typed)


@dataclass(kw_only=True)
class Undo(Showing):
    step: int


class UndoSchema(ShowingSchema[Undo]):
    request = Undo

    step = _step()


@dataclass(kw_only=True)
class Act(Undo):
    action: Action


class ActSchema(ShowingSchema[Act]):
    request = Act

    step = _step()
    action = fields.Document("Action", read_action, required=True)


@dataclass(kw_only=True)
class Leave(Showing):
    level: Level = STAND_IN


class LeaveSchema(ShowingSchema[Leave]):
    request = Leave

    level = fields.Choice(LEVELS, metadata=told(f"The bot that plays on. By default `{STAND_IN}`."))
