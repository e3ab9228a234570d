"""The routes of matches."""

from collections.abc import Callable
from functools import wraps
from itertools import zip_longest
from typing import Any

from flask import Response, request
from msgspec import structs

from iudex.api import replies
from iudex.api.requests import matches as requests
from iudex.api.routes import match_docs as docs
from iudex.api.routes.endpoint import Context, Routes, json_response
from iudex.core.errors import IllegalAction
from iudex.matches.errors import MatchesOff, UnknownToken
from iudex.matches.host import Caller, Host, Seen, fresh_secret
from iudex.matches.reply import JoinReply, MatchReply, shown
from iudex.server.clients.addresses import network_of
from iudex.server.clients.waiting import holding
from iudex.stores.errors import StoreUnavailable

routes = Routes()


def hosted(handler: Callable[..., object]) -> Callable[..., Response]:
    """Gives a handler the host and the caller, and keeps its reply out of every cache."""

    @wraps(handler)
    def respond(context: Context, *body: Any, match: str | None = None) -> Response:
        if context.host is None:
            raise MatchesOff("This service keeps no matches; its operator can set IUDEX_MATCHES.")
        caller = Caller(context.game, match or fresh_secret(), _bearer_token())
        try:
            reply = handler(context.host, caller, *body)
        except StoreUnavailable as error:
            advice = "Repeat the request, but a join only if it has a token of your own."
            raise StoreUnavailable(f"{error} {advice}") from None
        response = reply if isinstance(reply, Response) else json_response(reply)
        response.headers["Cache-Control"] = "no-store"
        return response

    return respond


@routes.post("/matches", requests.CreateSchema, name="create-match", doc=docs.CREATE)
@hosted
def create(host: Host, caller: Caller, body: requests.Create) -> Response:
    creator = network_of(request.remote_addr or "")
    seen = host.create(
        caller, creator, body.seats, body.options, body.move_seconds, body.random_seats
    )
    response = json_response(_reply(caller, body, seen), 201)
    response.headers["Location"] = f"{request.script_root}{request.path}/{caller.match_id}"
    return response


@routes.post("/matches/<match>/join", requests.JoinSchema, name="join-match", doc=docs.JOIN)
@hosted
def join(host: Host, caller: Caller, body: requests.Join) -> JoinReply:
    token = body.token or (fresh_secret() if caller.token is None else caller.token)
    if not requests.TOKEN.fullmatch(token):
        raise UnknownToken(requests.TOKEN_FORM)
    seen = host.join(caller._replace(token=token), body.name, body.seat)
    return JoinReply(**structs.asdict(_reply(caller, body, seen)), token=token)


@routes.get("/matches/<match>", requests.LookSchema, name="get-match", doc=docs.LOOK)
@hosted
def look(host: Host, caller: Caller, query: requests.Look) -> MatchReply:
    if query.wait and query.after is not None:
        return _reply(caller, query, host.wait(caller, query.after, query.wait, holding()))
    return _reply(caller, query, host.look(caller))


@routes.post("/matches/<match>/act", requests.ActSchema, name="act-in-match", doc=docs.ACT)
@hosted
def act(host: Host, caller: Caller, body: requests.Act) -> MatchReply:
    try:
        return _reply(caller, body, host.act(caller, body.step, body.action))
    except IllegalAction:
        _take_names(body, host.look(caller))  # The refusal is worded as the body says.
        raise


@routes.post("/matches/<match>/undo", requests.UndoSchema, name="undo-in-match", doc=docs.UNDO)
@hosted
def undo(host: Host, caller: Caller, body: requests.Undo) -> MatchReply:
    return _reply(caller, body, host.undo(caller, body.step))


@routes.post("/matches/<match>/leave", requests.LeaveSchema, name="leave-match", doc=docs.LEAVE)
@hosted
def leave(host: Host, caller: Caller, body: requests.Leave) -> MatchReply:
    return _reply(caller, body, host.leave(caller, body.level))


@routes.get("/matches/<match>/record", name="get-match-record", doc=docs.RECORD)
@hosted
def record(host: Host, caller: Caller) -> object:
    return host.record(caller)


def _bearer_token() -> str | None:
    """Any other scheme is a gateway's, and leaves the caller a spectator."""
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _reply(caller: Caller, wishes: requests.Showing, seen: Seen) -> MatchReply:
    reply = shown(caller.match_id, seen.kept, seen.seat, wishes.after)
    if reply.view and (wishes.describe or wishes.hints):
        _take_names(wishes, seen)
        replies.finished(caller.game, wishes, seen.kept.state, reply.view)
    return reply


def _take_names(wishes: requests.Showing, seen: Seen) -> None:
    """Those that the players gave come before the request's own."""
    given = [seat.name for seat in seen.kept.match.seats]
    wishes.names = [own or other for own, other in zip_longest(given, wishes.names)]
