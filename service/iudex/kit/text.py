"""For a game that words its own messages, and lays out its own table as text."""

from iudex.core.definition.rules import Messages
from iudex.core.translator import Translator
from iudex.text.columns import columns

__all__ = ["Messages", "Translator", "columns"]
