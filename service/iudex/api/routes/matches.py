"""The routes of matches."""

import re
from collections.abc import Callable
from functools import wraps
from itertools import zip_longest
from typing import Any

from flask import Blueprint, Response, current_app, request
from marshmallow import fields as stock
from marshmallow import validate
from msgspec import structs

from iudex.api import fields, replies, schemas
from iudex.api.addresses import network_of
from iudex.api.long_polls import holding
from iudex.api.operation import operation
from iudex.api.replies import json_response
from iudex.api.routes import match_docs as docs
from iudex.api.schemas import ViewOptions, told
from iudex.api.validation import Body
from iudex.bots.levels import LEVELS
from iudex.core import english
from iudex.core.errors import IllegalAction, InvalidRequest
from iudex.matches.errors import MatchesOff, UnknownToken
from iudex.matches.host import MAX_WAIT_SECONDS, Caller, Host, Seen, fresh_secret
from iudex.matches.match import DAY
from iudex.matches.reply import JoinReply, MatchReply, shown
from iudex.matches.seating import STAND_IN
from iudex.parsing import forms, setups, words
from iudex.parsing.actions import read_action
from iudex.parsing.diagnostics import ParseError, unexpected
from iudex.referee import Game
from iudex.stores.errors import StoreUnavailable

TOKEN = re.compile(r"[A-Za-z0-9._~-]{20,128}")
TOKEN_FORM = "A token has 20 to 128 characters from A-Z a-z 0-9 . _ ~ and -."

blueprint = Blueprint("matches", __name__)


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


class MatchRequest(ViewOptions):
    """What every route takes that answers with the match."""

    names = fields.Names(metadata=told("By seat, for the seats that have no name of their own."))
    after = fields.Integer(
        0,
        forms.MAX_WHOLE,
        metadata=told("A `version`. The view has the events since then, or with 0 all of them."),
    )

    def read_json(self, text: bytes) -> Body:
        # `join` and `leave` need no field, and so no body.
        return super().read_json(text or b"{}")


def hosted(handler: Callable[..., object]) -> Callable[..., Response]:
    """Gives a handler the host and the caller, and keeps its reply out of every cache."""

    @wraps(handler)
    def respond(game: Game, match: str | None = None, **arguments: Any) -> Response:
        if (host := current_app.extensions["iudex.matches"]) is None:
            raise MatchesOff("This service keeps no matches; its operator can set IUDEX_MATCHES.")
        caller = Caller(game, match or fresh_secret(), _bearer_token())
        try:
            reply = handler(host, caller, **arguments)
        except StoreUnavailable as error:
            advice = "Repeat the request, but a join only if it has a token of your own."
            raise StoreUnavailable(f"{error} {advice}") from None
        response = reply if isinstance(reply, Response) else json_response(reply)
        response.headers["Cache-Control"] = "no-store"
        return response

    return respond


class CreateRequest(MatchRequest):
    seats = fields.BySeat(
        fields.Choice(("person", *LEVELS)),
        least=1,
        required=True,
        metadata=told("`person` or a bot's level for each player. At least one is `person`."),
    )
    options = schemas.options()
    move_seconds = fields.Integer(
        5, 7 * DAY, metadata=told("A seat that is asked, and silent for so long, goes to a bot.")
    )
    random_seats = fields.Boolean(
        load_default=False, metadata=told("Draws each bot's and person's seat by lot.")
    )


