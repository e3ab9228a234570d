"""Seeded damage to real JSON documents, from junk to what only an invariant can catch."""

import json
from collections import defaultdict

JUNK = [
    *(None, True, False, [], {}, [None], [[]], {"": {}}, "", " ", "2", "null", "{}", "\x00\n", "é"),
    *(-1, 0, 1, 2, 3, 4, 7, 999, 1000, 2.0, 2.5, -0.0, 1e300, 2**53, 2**64, -(2**70), "x" * 300),
]


def copied(document):
    return json.loads(json.dumps(document))


def places(value, path=()):
    """Every (container, key, path) below a value. Paths leave out the indexes of lists."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            below = (*path, key if isinstance(value, dict) else "*")
            yield value, key, below
            yield from places(value[key], below)


class Vandal:
    """Learns from real documents what can stand where, so that much damage is well formed."""

    def __init__(self, documents):
        self.documents = documents
        seen = defaultdict(dict)
        for document in documents:
            for container, key, path in places(document):
                seen[path][json.dumps(container[key])] = None
        self._seen = {path: list(texts) for path, texts in seen.items()}
        self._known = {path: set(texts) for path, texts in seen.items()}

    def damaged(self, chance):
        """One of the documents with one to three things done to it. `chance` is a `Random`."""
        return self.harmed(copied(chance.choice(self.documents)), chance)

    def harmed(self, document, chance):
        for _ in range(chance.choice([1, 1, 2, 3])):
            if found := list(places(document)):
                harms = [self._junk, self._cut, *2 * [self._graft, self._move, self._swap]]
                chance.choice(harms)(chance, found, *self._pick(chance, found))
        return document

    def _pick(self, chance, found):
        # By kind of place, or a deck's sixty cards would hide the one field that says whose turn.
        path = chance.choice(list(dict.fromkeys(path for _, _, path in found)))
        return chance.choice([place for place in found if place[2] == path])

    def _fits(self, value, path):
        return json.dumps(value) in self._known.get(path, ())

    def _junk(self, chance, found, container, key, path):
        container[key] = copied(chance.choice(JUNK))

    def _cut(self, chance, found, container, key, path):
        """Loses, doubles or misnames something."""
        value = container.pop(key)
        if chance.random() < 0.5 and isinstance(container, list):
            container[key:key] = [value, copied(value)]
        elif chance.random() < 0.3 and isinstance(container, dict):
            container[key[1:]] = value

    def _graft(self, chance, found, container, key, path):
        """Puts in what stands at this place in another document."""
        container[key] = json.loads(chance.choice(self._seen.get(path, ["null"])))

    def _move(self, chance, found, container, key, path):
        """Moves some or all of a list's pieces to another, so that every count stays right."""
        source = container[key] if isinstance(container[key], list) else container
        if not isinstance(source, list) or not source or isinstance(source[-1], list):
            return
        lists = [(c[k], p) for c, k, p in found if isinstance(c[k], list)]
        if targets := [pile for pile, where in lists if self._fits(source[-1], (*where, "*"))]:
            target = chance.choice(targets)
            for _ in range(chance.choice([1, len(source)])):
                target.insert(0, source.pop())

    def _swap(self, chance, found, container, key, path):
        value = container[key]
        if isinstance(value, dict | list):
            return
        others = [(c, k) for c, k, where in found if not isinstance(c[k], dict | list)
                  and self._fits(value, where) and self._fits(c[k], path)]  # fmt: skip
        if others:
            other, other_key = chance.choice(others)
            container[key], other[other_key] = other[other_key], value
