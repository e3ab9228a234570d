"""What the sentences in `messages/` need beyond the fields of an action or an event."""

from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

from msgspec import to_builtins

from iudex.games.trajan import components as c
from iudex.games.trajan import events, printout
from iudex.games.trajan.moves.military import deployment_points
from iudex.games.trajan.moves.starting import next_empty_tray
from iudex.games.trajan.scoring import CATEGORIES, TIE_BREAK
from iudex.games.trajan.table import Table
from iudex.games.trajan.tally.events import BonusTileCounted
from iudex.kit.rules import ids_of
from iudex.kit.text import Messages


def _facts(item: object) -> dict[str, Any]:
    match item:
        case events.LegionnaireDeployed(province=province, rivals=rivals):
            return {
                "worth": c.PROVINCES[province].points,
                "less": -rivals * c.RIVAL_LEGIONNAIRE_POINTS,
                "points": deployment_points(province, rivals),
            }
        case events.ElectionHeld(tallies=tallies):
            # A tie matters only where it decides who gets a bonus tile.
            tied = any(one.votes == other.votes for one, other in pairwise(tallies[:3]))
            return {"consul": tallies[0].seat, "runner_up": tallies[1].seat, "tied": tied}
        case BonusTileCounted(tile=tile):
            return {"counts": c.BONUS_FACES[tile].counts}
    return {}


def _asked(table: Table, seat: int) -> dict[str, Any]:
    player, (step, *later) = table.seats[seat], table.pending
    match step.decision:
        case "fill_tray":
            return {"tray": next_empty_tray(player)}
        case "starting_card":
            return {"count": c.STARTING_CARDS - player.hand_count}
        case "starting_tile":
            return {"tray": c.STARTING_SLOTS[len(player.slots)]}
        case "extra_action":
            return {
                "tray": step.tray,
                "times": 2 if step.tray in player.plus_two else 1,
                "offers": [each.tray for each in later if each.decision == "extra_action"],
            }
    repeats = [each.decision for each in later if each.decision in c.TRAYS]
    return {
        "tray": step.tray or step.decision,
        "repeated": repeats[0] if repeats else None,
        "repeats": len(repeats),
    }


def _bonus_side(side: c.BonusSide) -> dict[str, Any]:
    return {
        tile: to_builtins(face) | {"id": tile, "points": face.points(side)}
        for tile, face in c.BONUS_FACES.items()
    }


MESSAGES = Messages(
    folder=Path(__file__).parent / "messages",
    kinds={
        "tray": c.TRAYS,
        "colour": c.COLOURS,
        "good": c.GOODS,
        "demand": c.DEMANDS,
        "forum_tile": {tile: {"votes": c.VOTES.get(tile)} for tile in ids_of(c.ForumTile)},
        "province": c.PROVINCES,
        "bonus_tile": {
            tile: to_builtins(face) | {"id": tile} for tile, face in c.BONUS_FACES.items()
        },
        "yellow_bonus_tile": _bonus_side("yellow"),
        "grey_bonus_tile": _bonus_side("grey"),
        "bonus_side": ids_of(c.BonusSide),
        "ship": {
            ship: sides | {"sizes": c.SHIP_LOADS[ship]} for ship, sides in c.SHIP_POINTS.items()
        },
        "ship_side": ids_of(c.ShipSide),
        "stack": c.STACKS,
        "pile": c.CARD_PILES,
        "token": get_args(events.Token),
        "trajan_tile": c.TRAJAN_FACES,
        "trajan_effect": {face.effect: {"points": face.points} for face in c.TRAJAN_FACES.values()},
        "construction_tile": c.CONSTRUCTION_FACES,
        "construction_type": {kind: {"tray": tray} for kind, tray in c.FREE_ACTION.items()},
        "score_category": (*CATEGORIES, "track"),
        "tie_break": (TIE_BREAK,),
        "row": {row: {"number": row + 1} for row in range(c.ROWS)},
        "column": {column: {"number": column + 1} for column in range(c.COLUMNS)},
        "senate_space": {space: {"number": n} for space, n in enumerate(c.SENATE_TRACK)},
    },
    facts=_facts,
    asked=_asked,
    printout=printout.lines,
)
