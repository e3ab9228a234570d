"""The routes of a match."""

import re
from itertools import zip_longest
from typing import Any, cast, get_args

from flask import Blueprint, Response, current_app, request
from marshmallow import fields as stock
from marshmallow import validate
from msgspec import structs

from iudex.api import fields, replies, schemas
from iudex.api.addresses import network_of
from iudex.api.long_polls import holding
from iudex.api.operation import operation
from iudex.api.routes import match_docs as docs
from iudex.api.schemas import ViewOptions, told
from iudex.api.validation import Body, RequestSchema
from iudex.bots.levels import LEVELS, Level, default_level, read_level
from iudex.core import english
from iudex.core.errors import IllegalAction, InvalidRequest, IudexError
from iudex.core.model.parts import Hints
from iudex.matches import history
from iudex.matches.errors import MatchesOff, UnknownToken
from iudex.matches.match import DAY, Clock
from iudex.matches.reply import JoinReply, MatchRecord, MatchReply, match_reply, record
from iudex.matches.service import (
    MAX_WAIT_SECONDS,
    Caller,
    MatchService,
    Seen,
    Settings,
    fresh_secret,
)
from iudex.parsing import forms, setups, words
from iudex.parsing.actions import read_action
from iudex.parsing.diagnostics import ParseError, checked, unexpected
from iudex.referee import Game
from iudex.stores.errors import StoreUnavailable

TOKEN = re.compile(r"[A-Za-z0-9._~-]{20,128}")
MAX_TITLE_LENGTH = 100

blueprint = Blueprint("matches", __name__)


