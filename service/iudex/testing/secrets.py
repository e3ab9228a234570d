"""How a game and its twin differ: in what is secret, and in what others see.

A *secret* is what the game itself treats as one: a field that only some seats have in their table,
a field of an event with a secret audience, or the order of a pile.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from iudex.core.model.events import Acted, Event, Secret
from iudex.testing.differences import Difference, differences
from iudex.testing.playthrough import Moment, Viewer


@dataclass
class Change:
    """The words and numbers that one field has in the real game alone, and in the twin alone."""

    first: Difference
    real: Counter[str] = field(default_factory=Counter)
    twin: Counter[str] = field(default_factory=Counter)
    # Whose table it is in, or which event of the view.
    owner: Viewer = None
    event: int | None = None

    def copies(self, secret: "Change") -> bool:
        """Whether it has a king where the secret has a king, and a queen where that has a queen."""
        # A sorted hand shifts when one card changes, and the shifted cards are no part of it.
        real, twin = secret.real - secret.twin, secret.twin - secret.real
        return bool(self.real & (real or secret.real) and self.twin & (twin or secret.twin))


# By what a message calls the field.
Changes = dict[str, Change]


def secrets(real: Moment, twin: Moment) -> Changes:
    found: Changes = {}
    public = table_changes(real, twin, None)
    for seat in real.views:
        for name, change in table_changes(real, twin, seat).items() if seat is not None else ():
            if name not in public:
                found[f"what seat {seat} has at {name}"] = change
    for index, event, other in _pairs(real.events, twin.events):
        if isinstance(event.audience, Secret) and not isinstance(event, Acted):
            for name, change in _event_changes(index, event, other).items():
                if name.split("/")[1] not in event.audience.others_see:
                    found[f"the secret {name} of {_knowers(event)}"] = change
    shown = real.views[None].table.__struct_fields__
    for name in set(real.state.__struct_fields__).difference(shown):
        piles = differences(getattr(real.state, name), getattr(twin.state, name), f"/{name}")
        for pointer, change in _by_field(piles).items():
            if change.real == change.twin:
                found[f"the order of {pointer}"] = change
    return dict(sorted(found.items()))


def table_changes(real: Moment, twin: Moment, viewer: Viewer) -> Changes:
    changes = _by_field(differences(real.views[viewer].table, twin.views[viewer].table, "/table"))
    for change in changes.values():
        change.owner = viewer
    return changes


def public_event_changes(real: Moment, twin: Moment) -> Changes:
    found: Changes = {}
    for index, event, other in _pairs(real.views[None].events, twin.views[None].events):
        if not shows_secret(event):
            found |= _event_changes(index, event, other)
    return found


def shows_secret(event: Event) -> bool:
    """Whether its author has said that by the rules it shows what stays hidden."""
    return bool(getattr(event.action if isinstance(event, Acted) else event, "shows_secret", False))


def _pairs(real: list[Event], twin: list[Event]) -> Iterator[tuple[int, Event, Event]]:
    for index, (event, other) in enumerate(zip(real, twin, strict=False)):
        if type(event) is type(other) and event != other:
            yield index, event, other


def _event_changes(index: int, event: Event, other: Event) -> Changes:
    changes = _by_field(differences(event, other, f"/events/{index}"))
    for change in changes.values():
        change.event = index
    return {event.type + name.removeprefix("/events"): change for name, change in changes.items()}


def _knowers(event: Event) -> str:
    assert isinstance(event.audience, Secret)
    seats = [f"seat {getattr(event, name)}" for name in event.audience.known_to]
    return " and ".join(seats) or "nobody"


def _by_field(found: Iterable[Difference]) -> Changes:
    """All the entries of a list count as one field."""
    changes: Changes = {}
    for difference in found:
        name = re.sub(r"/\d+(?=/|$)", "", difference.pointer)
        change = changes.setdefault(name, Change(difference))
        real, twin = Counter(_words(difference.one)), Counter(_words(difference.other))
        change.real += real - twin
        change.twin += twin - real
    return changes


def _words(value: Any) -> Iterator[str]:
    """Text is split, so that a card is found in a sentence too."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)
    elif value is not None:
        yield from re.findall(r"-?\w+|[^\w\s]", str(value))
