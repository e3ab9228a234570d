"""What the routes of matches tell the OpenAPI document."""

from functools import partial

from iudex.api.openapi.game_schemas import struct_schemas
from iudex.api.openapi.json_schema import Schema, array, record, ref
from iudex.api.operation import Doc, Section
from iudex.matches.match import MAX_UNDOS_AND_RETURNS
from iudex.matches.reply import JoinReply, MatchRecord, MatchReply, MatchSummary
from iudex.matches.seating import SILENT_DAYS

_SECTION = Section(
    "matches",
    "The service keeps the game, so that no player holds a secret. A match's id is the "
    "invitation, and a token is a seat. After a 503 or no reply, repeat the request, but a "
    "`join` only if it has a token of your own.",
)
_ANY = ("matches_off", "store_unavailable")
_OF_A_MATCH = (*_ANY, "unknown_game", "unknown_match", "unknown_token", "unsupported_format")
_AS_A_PLAYER = (*_OF_A_MATCH, "token_required")
_WITH_A_STEP = (*_AS_A_PLAYER, "not_your_seat", "match_not_started", "stale_step")

_doc = partial(Doc, section=_SECTION, reply=MatchReply, shows_reply=False, token="required")

CREATE = _doc(
    summary="Create a match",
    description="The seats for persons are open until they join, the creator's too. It takes no "
    "seed or deal, so its creator knows no more than the others.",
    example=lambda scene: {"seats": ["person", *["random"] * (scene.players - 1)]},
    status=201,
    headers={"Location": "The match's address."},
    codes=(*_ANY, "impossible_setup", "rate_limited", "too_many_matches"),
    token=None,
    links=dict.fromkeys(
        (
            "get_match",
            "join_match",
            "act_in_match",
            "undo_in_match",
            "start_match",
            "leave_match",
            "replace_in_match",
            "resign_match",
            "abandon_match",
            "rematch",
            "get_match_record",
        ),
        "match",
    ),
)
JOIN = _doc(
    summary="Take a seat in a match",
    description="The game starts when no seat is open. A token that has a seat gets that seat "
    "again, also from a bot. The bearer token counts as `token`; with neither, one is drawn.",
    example=lambda scene: {"name": "Eagle"},
    reply=JoinReply,
    codes=(*_OF_A_MATCH, "seat_taken"),
    token="optional",
)
LOOK = _doc(
    summary="Fetch a match, or wait for it to change",
    description="Without a token, as a spectator sees it. A `wait` that is up answers as usual.",
    codes=(*_OF_A_MATCH, "invalid_request", "rate_limited"),
    token="optional",
)
ACT = _doc(
    summary="Play an action in a match",
    description="A repeat of the seat's last accepted request changes nothing.",
    example=lambda scene: {"step": 0, "action": scene.action},
    codes=(*_WITH_A_STEP, "illegal_action"),
)
UNDO = _doc(
    summary="Take back an action in a match",
    description="Takes back the last action that stands, if the caller chose it, it revealed "
    f"nothing, and the game is not over. A seat has {MAX_UNDOS_AND_RETURNS} undos and returns.",
    example=lambda scene: {"step": 1},
    codes=(*_WITH_A_STEP, "cannot_undo"),
)
LEAVE = _doc(
    summary="Give a seat to a bot",
    description="Before the start it opens the seat again, and ends the token.",
    example=lambda scene: {"level": "greedy"},
    codes=_AS_A_PLAYER,
)
START = _doc(
    summary="Start a match with bots in its open seats",
    description="Once it has started, this changes nothing.",
    example=lambda scene: {"level": "greedy"},
    codes=_AS_A_PLAYER,
)
REPLACE = _doc(
    summary="Give a silent rival's seat to a bot",
    description=f"In a match without a clock, once the seat has been asked and silent for "
    f"{SILENT_DAYS} days. Its player may come back.",
    example=lambda scene: {"seat": 1},
    codes=(*_AS_A_PLAYER, "not_your_seat", "match_not_started", "cannot_replace"),
)
RESIGN = _doc(
    summary="Resign from a match",
    description="The seat can no longer win, or come back. If one other is left, it wins; if only "
    "bots are, nobody does. Otherwise a bot plays the seat to the end.",
    example=lambda scene: {"describe": True},
    codes=(*_AS_A_PLAYER, "match_not_started"),
)
ABANDON = _doc(
    summary="Ask to end a match with no winner",
    description="It ends when every person who holds a seat has asked.",
    example=lambda scene: {"agree": True},
    codes=(*_AS_A_PLAYER, "not_your_seat", "match_not_started"),
)
REMATCH = _doc(
    summary="Ask for a rematch",
    description="Answers with the next match, in which each player has moved on one seat and "
    "keeps their token. It starts when all have asked.",
    example=lambda scene: {"describe": True},
    codes=(*_AS_A_PLAYER, "match_not_over", "rate_limited", "too_many_matches"),
)
RECORD = _doc(
    summary="Fetch the record of a finished match",
    description="For its players alone. It is the body of `replay`.",
    reply=MatchRecord,
    codes=(*_AS_A_PLAYER, "match_not_over"),
)


def _poll_schemas() -> dict[str, Schema]:
    schemas = struct_schemas([MatchSummary])
    schemas["MatchSummary"]["properties"]["problem"] = ref("Problem")
    schemas["MatchSummary"]["required"] = ["game", "match"]
    return schemas | {"PollReply": record({"matches": array(ref("MatchSummary"))})}


POLL = _doc(
    summary="Look at many matches, or wait for one of them to change",
    description="It answers as soon as one is past its `after` or has none, and lists all, in "
    "order. One that is unknown, or has a wrong token, has a `problem` in place of all but `game` "
    "and `match`.",
    example=lambda scene: {"matches": [{"game": scene.game.id, "match": "q3V", "after": 17}]},
    reply="PollReply",
    schemas=_poll_schemas(),
    codes=(*_ANY, "rate_limited"),
    token=None,
)