@blueprint.post("/matches")
@operation(docs.CREATE, body=CreateRequest)
@hosted
def create_match(host: Host, caller: Caller, body: Body) -> Response:
    rules, seats = caller.game.rules, body["seats"]
    if len(seats) not in rules.player_counts:
        counts = english.listed(rules.player_counts, "or")
        detail = f"{rules.name} is for {counts} players, not for {len(seats)}."
        raise InvalidRequest.at("/seats", detail)
    if "person" not in seats:
        detail = 'At least one seat must be "person"; autoplay lets bots play alone.'
        raise InvalidRequest.at("/seats", detail)
    creator = network_of(request.remote_addr or "")
    seen = host.create(
        caller, creator, seats, body.get("options"), body.get("move_seconds"), body["random_seats"]
    )
    response = json_response(_reply(caller, body, seen), 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{caller.match_id}"
    return response


class JoinRequest(MatchRequest):
    name = Name(
        validate=validate.Length(1, words.MAX_NAME_LENGTH), metadata=told("What the others see.")
    )
    seat = schemas.seat(metadata=told("An open seat. By default the first."))
    token = Token(
        validate=validate.Regexp(f"^{TOKEN.pattern}$"),
        metadata=told("A random secret of the client's, which makes this request safe to repeat."),
    )


@blueprint.post("/matches/<match>/join")
@operation(docs.JOIN, body=JoinRequest)
@hosted
def join_match(host: Host, caller: Caller, body: Body) -> JoinReply:
    token = body.get("token") or (fresh_secret() if caller.token is None else caller.token)
    if not TOKEN.fullmatch(token):
        raise UnknownToken(TOKEN_FORM)
    seen = host.join(caller._replace(token=token), body.get("name"), body.get("seat"))
    return JoinReply(**structs.asdict(_reply(caller, body, seen)), token=token)


class MatchQuery(MatchRequest):
    wait = Seconds(
        validate=validate.Range(0, MAX_WAIT_SECONDS),
        metadata=told("Seconds for which to hold the request until `version` is past `after`."),
    )


@blueprint.get("/matches/<match>")
@operation(docs.LOOK, query=MatchQuery)
@hosted
def get_match(host: Host, caller: Caller, query: Body) -> MatchReply:
    if query.get("wait") and "after" in query:
        return _reply(caller, query, host.wait(caller, query["after"], query["wait"], holding()))
    return _reply(caller, query, host.look(caller))


class ActRequest(MatchRequest):
    step = _step()
    action = fields.Document("Action", read_action, required=True)


@blueprint.post("/matches/<match>/act")
@operation(docs.ACT, body=ActRequest)
@hosted
def act_in_match(host: Host, caller: Caller, body: Body) -> MatchReply:
    try:
        return _reply(caller, body, host.act(caller, body["step"], body["action"]))
    except IllegalAction:
        _take_names(body, host.look(caller))  # The refusal is worded as the body says.
        raise


class UndoRequest(MatchRequest):
    step = _step()


@blueprint.post("/matches/<match>/undo")
@operation(docs.UNDO, body=UndoRequest)
@hosted
def undo_in_match(host: Host, caller: Caller, body: Body) -> MatchReply:
    return _reply(caller, body, host.undo(caller, body["step"]))


class LeaveRequest(MatchRequest):
    level = fields.Choice(
        LEVELS,
        load_default=STAND_IN,
        metadata=told(f"The bot that plays on. By default `{STAND_IN}`."),
    )


@blueprint.post("/matches/<match>/leave")
@operation(docs.LEAVE, body=LeaveRequest)
@hosted
def leave_match(host: Host, caller: Caller, body: Body) -> MatchReply:
    return _reply(caller, body, host.leave(caller, body["level"]))


@blueprint.get("/matches/<match>/record")
@operation(docs.RECORD)
@hosted
def get_match_record(host: Host, caller: Caller) -> object:
    return host.record(caller)


def _bearer_token() -> str | None:
    """Any other scheme is a gateway's, and leaves the caller a spectator."""
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _reply(caller: Caller, options: Body, seen: Seen) -> MatchReply:
    reply = shown(caller.match_id, seen.kept, seen.seat, options.get("after"))
    if reply.view and (options.get("describe") or options.get("hints")):
        _take_names(options, seen)
        replies.finished(caller.game, options, seen.kept.state, reply.view)
    return reply


def _take_names(options: Body, seen: Seen) -> None:
    """Those that the players gave come before the request's own."""
    given = [seat.name for seat in seen.kept.match.seats]
    options["names"] = [own or other for own, other in zip_longest(given, options.get("names", ()))]
