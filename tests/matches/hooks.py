"""Hooks for schemathesis: a real match in place of the ids that it makes up."""

import os

import schemathesis

import tests.contract.hooks  # noqa: F401 (its narrowed check holds here too)


@schemathesis.hook
def before_call(context, case, kwargs):
    if "id" in case.path_parameters:
        case.path_parameters["id"] = os.environ["MATCH"]
    if case.query.get("wait") and case.meta.generation.mode.is_positive:
        case.query["wait"] = 0.01
