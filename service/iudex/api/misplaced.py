"""The one mistake behind many, where a newcomer has posted a document at the wrong depth."""

from collections.abc import Collection

from iudex.core.definition.rules import AnyRules
from iudex.core.errors import Violation

# A field of the route, the fields of a body that give the mistake away, and the cure.
_MISPLACED = (
    ("state", {"game", "format"}, 'This is a bare state; put it under the field "state".'),
    ("state", {"state", "status"}, 'This is a whole reply; of its fields send only "state".'),
    ("packed", {"packed", "status"}, 'This is a whole reply; of its fields send only "packed".'),
    ("state", {"table"}, "This is a view, which lacks the hidden pieces; send the state."),
    ("view", {"table"}, 'This is a bare view; put it under the field "view".'),
    ("action", {"type"}, 'The fields of an action go under the field "action".'),
    ("players", {"setup"}, 'The fields of "setup" go at the top of the body, not under it.'),
)


def misplaced(rules: AnyRules, known: Collection[str], given: Collection[str]) -> list[Violation]:
    options = (
        ("options", {name}, f'The option "{name}" goes under the field "options".')
        for name in rules.shapes.options.__struct_fields__
        if name not in known
    )
    givens = (
        ("given", {name}, f'The position\'s "{name}" goes under the field "given".')
        for name in (rules.composer.given.__struct_fields__ if rules.composer else ())
    )
    return [
        Violation("", advice)
        for field, telltales, advice in (*_MISPLACED, *options, *givens)
        if field in known and telltales.issubset(given)
    ][:1]
