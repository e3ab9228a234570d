"""Finding the lists of a table whose order means nothing: those that `normalize` sorts."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from iudex.core.definition.field_types import bare
from iudex.core.definition.rules import AnyRules
from iudex.core.engine import play
from iudex.core.errors import IudexError
from iudex.envs.field_values import choices, without_null

# The way to a field from the top of a table. Each item of a list is at 0.
Path = tuple[str | int, ...]


@cache
def unordered_lists(rules: AnyRules) -> frozenset[Path]:
    _, state, _ = play.start(rules, rules.player_counts[0], "0")
    document = msgspec.json.decode(msgspec.json.encode(state))
    return frozenset(
        path
        for path, items in _lists(inspect.type_info(rules.shapes.table), ())
        if _is_sorted(rules, document, path, items)
    )


def _lists(kind: inspect.Type, path: Path) -> Iterator[tuple[Path, list[Any]]]:
    """Each list in a type, with items for it that differ when they are read backwards."""
    match bare(without_null(kind) or kind):
        case inspect.StructType(fields=fields):
            for field in fields:
                yield from _lists(field.type, (*path, field.name))
        case inspect.VarTupleType(item_type=item, min_length=least):
            items = [_example(item, 0), *[_example(item, -1)] * max(1, (least or 0) - 1)]
            if items[0] != items[1]:
                yield path, items
            yield from _lists(item, (*path, 0))


def _example(kind: inspect.Type, index: int) -> Any:
    """The JSON of a type's first or last value. Other than choices and their records, null."""
    if isinstance(record := bare(kind), inspect.StructType):
        return {field.name: _example(field.type, index) for field in record.fields}
    return list(choices(kind, seats=2, viewer=0) or [None])[index]


def _is_sorted(rules: AnyRules, document: Any, path: Path, items: list[Any]) -> bool:
    try:
        forwards = _normalized(rules, document, path, items)
        return forwards == _normalized(rules, document, path, items[::-1])
    except (LookupError, TypeError, msgspec.ValidationError, IudexError):
        # The state has no such list. To take it as ordered costs some features, and loses nothing.
        return False


def _normalized(rules: AnyRules, document: Any, path: Path, items: list[Any]) -> bytes:
    parent = document = deepcopy(document)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = items
    state = msgspec.convert(document, rules.shapes.state)
    rules.normalize(state)
    return msgspec.json.encode(state)