@blueprint.after_request
def keep_out_of_caches(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


def match_service() -> MatchService:
    service: MatchService | None = current_app.extensions["iudex.matches"]
    if service is None:
        raise MatchesOff("This service keeps no matches; its operator can set IUDEX_MATCHES.")
    return service


class Token(stock.String):
    # An empty one is refused, since whoever sent it meant to bring a token.
    unsent = setups.NO_SEED

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return fields.reading(_read_token, value)


def _read_token(value: object) -> str:
    if not TOKEN.fullmatch(token := forms.text(value)):
        raise ParseError(str(UnknownToken("form")))
    return token


class Line(stock.String):
    """A short text that other people read."""

    def __init__(self, noun: str, longest: int, **kwargs: Any) -> None:
        super().__init__(validate=validate.Length(1, longest), **kwargs)
        self.noun, self.longest = noun, longest

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return fields.reading(words.line, value, self.noun, self.longest)


class Wait(stock.Float):
    def __init__(self) -> None:
        words = "Seconds for which to hold the request until a `version` is past its `after`."
        super().__init__(validate=validate.Range(0, MAX_WAIT_SECONDS), metadata=told(words))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> float:
        return fields.reading(_read_seconds, value)


def _read_seconds(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= MAX_WAIT_SECONDS:
        raise unexpected(f"seconds from 0 to {MAX_WAIT_SECONDS}", value)
    return float(value)


class MatchRequest(ViewOptions):
    """What every route takes that answers with the match."""

    names = fields.Names(metadata=told("By seat, for the seats that have no name of their own."))
    after = fields.Integer(
        0,
        forms.MAX_WHOLE,
        metadata=told("A `version`. The view has the events since then, or with 0 all of them."),
    )

    def read_json(self, text: bytes) -> Body:
        # Most of these routes need no field, and so no body.
        return super().read_json(text or b"{}")


class CreateRequest(MatchRequest):
    seats = fields.BySeat(
        fields.Choice(("person", *LEVELS)),
        least=1,
        required=True,
        metadata=told("`person` or a bot's level for each player. At least one is `person`."),
    )
    options = schemas.options()
    title = Line("title", MAX_TITLE_LENGTH, metadata=told("For all who have the id."))
    move_seconds = fields.Integer(
        5, 30 * DAY, metadata=told("A seat that is asked, and silent for so long, goes to a bot.")
    )
    clock = fields.Choice(
        get_args(Clock),
        metadata=told(
            "Whether `move_seconds` is for each `action`, as by default, or for a `turn`: all of "
            "a seat's actions until it is no longer asked."
        ),
    )
    random_seats = fields.Boolean(metadata=told("Draws each bot's and person's seat by lot."))


@blueprint.post("/matches")
@operation(docs.CREATE, body=CreateRequest)
def create_match(game: Game, body: Body) -> Response:
    service = match_service()
    _check_seats(game, body["seats"])
    settings = Settings(**{name: body[name] for name in Settings._fields if name in body})
    seen = service.create(game, body["seats"], settings, _address())
    response = replies.json_response(_reply(seen, body), 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{seen.match_id}"
    return response


def _check_seats(game: Game, seats: list[str]) -> None:
    rules = game.rules
    if len(seats) not in rules.player_counts:
        counts = english.listed(rules.player_counts, "or")
        detail = f"{rules.name} is for {counts} players, not for {len(seats)}."
        raise InvalidRequest.at("/seats", detail)
    if "person" not in seats:
        detail = 'At least one seat must be "person"; autoplay lets bots play alone.'
        raise InvalidRequest.at("/seats", detail)
    for number, player in enumerate(seats):
        if player != "person":
            checked(f"/seats/{number}", read_level, rules, player)


class JoinRequest(MatchRequest):
    name = Line(
        "name",
        words.MAX_NAME_LENGTH,
        metadata=told("What the others see. One that looks like another seat's gets a number."),
    )
    seat = schemas.seat(metadata=told("An open seat. By default the first."))
    token = Token(
        validate=validate.Regexp(f"^{TOKEN.pattern}$"),
        metadata=told("A random secret of the client's, which makes this request safe to repeat."),
    )


@blueprint.post("/matches/<match>/join")
@operation(docs.JOIN, body=JoinRequest)
def join_match(game: Game, match: str, body: Body) -> JoinReply:
    token = body.get("token", _bearer_token())
    if token is None:
        token = fresh_secret()
    elif not TOKEN.fullmatch(token):
        raise UnknownToken("form")
    try:
        seen = match_service().join(Caller(game, match, token), body.get("name"), body.get("seat"))
    except StoreUnavailable as error:
        advice = "Repeat the request, but a join only if it has a token of your own."
        raise StoreUnavailable(f"{error} {advice}") from None
    return JoinReply(**structs.asdict(_reply(seen, body)), token=token)


class MatchQuery(MatchRequest):
    wait = Wait()


@blueprint.get("/matches/<match>")
@operation(docs.LOOK, query=MatchQuery)
def get_match(game: Game, match: str, query: Body) -> MatchReply:
    caller, seconds = _caller(game, match), query.get("wait", 0)
    [seen] = match_service().poll([caller], [query.get("after")], seconds, holding())
    if isinstance(seen, IudexError):
        raise seen
    return _reply(seen, query)


class StepRequest(MatchRequest):
    step = fields.Integer(
        0,
        forms.MAX_WHOLE,
        required=True,
        metadata=told("The `step` of the last reply that the caller saw."),
    )


class ActRequest(StepRequest):
    action = fields.Document("Action", read_action, required=True)


@blueprint.post("/matches/<match>/act")
@operation(docs.ACT, body=ActRequest)
def act_in_match(game: Game, match: str, body: Body) -> MatchReply:
    service, caller = match_service(), _caller(game, match)
    try:
        return _reply(service.act(caller, body["step"], body["action"]), body)
    except IllegalAction:
        # The error handler words the refusal with this same body's names.
        _take_names(service.look(caller), body)
        raise


@blueprint.post("/matches/<match>/undo")
@operation(docs.UNDO, body=StepRequest)
def undo_in_match(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().undo(_caller(game, match), body["step"]), body)


class LevelRequest(MatchRequest):
    level = fields.Choice(
        LEVELS, metadata=told("By default `greedy`, or `random` if the game cannot be sampled.")
    )


def _level(game: Game, body: Body) -> Level:
    return checked("/level", read_level, game.rules, body.get("level", default_level(game.rules)))


@blueprint.post("/matches/<match>/start")
@operation(docs.START, body=LevelRequest)
def start_match(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().start(_caller(game, match), _level(game, body)), body)


@blueprint.post("/matches/<match>/leave")
@operation(docs.LEAVE, body=LevelRequest)
def leave_match(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().leave(_caller(game, match), _level(game, body)), body)


class ReplaceRequest(MatchRequest):
    seat = schemas.seat(required=True, metadata=told("The silent player's."))


@blueprint.post("/matches/<match>/replace")
@operation(docs.REPLACE, body=ReplaceRequest)
def replace_in_match(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().replace(_caller(game, match), body["seat"]), body)


@blueprint.post("/matches/<match>/resign")
@operation(docs.RESIGN, body=MatchRequest)
def resign_match(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().resign(_caller(game, match)), body)


class AbandonRequest(MatchRequest):
    agree = fields.Boolean(load_default=True, metadata=told("False takes the request back."))


@blueprint.post("/matches/<match>/abandon")
@operation(docs.ABANDON, body=AbandonRequest)
def abandon_match(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().abandon(_caller(game, match), body["agree"]), body)


@blueprint.post("/matches/<match>/rematch")
@operation(docs.REMATCH, body=MatchRequest)
def rematch(game: Game, match: str, body: Body) -> MatchReply:
    return _reply(match_service().rematch(_caller(game, match), _address()), body)


class RecordQuery(RequestSchema):
    language = schemas.language()


@blueprint.get("/matches/<match>/record")
@operation(docs.RECORD, query=RecordQuery)
def get_match_record(game: Game, match: str, query: Body) -> MatchRecord:
    caller = _caller(game, match)
    loaded = match_service().load(caller)
    loaded.authenticate(caller.token)
    return record(loaded)


def _caller(game: Game, match: str) -> Caller:
    return Caller(game, match, _bearer_token())


def _bearer_token() -> str | None:
    """Any other scheme is a gateway's, and leaves the caller a spectator."""
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _address() -> str:
    return network_of(request.remote_addr or "")


def _reply(seen: Seen, options: Body) -> MatchReply:
    loaded, reply, after = seen.loaded, match_reply(seen), options.get("after")
    reply.events_after = after
    if (view := reply.view) is None:
        return reply
    _take_names(seen, options)
    replies.finished(loaded.game, options, loaded.state, view)
    if view.hints and reply.result:
        # After an early end, the state itself still asks for a move.
        view.hints = Hints(view.hints.seat, None, [], [])
    if after is not None:
        language = options["language"] if options.get("describe") else None
        viewer = history.Viewer(seen.seat, language, options["names"])
        reply.events_after, events = history.events_after(loaded, viewer, after)
        view.events = cast(Any, events)  # They are JSON already.
    return reply


def _take_names(seen: Seen, options: Body) -> None:
    """Those that the players gave come before the request's own."""
    given = (seat.name for seat in seen.loaded.match.seats)
    pairs = zip_longest(given, options.get("names", ()))
    options["names"] = tuple(own or other for own, other in pairs)
