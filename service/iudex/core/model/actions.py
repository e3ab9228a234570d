"""What a seat is asked, and how it answers."""

from typing import Self

from iudex.core.model.shapes import Record, SeatNumber, default_tag, tag_of


class PendingDecision(Record, frozen=True):
    """A decision that a seat is asked."""

    seat: SeatNumber
    decision: str


class Action(Record, frozen=True, tag=default_tag, tag_field="type", repr_omit_defaults=True):
    """A seat's answer to a decision."""

    seat: SeatNumber

    @property
    def type(self) -> str:
        return tag_of(type(self))

    def normalized(self) -> Self:
        """The clean form: lists whose order means nothing are sorted."""
        return self
