"""Reading how a game begins, and records: a set-up with the actions that followed."""

from functools import cache, partial
from typing import Any

from iudex.core.definition.rules import AnyRules
from iudex.core.model.shapes import Record
from iudex.parsing import forms
from iudex.parsing.actions import read_actions
from iudex.parsing.diagnostics import checked
from iudex.parsing.tolerant import Field, read, read_fields

# An empty seed is refused, since whoever sent it may have meant to choose one.
NO_SEED = tuple(null for null in forms.NULLS if null != "")
# Empty options and an empty deal are values, and the reply's set-up repeats the latter.
NO_RECORD = tuple(null for null in forms.NULLS if null != {})
# What a match's record tells beyond the game.
_OF_A_MATCH = ("names", "result", "bot_actions")


def read_options(rules: AnyRules, document: object) -> Record:
    return read(document, rules.shapes.options, typed=True)


def read_deal(rules: AnyRules, document: object) -> Record:
    return read(document, rules.shapes.deal, typed=True)


@cache
def _setup_fields(rules: AnyRules) -> dict[str, Field]:
    counts = rules.player_counts
    return {
        "players": Field(partial(forms.number_among, allowed=counts), required=True),
        "seed": Field(forms.seed, unsent=NO_SEED),
        "options": Field(partial(read_options, rules), unsent=NO_RECORD),
        "deal": Field(partial(read_deal, rules), unsent=NO_RECORD),
    }


def read_setup(rules: AnyRules, document: object) -> dict[str, Any]:
    return checked("", read_fields, document, _setup_fields(rules))


def read_record(rules: AnyRules, document: object) -> dict[str, Any]:
    known = _setup_fields(rules) | {
        "seed": Field(forms.seed, required=True),
        "actions": Field(partial(read_actions, rules), unsent=forms.NULLS),
    }
    ignored = dict.fromkeys(_OF_A_MATCH, Field(lambda value: value))
    record = checked("", read_fields, document, known | ignored)
    return {name: value for name, value in record.items() if name in known}
