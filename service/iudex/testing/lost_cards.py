"""Cards that vanish. That may be a rule, or a move that forgets to put one down."""

from collections.abc import Sequence
from typing import Any

from iudex.testing.playthrough import Moment, Playthrough


def notes(playthroughs: Sequence[Playthrough]) -> list[str]:
    losing = {
        moment.action.type
        for played in playthroughs
        for moment, later in zip(played.moments, played.moments[1:], strict=False)
        if moment.action and _cards(later) < _cards(moment)
    }
    return [
        f"After the action {action}, a card lies in none of its Deck's fields. If it has left the "
        "game, keep it in a field for such cards, or the bots will expect it back."
        for action in sorted(losing)
    ]


def _cards(moment: Moment) -> int:
    """As a spectator counts them: the hidden ones by their numbers, and the others in sight."""
    marks = moment.game.rules.table_marks
    fields = {name: mark for name, mark in marks.items() if mark.get("pieces") == "cards"}
    hidden = {mark.get("counts") for mark in fields.values()}
    table = moment.views[None].table
    return sum(
        _total(getattr(table, name), are_counts="counts" in mark)
        for name, mark in fields.items()
        if name not in hidden
    )


def _total(value: Any, are_counts: bool) -> int:
    if isinstance(value, tuple):
        return sum(_total(each, are_counts) for each in value)
    return int(value) if are_counts else 1
