"""Ways to write a value as a fixed number of features, and to combine them.

An encoder gives float32 as bytes, since joining a few dozen of those is far quicker than filling
or concatenating arrays.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import copysign, log2
from operator import call
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

# Where items share their features, each counts this much of the one before, so their order shows.
FADING = 0.98
# float32 tells apart the logarithms of whole numbers up to here. A larger one is split in digits.
BASE = 2**16
# Most of a table is the same from step to step, so each part remembers its latest values.
REMEMBERED = 64


class Feature(NamedTuple):
    name: str
    low: float
    high: float


class Encoder(NamedTuple):
    features: list[Feature]
    encode: Callable[[Any], bytes]

    def under(self, prefix: str) -> list[Feature]:
        return [Feature(prefix + name, low, high) for name, low, high in self.features]

    def remembering(self) -> "Encoder":
        return Encoder(self.features, lru_cache(REMEMBERED)(self.encode))

    def zeros(self) -> bytes:
        return _floats([0.0] * len(self.features))


def one_hot(choices: Mapping[Any, str]) -> Encoder:
    """A feature for each choice, unless there is only one."""
    told = choices if len(choices) > 1 else {}
    codes = {value: _floats(value == other for other in told) for value in choices}
    return Encoder([Feature(f"={name}", 0, 1) for name in told.values()], codes.__getitem__)


def amount(least: int, most: int) -> Encoder:
    """A whole number, on a scale on which points and counts are of a size."""
    largest = max(-least, most)
    units = [BASE**power for power in range(4) if BASE**power <= largest] or [1]
    low, high = (_scaled(bound) for bound in (min(0, max(least, -BASE)), max(0, min(most, BASE))))
    return Encoder(
        [Feature("" if unit == 1 else f"/{unit}", low, high) for unit in units],
        lambda number: _floats(
            copysign(_scaled(abs(number) // unit % BASE), number) for unit in units
        ),
    )


def optional(present: Encoder, absent: object) -> Encoder:
    nothing, flag = _floats([0]) + present.zeros(), _floats([1])
    return Encoder(
        [Feature("?", 0, 1), *present.features],
        lambda value: nothing if value is absent else flag + present.encode(value),
    )


def joined(parts: Mapping[str, Encoder], split: Callable[[Any], Iterable[Any]]) -> Encoder:
    """For a value that `split` takes apart, in the order of `parts`."""
    encoders = [part.encode for part in parts.values()]
    return Encoder(
        [feature for name, part in parts.items() for feature in part.under(name)],
        lambda value: b"".join(map(call, encoders, split(value))),
    )


def summed(item: Encoder, most: int) -> Encoder:
    """Up to `most` items in the features of one. A sum can round a small change away, so a
    checksum follows it."""
    nothing, weight, no_sum = item.zeros(), min(most, 1 / (1 - FADING)), _floats([0])

    def encode(items: Sequence[Any]) -> bytes:
        if len(items) < 2:
            return (item.encode(items[0]) if items else nothing) + no_sum
        rows = np.frombuffer(b"".join(map(item.encode, items)), np.float32).reshape(
            len(items), len(item.features)
        )
        sums = FADING ** np.arange(len(items)) @ rows
        return _floats([*sums.tolist(), crc32(rows.data) / 2**32])

    features = [Feature(name, low * weight, high * weight) for name, low, high in item.features]
    return Encoder([*features, Feature("~", 0, 1)], encode)


def in_places(item: Encoder, places: int) -> Encoder:
    """A list with a place for each item."""
    empty = item.zeros()
    return Encoder(
        [feature for place in range(places) for feature in item.under(f"[{place}]")],
        lambda items: b"".join(map(item.encode, items)) + empty * (places - len(items)),
    )


def counted(choices: Mapping[Any, str], most: int) -> Encoder:
    """How often each choice is in a list."""
    offsets = {value: offset for offset, value in enumerate(choices)}
    nothing = _floats([0.0] * len(choices))

    def encode(items: Sequence[Any]) -> bytes:
        counts = array("f", nothing)
        for value in set(items):
            counts[offsets[value]] = log2(1 + items.count(value))
        return counts.tobytes()

    return Encoder([Feature(f"#{name}", 0, _scaled(most)) for name in choices.values()], encode)


def grouped(keys: Mapping[Any, str], rest: Encoder, key: str, most: int) -> Encoder:
    """A list of records by their field `key`: how many have each value, and the `rest` of them."""
    counts, group = counted(keys, most), summed(rest, most)

    def encode(records: Sequence[Any]) -> bytes:
        groups: dict[Any, list[Any]] = {value: [] for value in keys}
        for record in records:
            groups[getattr(record, key)].append(record)
        found = [getattr(record, key) for record in records]
        return counts.encode(found) + b"".join(map(group.encode, groups.values()))

    features = [feature for name in keys.values() for feature in group.under(f"[{name}]")]
    return Encoder(counts.features + features, encode)


def _scaled(number: float) -> float:
    return copysign(log2(1 + abs(number)), number)


def _floats(numbers: Iterable[float]) -> bytes:
    return array("f", numbers).tobytes()
