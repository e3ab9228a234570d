"""Copies of a secret, in a table or an event that others see.

If a secret is a king in the real game and a queen in a twin, and so is a field that others see,
that field may be a copy. One such pair may be luck, so they are counted over all the twins.

The rules may show a card too. One that has left the hand is no copy, and nor is what the end of
the game shows. Any other copy is a leak if it is there as soon as the secret is, if it is made
whatever the seat does, or if it is in an event whose sentence does not tell it. For the rest, such
as a move that shows a card and keeps it, only the author can say, and gets a note.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from iudex.core.model.actions import Action
from iudex.core.model.events import Acted
from iudex.testing.differences import differences, quoted
from iudex.testing.failure import CheckFailed, Mistake
from iudex.testing.playthrough import Moment, Playthrough, name_of
from iudex.testing.secrets import (
    Change,
    Changes,
    public_event_changes,
    secrets,
    shows_secret,
    table_changes,
)
from iudex.testing.twins import Cause

# A field is taken for a copy if it is one in so many pairs, and in such a share of its chances.
MIN_PAIRS = 5
MIN_SHARE = 0.8
# How many other actions are tried, to see whether a copy is made whatever the seat does.
TRIALS = 5
_ADVICE = "If the rules show it, set `shows_secret = True` in the class of that event or action."


class _Occasion(NamedTuple):
    """A secret that is made, or a field that changes later on."""

    field: str
    # The set-up, or the type of action, that does so.
    step: str
    cause: Cause | None = None


@dataclass
class _Evidence:
    pairs: int = 0
    # Those of the pairs that no rule accounts for: the playthrough, the moment and the mistake.
    leaks: list[tuple[Playthrough, int, Mistake]] = field(default_factory=list)


class CopyFinder:
    def __init__(self) -> None:
        self._chances: Counter[_Occasion] = Counter()
        # By the occasion, and the field with the copy.
        self._evidence: defaultdict[tuple[_Occasion, str], _Evidence] = defaultdict(_Evidence)

    def add(self, played: Playthrough, cause: Cause, twin: Sequence[Moment]) -> None:
        # Two actions of different types have no field in which one could be a copy.
        if cause != "chance" and _step_of(twin[0]) != _step_of(played.moments[twin[0].number]):
            return
        earlier: Changes = {}
        seen: set[str] = set()
        for other in twin:
            real = played.moments[other.number]
            if real.finished or other.finished:
                return
            hidden, shown = secrets(real, other), _shown(real, other, cause)
            for name in [name for name in hidden if name not in earlier]:
                occasion = _Occasion(name, _step_of(real), cause)
                everywhere = _shown_to_rivals(real, other, hidden[name]) | shown
                self._add_new_secret(played, real, occasion, hidden[name], everywhere)
            if kept := {name: hidden[name] for name in hidden if name in earlier}:
                for place in [place for place in shown if place not in seen]:
                    self._add_later_change(played, real, other, kept, place, shown[place])
            earlier, seen = hidden, seen.union(shown)

    def failure(self) -> CheckFailed | None:
        for _, evidence in self._copies():
            if len(evidence.leaks) >= MIN_PAIRS:
                played, number, mistake = min(evidence.leaks, key=lambda leak: leak[1])
                return played.failure(number, mistake)
        return None

    def notes(self) -> list[str]:
        return sorted(
            f"After {occasion.step}, all see at {place} a secret that stays in play. {_ADVICE}"
            for (occasion, place), _ in self._copies()
        )

    def _copies(self) -> Iterator[tuple[tuple[_Occasion, str], _Evidence]]:
        for (occasion, place), evidence in self._evidence.items():
            if evidence.pairs >= max(MIN_PAIRS, MIN_SHARE * self._chances[occasion]):
                yield (occasion, place), evidence

    def _add_new_secret(
        self, played: Playthrough, real: Moment, occasion: _Occasion, secret: Change, shown: Changes
    ) -> None:
        self._chances[occasion] += 1
        for place, change in shown.items():
            if change.copies(secret):
                evidence = self._evidence[occasion, place]
                evidence.pairs += 1
                evidence.leaks.append((played, real.number, _leak(occasion.field, change)))

    def _add_later_change(
        self,
        played: Playthrough,
        real: Moment,
        twin: Moment,
        kept: Changes,
        place: str,
        change: Change,
    ) -> None:
        occasion = _Occasion(place, _step_of(real))
        self._chances[occasion] += 1
        if name := next((name for name in kept if change.copies(kept[name])), None):
            evidence = self._evidence[occasion, place]
            evidence.pairs += 1
            if _is_untold(real, twin, change) or _is_made_anyway(played, real, change):
                evidence.leaks.append((played, real.number, _leak(name, change)))


def _shown(real: Moment, twin: Moment, cause: Cause) -> Changes:
    """What a spectator sees differ, but for what the rules plainly show."""
    table, events = table_changes(real, twin, None), public_event_changes(real, twin)
    if cause == "open action":
        # If the table differs, the seat has chosen among open things, such as face-up cards.
        return {} if table else events
    return events if any(map(shows_secret, real.events)) else table | events


def _shown_to_rivals(real: Moment, twin: Moment, secret: Change) -> Changes:
    """A dealt hand that every rival sees is no secret, though a spectator may not see it."""
    if real.number or secret.owner is None or any(map(shows_secret, real.events)):
        return {}
    rivals = [seat for seat in real.views if seat not in (None, secret.owner)]
    tables = [table_changes(real, twin, seat) for seat in rivals]
    return {
        place: change
        for table in tables[:1]
        for place, change in table.items()
        if all(place in each and each[place].copies(secret) for each in tables)
    }


def _step_of(moment: Moment) -> str:
    """What led to it."""
    match moment.events:
        case [Acted(action=Action() as action), *_]:
            return f"the action {action.type}"
    return "the set-up"


def _is_untold(real: Moment, twin: Moment, change: Change) -> bool:
    if change.event is None:
        return False
    one, other = (real.game.describe(m.views[None].events[change.event]) for m in (real, twin))
    return one == other


def _is_made_anyway(played: Playthrough, real: Moment, change: Change) -> bool:
    before, view = played.moments[real.number - 1], real.views[None]
    assert before.action
    others = [a for a in before.views[before.action.seat].legal_actions if a != before.action]

    def shows_it(other: Moment) -> bool:
        if change.event is not None:
            return view.events[change.event] in other.views[None].events
        differing = differences(view.table, other.views[None].table, "/table")
        return not any(change.first.pointer.startswith(each.pointer) for each in differing)

    tried = played.stream(f"others/{real.number}").shuffled(others)[:TRIALS]
    return bool(tried) and all(shows_it(before.after(action)) for action in tried)


def _leak(secret: str, copy: Change) -> Mistake:
    detail = (
        f"The view of {name_of(copy.owner)} has {quoted(copy.first.one)} in this field, which is "
        f"a copy of {secret}, in game after game. Hide it there. {_ADVICE}"
    )
    return Mistake("leak", detail, copy.first.pointer)
