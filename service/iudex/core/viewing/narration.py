"""Any game's view as text for a terminal. A game may lay out its own table."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct, inspect

from iudex.core.default_words import HEADER_FIELDS
from iudex.core.definition.field_types import besides_null, is_seat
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


def _printout(translator: Translator, table: Struct) -> Iterator[str]:
    """A line for each field, with the fields of its records indented under it."""
    described = inspect.type_info(type(table))
    assert isinstance(described, inspect.StructType)
    for field in described.fields:
        if field.name in HEADER_FIELDS:
            continue
        title, value = translator.caption("field", field.name), getattr(table, field.name)
        if isinstance(value, Struct):
            yield from _under(title, _printout(translator, value))
        elif isinstance(value, tuple | list) and value and isinstance(value[0], Struct):
            for index, item in enumerate(value):
                heading = (
                    translator.player(index) if field.name == "seats" else f"{title} {index + 1}"
                )
                yield from _under(heading, _printout(translator, item))
        else:
            yield f"{title}: {_shown(translator, field.type, value)}"


def _under(heading: str, lines: Iterable[str]) -> Iterator[str]:
    if indented := [f"  {line}" for line in lines]:
        yield from (heading, *indented)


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
    for question in view.status.to_act:
        yield translator.say("view-asked", seat=question.seat, decision=question.decision)
    for question in view.status.to_act:
        if question.seat == view.seat:
            yield translator.prompt(view.table, question.seat, question.decision)


def _score(translator: Translator, score: Score, projected: Score) -> str:
    return translator.say(
        "view-score",
        seat=score.seat,
        points=score.points,
        breakdown=[{"category": name, "points": n} for name, n in score.breakdown.items() if n],
        projected=None if projected.points == score.points else projected.points,
        rank=score.rank,
    )
