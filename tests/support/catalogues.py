"""A game's Fluent files as syntax trees, for the tests that hold languages to each other."""

import re
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from iudex.games import GAMES
from iudex.text.languages import LANGUAGES, sources

each_game_and_language = pytest.mark.parametrize(
    ("game_id", "language"),
    [(game, language) for game in ("trajan", "romans-go-home") for language in LANGUAGES],
)


@cache
def entries(game_id, language):
    files = sources(GAMES[game_id].messages.folder, language)
    return [
        entry for file in files for entry in parse(file.read_text("utf-8"), with_spans=False).body
    ]


@cache
def patterns(game_id, language):
    """Each message's value under its id, and each attribute under `id.attribute`."""
    found = {}
    for entry in entries(game_id, language):
        if isinstance(entry, ast.Message):
            found |= {entry.id.name: entry.value} if entry.value else {}
            found |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return found


def nodes(tree, kind):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Finder().visit(tree)
    return found


def variables(game_id, language, key):
    """Those of one pattern, and of the messages that it includes."""
    pattern = patterns(game_id, language)[key]
    names = {node.id.name for node in nodes(pattern, ast.VariableReference)}
    for included in nodes(pattern, ast.MessageReference):
        attribute = f".{included.attribute.name}" if included.attribute else ""
        names |= variables(game_id, language, included.id.name + attribute)
    return names


def words_in(text):
    return set(re.findall(r"[^\W\d]+", text.lower()))


@cache
def vocabulary(game_id, language):
    texts = nodes(list(patterns(game_id, language).values()), ast.TextElement)
    return words_in(" ".join(text.value for text in texts))
