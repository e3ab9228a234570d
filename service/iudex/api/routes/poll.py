"""The route that looks at many matches, of any games, at once."""

from typing import Any

from flask import Blueprint

from iudex.api import fields, schemas
from iudex.api.errors import problem_of
from iudex.api.long_polls import holding
from iudex.api.operation import operation
from iudex.api.routes import match_docs as docs
from iudex.api.routes.matches import Wait, keep_out_of_caches, match_service
from iudex.api.schemas import told
from iudex.api.validation import Body, RequestSchema
from iudex.core.errors import IudexError, UnknownGame
from iudex.matches import reply
from iudex.matches.loaded import game_of_match
from iudex.matches.service import Caller, Seen
from iudex.parsing import forms

MAX_MATCHES = 200

blueprint = Blueprint("poll", __name__)
blueprint.after_request(keep_out_of_caches)


class PollEntry(RequestSchema):
    game = fields.String(required=True)
    match = fields.String(required=True)
    token = fields.String(metadata=told("Without one, the caller is a spectator."))
    after = fields.Integer(0, forms.MAX_WHOLE, metadata=told("The last `version` that was seen."))


class PollRequest(RequestSchema):
    matches = fields.List(fields.Nested("PollEntry", PollEntry), MAX_MATCHES, 1, required=True)
    wait = Wait()
    language = schemas.language()


@blueprint.post("/matches/poll")
@operation(docs.POLL, body=PollRequest)
def poll_matches(body: Body) -> object:
    entries: list[Body] = body["matches"]
    results: dict[int, Seen | IudexError] = {}
    callers: dict[int, Caller] = {}
    for index, entry in enumerate(entries):
        try:
            callers[index] = Caller(
                game_of_match(entry["game"]), entry["match"], entry.get("token")
            )
        except UnknownGame as error:
            results[index] = error

    afters = [entries[index].get("after") for index in callers]
    seconds = body.get("wait", 0) if all("after" in entry for entry in entries) else 0
    polled = match_service().poll([*callers.values()], afters, seconds, holding())
    results.update(zip(callers, polled, strict=True))
    return {"matches": [_listed(entry, results[n], body) for n, entry in enumerate(entries)]}


def _listed(entry: Body, result: Seen | IudexError, options: Body) -> Any:
    if isinstance(result, Seen):
        return reply.summary(result)
    problem = problem_of(result, None, options)
    return {"game": entry["game"], "match": entry["match"], "problem": problem}
