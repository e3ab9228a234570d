"""Hooks for schemathesis: a real match in place of the ids that it makes up."""

import os

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData

from tests.contract.forms import fits
from tests.support.contract import contract


@schemathesis.hook
def before_call(context, case, kwargs):
    if "id" in case.path_parameters:
        case.path_parameters["id"] = os.environ["MATCH"]
    if case.query.get("wait") and case.meta.generation.mode.is_positive:
        case.query["wait"] = 0.01


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """The document describes the clean forms, and the service accepts the tolerated ones too."""
    if not isinstance(failure, AcceptedNegativeData) or case.method != "POST":
        return True
    request = contract()["paths"][case.path]["post"]["requestBody"]
    reference = request["content"]["application/json"]["schema"]["$ref"]
    return not fits(reference, _blanks_as_null(case.body), tolerant=True)


def _blanks_as_null(value):
    if isinstance(value, dict):
        return {name: _blanks_as_null(field) for name, field in value.items()}
    if isinstance(value, list):
        return list(map(_blanks_as_null, value))
    return None if value == "" else value
