"""The document as YAML for people: paragraphs as they are, and short things on one line."""

from collections.abc import Sequence
from typing import Any

import msgspec
import yaml

# The lengths, as JSON, of what stands on one line, and of a part of an example that is written
# once and then referred to. SnakeYAML reads no more than 50 such references.
_SHORT, _LONG = 100, 1000


class _Dumper(yaml.SafeDumper):
    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def record(self, record: dict[str, object]) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", record, _length(record) <= _SHORT)

    def sequence(self, items: Sequence[object]) -> yaml.Node:
        flat = not any(isinstance(item, dict | list) for item in items)
        inline = flat or _length(items) <= _SHORT
        return self.represent_sequence("tag:yaml.org,2002:seq", items, inline)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(dict, _Dumper.record)
_Dumper.add_representer(list, _Dumper.sequence)


def readable_yaml(document: dict[str, Any]) -> str:
    # YAML writes an object that it meets again as a reference. The trip through JSON parts all.
    plain = msgspec.json.decode(msgspec.json.encode(document))
    components = plain["components"]
    components["examples"] = _shared(components["examples"], {})
    return yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


def _shared(value: Any, seen: dict[bytes, Any]) -> Any:
    """A copy in which long parts that are equal are one object."""
    text = msgspec.json.encode(value)
    if len(text) < _LONG or text in seen:
        return seen.get(text, value)
    if isinstance(value, dict):
        value = {key: _shared(item, seen) for key, item in value.items()}
    return seen.setdefault(text, value)


def _length(value: object) -> int:
    return len(msgspec.json.encode(value))
