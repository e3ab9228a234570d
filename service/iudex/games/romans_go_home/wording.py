"""What the sentences in `messages/` need beyond the fields of an action or an event."""

from pathlib import Path
from typing import Any, get_args

from iudex.games.romans_go_home import events, printout
from iudex.games.romans_go_home.components import CARDS, IDLE_WHEN_OLDER, POSITIONS, IdleCause
from iudex.games.romans_go_home.scoring import TIE_BREAKS
from iudex.games.romans_go_home.state import Powers, WallOrder
from iudex.games.romans_go_home.table import Table
from iudex.kit.bags import minus
from iudex.kit.rules import ids_of
from iudex.kit.text import Messages

_FACES = {face.id: {"strength": face.strength} for face in CARDS}
# An older queen is not called spent, since she may still cancel a rival's.
_SPENT = IDLE_WHEN_OLDER["face_up"].keys() - {"queen"}


def _facts(item: object) -> dict[str, Any]:
    match item:
        case events.CardRevealed(card=card, face_up=face_up):
            older = minus(face_up, card)
            return {
                "older": [each for each in older if each not in _SPENT],
                "spent": [each for each in older if each in _SPENT],
            }
        case events.ChariotsCollided(seats=seats):
            return {"clans": len(set(seats))}
        case events.TotalsCounted(idle=idle):
            powers = idle or ()
            return {
                "queens": [power.seat for power in powers if power.cause == "other_queen"],
                "alone": [power.seat for power in powers if power.cause == "nothing_to_seduce"],
                "late": [power for power in powers if power.cause == "too_late"],
            }
        case events.CardsDiscarded(cards=cards):
            return {"rider_alone": cards == ("rider",)}
        case events.FortChosen(fort=fort, contested=contested):
            return {"legion": fort < 0, "swapped": fort != contested}
        case events.BattleStarted() | events.FortCaptured() | events.FortDiscarded():
            return {"legion": item.fort < 0}
    return {}


def _asked(table: Table, seat: int) -> dict[str, Any]:
    return {"position": table.clans[seat].face_down_count}


MESSAGES = Messages(
    folder=Path(__file__).parent / "messages",
    kinds={
        "card": _FACES,
        "older_card": _FACES,
        "cause": (*get_args(events.DiscardCause), "seduced", "axe"),
        "idle_cause": ids_of(IdleCause),
        "tie_break": TIE_BREAKS,
        "position": {position: {"number": position + 1} for position in range(POSITIONS)},
        "powers": get_args(Powers),
        "wall_order": get_args(WallOrder),
    },
    facts=_facts,
    asked=_asked,
    printout=printout.lines,
)
