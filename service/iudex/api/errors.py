"""Every error as `application/problem+json` (RFC 9457)."""

import traceback
from typing import Any, NamedTuple

import msgspec
from flask import Flask, Response, current_app, g, request
from werkzeug.exceptions import BadHost, HTTPException, MethodNotAllowed, NotFound
from werkzeug.routing import WebsocketMismatch

from iudex.api import replies, request_log
from iudex.api.validation import Body
from iudex.core import english
from iudex.core.errors import DocumentError, IllegalAction, IudexError, TranslatedError, UnknownGame
from iudex.games import rules_of
from iudex.matches.errors import RateLimited, not_installed
from iudex.parsing import diagnostics
from iudex.referee import Game, game_ids

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 1


class Kind(NamedTuple):
    status: int
    title: str


KINDS = {
    "malformed_json": Kind(400, "The body is not JSON"),
    "invalid_request": Kind(400, "The request does not fit the schema"),
    "token_required": Kind(401, "This needs a seat's token"),
    "unknown_token": Kind(401, "The token has no seat in this match"),
    "not_your_seat": Kind(403, "The seat is not the caller's to play"),
    "origin_not_allowed": Kind(403, "This origin may not call the service"),
    "unknown_game": Kind(404, "No such game"),
    "unknown_snapshot": Kind(404, "No such snapshot"),
    "unknown_match": Kind(404, "No such match"),
    "matches_off": Kind(404, "This service keeps no matches"),
    "not_found": Kind(404, "No such route"),
    "method_not_allowed": Kind(405, "Wrong method for this route"),
    "request_timeout": Kind(408, "The body did not arrive in time"),
    "illegal_action": Kind(409, "The rules forbid this action"),
    "impossible_state": Kind(409, "The state breaks the game's invariants"),
    "impossible_setup": Kind(409, "The components cannot meet this set-up"),
    "unsupported_format": Kind(409, "The state is from a later release"),
    "seat_taken": Kind(409, "The seat is not open"),
    "match_not_started": Kind(409, "The match has not started"),
    "match_not_over": Kind(409, "The match is not over"),
    "stale_step": Kind(409, "The seat is at another step"),
    "cannot_undo": Kind(409, "The action cannot be taken back"),
    "cannot_replace": Kind(409, "The seat cannot be given to a bot"),
    "bot_failed": Kind(409, "An installed bot made no legal move"),
    "no_sample": Kind(409, "The game cannot deal a state behind a view"),
    "game_error": Kind(409, "The game's own code failed"),
    "too_large": Kind(413, "The request is too large"),
    "rate_limited": Kind(429, "Too many requests"),
    "internal_error": Kind(500, "The service failed"),
    "store_unavailable": Kind(503, "The store is unavailable"),
    "too_many_matches": Kind(503, "There is no room for a new match"),
    "bots_busy": Kind(503, "Too many bots are waiting to play"),
}


def init_app(app: Flask) -> None:
    app.register_error_handler(IudexError, _refused)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(MethodNotAllowed, _wrong_method)
    app.register_error_handler(BadHost, _wrong_header)
    app.register_error_handler(WebsocketMismatch, _wrong_header)
    # Any other is that of an operator's own hook, such as `abort(401)`.
    app.register_error_handler(HTTPException, lambda error: error)
    app.register_error_handler(Exception, _crashed)


def problem_of(
    error: IudexError, game: Game | None = None, options: Body | None = None
) -> dict[str, Any]:
    """A sentence that is meant for a player has the `language` and `names` of the `options`."""
    language, names = replies.language_and_names(options or {})
    if game and isinstance(error, IllegalAction):
        detail = game.describe(error, language, names)
    elif isinstance(error, TranslatedError):
        detail = error.sentence(language, names)
    else:
        detail = str(error)
    document = _document(error.code, detail)
    if isinstance(error, IllegalAction):
        document |= {"rule": error.rule, "action_index": error.action_index, "params": error.params}
    elif isinstance(error, DocumentError):
        document["errors"] = error.errors
    return document


def _document(code: str, detail: str) -> dict[str, Any]:
    status, title = KINDS[code]
    uri = f"urn:iudex:problem:{code}"
    return {"type": uri, "title": title, "status": status, "detail": detail, "code": code}


def _respond(document: dict[str, Any]) -> Response:
    request_log.note(**{key: document[key] for key in ("code", "rule") if key in document})
    response = Response(msgspec.json.encode(document), document["status"], content_type=MEDIA_TYPE)
    response.headers["Cache-Control"] = "no-store"
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if response.status_code == 503:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _refused(error: IudexError) -> Response:
    game = (request.view_args or {}).get("game")
    response = _respond(problem_of(error, game, g.get("options")))
    if isinstance(error, RateLimited):
        response.headers["Retry-After"] = str(error.retry_seconds)
    return response


def _not_found(error: NotFound) -> Response:
    path = request.path
    match path.split("/"):
        case ["", "v1", "games", game, "matches", _, *_] if game not in game_ids():
            return _refused(not_installed(game))
        case ["", "v1", "games", game, *_] if game:
            try:
                rules_of(game)
            except UnknownGame as unknown:
                return _refused(unknown)
    routes = [rule.rule for rule in current_app.url_map.iter_rules() if "<" not in rule.rule]
    folder, _, name = path.rpartition("/")
    beside = [route.rpartition("/")[2] for route in routes if route.rpartition("/")[0] == folder]
    if path.rstrip("/") in routes:
        advice = "leave out the slash at its end."
    elif folder and beside:
        # Whole paths differ so little that any of them would seem near.
        advice = diagnostics.suggest(name, beside)
    elif near := diagnostics.nearest(path, routes):
        advice = f"did you mean {near}?"
    else:
        advice = "/docs lists them all."
    return _respond(
        _document("not_found", f"There is no route {diagnostics.quote(path)}; {advice}")
    )


def _wrong_method(error: MethodNotAllowed) -> Response:
    allowed = sorted(error.valid_methods or ())
    useful = english.listed((m for m in allowed if m not in ("HEAD", "OPTIONS")), "or")
    advice = " with a JSON body, as curl -d sends it" if "POST" in allowed else ""
    detail = f"This route takes {useful}{advice}, not {diagnostics.quote(request.method)}."
    response = _respond(_document("method_not_allowed", detail))
    response.headers["Allow"] = ", ".join(allowed)
    return response


def _wrong_header(error: BadHost | WebsocketMismatch) -> Response:
    if isinstance(error, BadHost):
        detail = "The Host header is no host name."
    else:
        detail = "This service has no WebSockets; send the request without its Upgrade header."
    return _respond(_document("invalid_request", detail))


def _crashed(error: Exception) -> Response:
    # For the log: where it happened, but not the message, which might quote a secret.
    frames = traceback.extract_tb(error.__traceback__)
    places = (f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames)
    request_log.note(crash=[type(error).__name__, *places])
    detail = "The service failed; please report it, with its X-Request-Id."
    return _respond(_document("internal_error", detail))
