"""Reading the questions about part of a game, which not every game answers."""

from iudex.core.definition.calculators import AnyCalculator
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import InvalidRequest
from iudex.core.model.shapes import Record
from iudex.parsing import forms
from iudex.parsing.diagnostics import checked
from iudex.parsing.tolerant import read


def read_calculator(rules: AnyRules, name: object) -> AnyCalculator:
    known = {calculator.name: calculator for calculator in rules.calculators}
    if not known:
        raise InvalidRequest.at("", f"The game {rules.id} has no calculator.")
    return known[checked("", forms.word, name, known, typed=False)]


def read_given(rules: AnyRules, document: object) -> Record:
    if rules.composer is None:
        raise InvalidRequest.at("", f"The game {rules.id} cannot compose a position.")
    return read(document, rules.composer.given, typed=True)
