"""The schemas of whole replies, and of problems."""

from iudex.api.openapi.json_schema import SEAT, Schema, array, nullable, record, ref
from iudex.core.errors import MAX_VIOLATIONS

_TEXT = {"type": "string"}
_SNAPSHOT = {
    "snapshot": _TEXT | {"description": "A secret id that stands in for the state."},
    "expires_in": {"type": "integer", "description": "Seconds from its last use."},
}
PARTS = {
    "setup": ref("Setup"),
    "state": ref("State"),
    "packed": _TEXT | {"description": "The state as one string. It holds every secret too."},
    **_SNAPSHOT,
    "status": ref("Status"),
    "legal_actions": array(ref("Action")),
    "scores": array(ref("Score")),
    "projected_scores": array(ref("Score")),
    "events": array(ref("Event")),
    "views": ref("Views"),
    "hints": array(ref("Hints")) | {"description": "For each seat that is to act."},
}
_SAMPLES = array(ref("State")) | {
    "description": "From `sample` with `count` or `known`. The first is `state`."
}

# Each game has these beside its own shapes.
GAME_REPLIES: dict[str, Schema] = {
    "Reply": {
        "type": "object",
        "description": "The route's default parts, or those that `include` names.",
        "properties": PARTS,
    },
    "AutoplayReply": record(PARTS | {"actions": array(ref("Action"))}) | {"required": ["actions"]},
    "SnapshotReply": record(_SNAPSHOT),
    "StateReply": record({"state": ref("State"), "states": _SAMPLES}) | {"required": ["state"]},
    "Views": record({"seats": array(ref("View")), "spectator": ref("View")}),
    "SeatAndTable": record(
        {"seat": nullable(SEAT), "table": ref("Table")}, "A view. Its other fields are ignored."
    )
    | {"required": ["table"]},
}

PROBLEM = record(
    {
        "type": _TEXT,
        "title": _TEXT,
        "status": {"type": "integer"},
        "detail": _TEXT | {"description": "One sentence to act on. Its wording may change."},
        "code": _TEXT | {"description": "Stable. Each response lists its codes."},
    },
    "An error, as in RFC 9457.",
)
PROBLEM["properties"] |= {
    "rule": _TEXT | {"description": "With `illegal_action`: the id of the rule."},
    "action_index": {"type": "integer", "description": "With `illegal_action`: which action."},
    "params": {"type": "object", "description": "With `illegal_action`: as in a game's `Refused`."},
    "errors": array(ref("Fault")) | {"maxItems": MAX_VIOLATIONS},
}
