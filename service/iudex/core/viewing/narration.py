"""Any game's view as text for a terminal. A game may lay out its own table."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, inspect

from iudex.core.default_words import HEADER_FIELDS
from iudex.core.definition.field_types import besides_null, is_per_seat, is_seat, type_of
from iudex.core.model.events import GameEnded
from iudex.core.model.parts import Score, View
from iudex.core.translator import Translator


def describe_view(translator: Translator, view: View) -> str:
    rules = translator.rules
    printout = rules.messages.printout or _printout
    lines = [translator.say("view-title", game=rules.name, seat=view.seat), ""]
    lines += [*printout(translator, view.table), "", translator.say("view-scores")]
    for score, projected in zip(view.scores, view.projected_scores, strict=True):
        lines.append(f"  {_score(translator, score, projected)}")
    lines += ["", *_status(translator, view)]
    if view.legal_actions:
        lines += ["", translator.say("view-actions")]
    for index, action in enumerate(view.legal_actions):
        lines.append(f"{index:>4}  {translator.action(action)}")
        lines.append(f"      {msgspec.json.encode(action).decode()}")
    return "\n".join(lines) + "\n"


def _printout(translator: Translator, record: Struct) -> Iterator[str]:
    for field in type_of(type(record)).fields:
        if field.name not in HEADER_FIELDS:
            title = translator.caption("field", field.name)
            yield from _lines(translator, title, field.type, getattr(record, field.name))


def _lines(translator: Translator, title: str, kind: inspect.Type, value: Any) -> Iterator[str]:
    """One line, or a title with its fields, seats or rows indented under it."""
    match besides_null(kind):
        case [inspect.StructType()] if value is not None:
            yield title
            yield from (f"  {line}" for line in _printout(translator, value))
        case [inspect.CollectionType(item_type=item)] if value and (
            is_per_seat(kind) or any(isinstance(each, Struct | tuple | list) for each in value)
        ):
            yield title
            for index, each in enumerate(value):
                heading = translator.player(index) if is_per_seat(kind) else str(index + 1)
                yield from (f"  {line}" for line in _lines(translator, heading, item, each))
        case _:
            yield f"{title}: {_shown(translator, kind, value)}"


def _shown(translator: Translator, kind: inspect.Type, value: Any) -> str:
    match besides_null(kind):
        case _ if value is None:
            return "-"
        case _ if is_seat(kind):
            return translator.player(value)
        case [inspect.BoolType()]:
            return translator.phrase("view-flag", flag=value)
        case [inspect.LiteralType()] if isinstance(value, str):
            return translator.pieces("piece", [value])
        case [inspect.CollectionType(item_type=item)]:
            return ", ".join(_shown(translator, item, each) for each in value) or "-"
    return str(value)


def _status(translator: Translator, view: View) -> Iterator[str]:
    if view.status.finished:
        yield translator.event(GameEnded(tuple(view.status.winners)))
    if view.status.tie_break:
        yield translator.meaning("tie_break", view.status.tie_break)
    for pending in view.status.to_act:
        yield translator.say("view-asked", seat=pending.seat, decision=pending.decision)
    for pending in view.status.to_act:
        if pending.seat == view.seat:
            yield translator.prompt(view.table, pending.seat, pending.decision)


def _score(translator: Translator, score: Score, projected: Score) -> str:
    return translator.say(
        "view-score",
        seat=score.seat,
        points=score.points,
        breakdown=[{"category": name, "points": n} for name, n in score.breakdown.items() if n],
        projected=None if projected.points == score.points else projected.points,
        rank=score.rank,
    )
