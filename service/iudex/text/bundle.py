"""One game's messages in one language, and the functions that they can call."""

import warnings
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial, reduce
from pathlib import Path
from typing import Any

import msgspec
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

from iudex.text import drafts
from iudex.text.languages import ENGLISH, sources

# Games repeat themselves, so most sentences need not be made again.
CACHED_SENTENCES = 8192
_FIRST, _LAST = "\x1c", "\x1d"


class _Null(str):
    """Null as a variable. Selectors take it for `none`, and functions tell it from such an id."""


_NULL = _Null("none")


class _Items(FluentType):
    """A list as a variable. Fluent has none, and passes only its own types to functions."""

    def __init__(self, items: Sequence[Any]) -> None:
        self.items = items


class Bundle:
    """Its texts are drafts. A key is a message's id, or `id.attribute`.

    For a message that is missing or faulty it asks `fallback`, and if that has none, gives the key.
    """

    def __init__(
        self,
        folder: Path,
        language: str,
        kinds: Mapping[str, Mapping[str, Mapping[str, Any]]],
        fallback: Callable[[str, Mapping[str, Any]], str | None] | None,
    ) -> None:
        self._language, self._kinds, self._fallback = language, kinds, fallback
        functions: dict[str, Any] = {kind.upper(): partial(self.called, kind) for kind in kinds}
        functions |= {"SEAT": self.seats, "LIST": self._list, "EACH": self._each, "COUNT": _count}
        # Isolation would put invisible marks around every variable, and so around names.
        self._bundle = FluentBundle([language, ENGLISH], functions, use_isolating=False)
        for file in sources(folder, language):
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        self._cached = lru_cache(CACHED_SENTENCES)(self._from_json)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None

    def find(self, key: str, facts: Mapping[str, Any]) -> str | None:
        return self._cached(key, msgspec.json.encode(facts))

    def text(self, key: str, facts: Mapping[str, Any]) -> str:
        if (text := self.find(key, facts)) is None:
            self._warn(key, "There is no such message.")
        return key if text is None else text

    def label(self, kind: str, name: str, attribute: str = "", **facts: Any) -> str:
        """What an id is called; or an attribute of that label, which is empty if it has none."""
        # Pieces that are made of parts, such as tiles, share one message and differ in their faces.
        key = kind if self.has(kind) and not self.has(f"{kind}-{name}") else f"{kind}-{name}"
        facts = {**self._kinds.get(kind, {}).get(name, {}), **facts}
        if not attribute:
            return self.text(key, facts)
        # Each language has forms of its own, so only a meaning is taken from the fallback.
        key = f"{key}.{attribute}"
        return (self.find(key, facts) or "") if attribute == "meaning" or self.has(key) else ""

    def called(
        self, kind: str, ids: Any, *, form: str = "", join: str = "and", wrap: str = ""
    ) -> str:
        """The labels of one id or a list of them. Equal ones are counted, but for an `order`."""
        names = [str(name) for name in _items(ids)]
        counts = [(name, 1) for name in names] if join == "order" else Counter(names).items()
        labels = [self._counted(kind, name, count, form) for name, count in counts]
        if wrap:
            labels = [self.text(wrap, {"item": label}) for label in labels]
        return self.joined(labels, join)

    def seats(self, seats: Any, *, form: str = "", join: str = "and") -> str:
        key = f"seat.{form}" if form else "seat"
        numbers = dict.fromkeys(map(int, _items(seats)))
        # People count from 1.
        marked = [drafts.marked(n, self.text(key, {"seat": n + 1})) for n in numbers]
        return self.joined(marked, join)

    def _list(self, numbers: Any, *, join: str = "and") -> str:
        return self.joined([str(number) for number in _items(numbers)], join)

    def _each(self, records: Any, *, message: str, join: str = "and") -> str:
        return self.joined([self.text(message, record) for record in _items(records)], join)

    def _counted(self, kind: str, name: str, count: int, form: str) -> str:
        label = self.label(kind, name, form) or self.label(kind, name)
        if count == 1:
            return label
        plural = form and self.label(kind, name, "several", count=count, form=form)
        return plural or self.text("several", {"count": count, "item": label})

    def joined(self, items: Sequence[str], join: str) -> str:
        def pair(key: str, first: str, last: str) -> str:
            # With stand-ins, so that one cached text serves all lists.
            frame = self.text(key, {"first": _FIRST, "last": _LAST})
            return frame.replace(_LAST, last).replace(_FIRST, first)

        if len(items) < 2:
            return items[0] if items else self.text("list-empty", {})
        return pair(f"list-{join}", reduce(partial(pair, "list-comma"), items[:-1]), items[-1])

    def _from_json(self, key: str, facts_json: bytes) -> str | None:
        facts = msgspec.json.decode(facts_json)
        if self.has(key):
            try:
                return self._format(key, facts)
            except Exception as error:  # No mistake in a translation may cost a player the reply.
                self._warn(key, repr(error))
        return self._fallback(key, facts) if self._fallback else None

    def _warn(self, key: str, cause: str) -> None:
        warnings.warn(f"Missing words for {key} ({self._language}): {cause}", stacklevel=1)

    def _format(self, key: str, facts: Mapping[str, Any]) -> str:
        variables = {name: _variable(value) for name, value in facts.items()}
        text, errors = self._bundle.format_pattern(self._pattern(key), variables)
        if errors:
            raise errors[0]
        return str(text)

    def _pattern(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value


def _variable(value: object) -> object:
    if isinstance(value, list):
        return _Items(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    return _NULL if value is None else value


def _items(value: Any) -> Sequence[Any]:
    if isinstance(value, _Items):
        return value.items
    if isinstance(value, list | tuple):
        return value
    return () if value is _NULL else (value,)


def _count(value: Any) -> object:
    return fluent_number(len(_items(value)))
