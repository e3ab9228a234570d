"""All that the author of a game imports. docs/kit.md is the reference.

The modules `rules`, `bags`, `questions` and `text` have what only a large game needs.
"""

from msgspec import Meta

from iudex.core.model.actions import Action
from iudex.core.model.events import EVERYONE, Event, Secret
from iudex.core.model.rulebook import Refusal
from iudex.core.model.shapes import Count, Record, SeatNumber
from iudex.kit.defaults.chance import Chance
from iudex.kit.defaults.definition import define
from iudex.kit.defaults.pieces import Deck, Dice
from iudex.kit.defaults.state import Own, PerSeat, Public, State

__all__ = [
    "EVERYONE",
    "Action",
    "Chance",
    "Count",
    "Deck",
    "Dice",
    "Event",
    "Meta",
    "Own",
    "PerSeat",
    "Public",
    "Record",
    "Refusal",
    "SeatNumber",
    "Secret",
    "State",
    "define",
]
