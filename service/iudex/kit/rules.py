"""For a large game that writes its `Rules` itself, with none of the defaults of `define`."""

from iudex.core.definition.hands import NOTHING_KNOWN, Hands, Known
from iudex.core.definition.rules import Decision, Move, Rules, Shapes, Strategy, never_refused
from iudex.core.errors import ImpossibleSetup, ImpossibleState, Violation
from iudex.core.model.actions import PendingDecision
from iudex.core.model.chance import Dealer, Stream
from iudex.core.model.events import GameEnded, Log, Scored
from iudex.core.model.parts import Preview, Score
from iudex.core.model.rulebook import Rulebook
from iudex.core.model.shapes import (
    LONG,
    LOOSE,
    PER_SEAT,
    ByName,
    Mutable,
    Points,
    fields_of,
    ids_of,
    seat_among,
)

__all__ = [
    "LONG",
    "LOOSE",
    "NOTHING_KNOWN",
    "PER_SEAT",
    "ByName",
    "Dealer",
    "Decision",
    "GameEnded",
    "Hands",
    "ImpossibleSetup",
    "ImpossibleState",
    "Known",
    "Log",
    "Move",
    "Mutable",
    "PendingDecision",
    "Points",
    "Preview",
    "Rulebook",
    "Rules",
    "Score",
    "Scored",
    "Shapes",
    "Strategy",
    "Stream",
    "Violation",
    "fields_of",
    "ids_of",
    "never_refused",
    "seat_among",
]
