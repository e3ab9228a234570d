"""The responses, parameters and examples that operations share, each written once."""

import re
from collections.abc import Collection, Mapping
from itertools import groupby
from typing import Any

import msgspec

from iudex.api import errors
from iudex.api.openapi.json_schema import SCHEMAS, Schema, ref

# A longer example would stand between a reader and the next operation.
_MAX_INLINE_EXAMPLE = 300
_RETRY_AFTER = {
    "description": "The seconds to wait before the next try.",
    "required": True,
    "schema": {"type": "integer"},
}


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split("[-_]", name))


class Components:
    def __init__(self, problem_examples: Mapping[str, Any]) -> None:
        self._problem_examples = problem_examples
        self.shared: dict[str, Schema] = {"parameters": {}, "responses": {}, "examples": {}}

    def parameter(self, name: str, parameter: Schema, owner: str) -> Schema:
        """`owner` tells it apart from another parameter of that name."""
        taken = name in self.shared["parameters"]
        return self._share("parameters", owner + name if taken else name, parameter)

    def example(self, name: str, value: object) -> Schema:
        """What a media type needs to show `value`, if there is one."""
        if value is None:
            return {}
        if len(msgspec.json.encode(value)) <= _MAX_INLINE_EXAMPLE:
            return {"example": value}
        return {"examples": {"example": self._share("examples", name, {"value": value})}}

    def problems(self, codes: Collection[str]) -> dict[str, Schema]:
        """The responses of an operation that can fail with `codes`, by status."""
        assert not (unknown := set(codes) - errors.KINDS.keys()), f"No such codes: {unknown}"
        kinds = [(code, kind) for code, kind in errors.KINDS.items() if code in codes]
        kinds.sort(key=lambda pair: pair[1].status)
        responses = {}
        for status, group in groupby(kinds, key=lambda pair: pair[1].status):
            titles = {code: kind.title for code, kind in group}
            name = "Or".join(map(pascal, titles))
            responses[str(status)] = self._share("responses", name, self._problem(status, titles))
        return responses

    def _problem(self, status: int, titles: dict[str, str]) -> Schema:
        content: Schema = {"schema": ref(SCHEMAS + "Problem")}
        for code in titles.keys() & self._problem_examples.keys():
            content["example"] = self._problem_examples[code]
        return {
            "description": " ".join(f"`{code}`: {title}." for code, title in titles.items()),
            **({"headers": {"Retry-After": _RETRY_AFTER}} if status == 503 else {}),
            "content": {errors.MEDIA_TYPE: content},
        }

    def _share(self, kind: str, name: str, item: Schema) -> Schema:
        shelf = self.shared[kind]
        name = next((known for known in shelf if shelf[known] == item), name)
        shelf[name] = item
        return ref(f"#/components/{kind}/{name}")
