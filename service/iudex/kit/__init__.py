"""All that the author of a game imports."""

from iudex.core.model.actions import Action
from iudex.core.model.events import EVERYONE, Event, Secret
from iudex.core.model.rulebook import Refusal
from iudex.core.model.shapes import Count, Record

__all__ = ["EVERYONE", "Action", "Count", "Event", "Record", "Refusal", "Secret"]
