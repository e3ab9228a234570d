"""What matches report to their operator."""

from typing import Literal, Protocol

MatchEvent = Literal["created", "changed", "raced", "lapsed", "finished"]


class Counts(Protocol):
    def count_match_event(self, event: MatchEvent) -> None: ...

    def count_waiting(self, requests: int) -> None:
        """How many wait in this process."""
