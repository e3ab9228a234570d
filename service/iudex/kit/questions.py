"""For a game that answers questions about part of a game: calculators and a composer."""

from iudex.core.definition.calculators import Calculator
from iudex.core.definition.rules import Composer
from iudex.core.engine.composing import by_seat, refuse

__all__ = ["Calculator", "Composer", "by_seat", "refuse"]
