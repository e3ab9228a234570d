"""The generated files, as text."""

import json
from itertools import compress

import yaml

from iudex.api.openapi import game_schemas
from iudex.api.openapi.document import document
from iudex.api.openapi.json_schema import Schema, relink, rewrite
from iudex.bots.levels import BUILT_IN_LEVELS, LEVELS
from iudex.core.definition.rules import AnyRules
from iudex.games import BUILT_IN, rules_of

_HEADER = "# Generated from the code by `python -m iudex.api.openapi`. Do not edit.\n"
_STANDALONE = ("State", "Action", "Event", "View")


def openapi_yaml(games: tuple[AnyRules, ...]) -> str:
    return _as_yaml(document(games))


def generated_files() -> dict[str, str]:
    """The text of each file, by its path in the repository."""
    # The games of other packages are in the served document alone.
    games = tuple(map(rules_of, BUILT_IN))
    files = {"openapi.yaml": _as_yaml(_without_installed_bots(document(games)))}
    for rules in games:
        schemas = game_schemas.game_schemas(rules)
        for name in _STANDALONE:
            text = json.dumps(_standalone(name, schemas), indent=2, ensure_ascii=False)
            files[f"schemas/{rules.id}/{name.lower()}.json"] = text + "\n"
    return files


class _Dumper(yaml.SafeDumper):
    def text(self, text: str) -> yaml.Node:
        """Paragraphs stay as they are written."""
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.text)


def _as_yaml(whole: Schema) -> str:
    # YAML writes an object that it meets again as a reference. The trip through JSON parts them.
    plain = json.loads(json.dumps(whole))
    return _HEADER + yaml.dump(
        plain,
        Dumper=_Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=120,
    )


def _without_installed_bots(whole: Schema) -> Schema:
    installed = set(LEVELS).difference(BUILT_IN_LEVELS)

    def pruned(schema: Schema) -> Schema:
        if not all(level in schema.get("enum", ()) for level in LEVELS):
            return schema
        kept = [name not in installed for name in schema["enum"]]
        lists = {"enum", "x-enum-varnames"}.intersection(schema)
        return schema | {key: list(compress(schema[key], kept)) for key in lists}

    components = whole["components"]
    schemas = {name: rewrite(schema, pruned) for name, schema in components["schemas"].items()}
    return whole | {"components": components | {"schemas": schemas}}


def _standalone(root: str, schemas: dict[str, Schema]) -> Schema:
    needed = [root]

    def link(name: str) -> str:
        if name not in needed:
            needed.append(name)
        return f"#/$defs/{name}"

    # `needed` grows while it is walked.
    definitions = {name: relink(schemas[name], link) for name in needed}
    for definition in definitions.values():
        definition.pop("discriminator", None)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$ref": link(root),
        "$defs": dict(sorted(definitions.items())),
    }
