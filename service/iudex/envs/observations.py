"""The encoder of an observation, put together once from the table's declared types."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import UNSET, inspect, structs

from iudex.core.definition.field_types import bare, is_per_seat, is_seat, walk
from iudex.envs import encoders
from iudex.envs.encoders import Encoder
from iudex.envs.field_values import choices, may_be_unset, seat_name, without_null
from iudex.envs.unordered import Path

# A list has a place for each item that it may hold, but a bound above this is only a loose guard.
MAX_PLACES = 100
# Such a list has this many places, and one more for the sum of all further items.
PLACES_WITH_LOOSE_BOUND = 10


@dataclass(frozen=True)
class TableEncoders:
    """Makes one viewer's encoders. Seats are counted from the viewer, so all have the same
    features."""

    seats: int
    viewer: int
    unordered: Collection[Path]
    # Those of the parts that name no seat. All viewers share them, and what they remember.
    shared: dict[Path, Encoder]

    def of(self, kind: inspect.Type, path: Path = ()) -> Encoder:
        if any(is_seat(part) or is_per_seat(part) for part in walk(kind)):
            return self._remembering(kind, path)
        if path not in self.shared:
            self.shared[path] = self._remembering(kind, path)
        return self.shared[path]

    def _remembering(self, kind: inspect.Type, path: Path) -> Encoder:
        encoder = self._plain(kind, path)
        is_lookup = choices(kind, self.seats, self.viewer)
        return encoder.remembering() if _is_hashable(kind) and not is_lookup else encoder

    def _plain(self, kind: inspect.Type, path: Path) -> Encoder:
        if present := without_null(kind):
            return encoders.optional(self._plain(present, path), None)
        if values := choices(kind, self.seats, self.viewer):
            return encoders.one_hot(values)
        match bare(kind):
            case inspect.IntType(ge=int(least), le=int(most)):
                return encoders.amount(least, most)
            case inspect.StrType(max_length=int(most)):
                letters = _ordered(encoders.amount(0, 255), 0, 4 * most)
                return Encoder(letters.features, lambda text: letters.encode(text.encode()))
            case inspect.StructType(cls=cls, fields=fields):
                return self._record(fields, path, cls.__struct_config__.frozen)
            case inspect.VarTupleType(item_type=item) if is_per_seat(kind):
                return self._per_seat(self.of(item, (*path, 0)))
            case inspect.VarTupleType(item_type=item, min_length=least, max_length=int(most)):
                if path in self.unordered and (bag := self._bag(item, path, most)):
                    return bag
                return _ordered(self.of(item, (*path, 0)), least or 0, most)
        raise TypeError(f"The table's field {path} has a type that cannot be observed: {kind}")

    def _record(self, fields: Sequence[inspect.Field], path: Path, frozen: bool) -> Encoder:
        parts = self._fields(fields, path)
        if frozen or not all(_is_hashable(field.type) for field in fields):
            return encoders.joined(parts, structs.astuple)
        # A record that can change has no hash, but the tuple of its fields has one.
        features, encode = encoders.joined(parts, iter).remembering()
        return Encoder(features, lambda record: encode(structs.astuple(record)))

    def _fields(self, fields: Sequence[inspect.Field], path: Path) -> dict[str, Encoder]:
        parts = {}
        for field in fields:
            encoder = self.of(field.type, (*path, field.name))
            name = f".{field.name}" if path else field.name
            parts[name] = encoders.optional(encoder, UNSET) if may_be_unset(field) else encoder
        return parts

    def _per_seat(self, item: Encoder) -> Encoder:
        viewer = self.viewer
        parts = {f"[{seat_name(offset)}]": item for offset in range(self.seats)}
        return encoders.joined(parts, lambda items: items[viewer:] + items[:viewer])

    def _bag(self, item: inspect.Type, path: Path, most: int) -> Encoder | None:
        """For a list in no order whose items, or their first fields, have few values."""
        if values := choices(item, self.seats, self.viewer):
            return encoders.counted(values, most)
        match bare(item):
            case inspect.StructType(fields=(key, *others)) if not may_be_unset(key):
                if keys := choices(key.type, self.seats, self.viewer):
                    rest = encoders.joined(self._fields(others, (*path, 0)), _after_first_field)
                    return encoders.grouped(keys, rest, key.name, most)
        return None


def picks_encoder(steps: dict[int, str]) -> Encoder:
    """How often each of these steps has been picked for the action under way, and how early."""
    counts = encoders.counted(steps, encoders.BASE)
    order = encoders.summed(encoders.one_hot(steps), encoders.BASE)
    parts = {"": counts, "_order": order} if steps else {}
    return encoders.joined(parts, lambda picked: (picked, picked)).remembering()


def _ordered(item: Encoder, least: int, most: int) -> Encoder:
    if least == most:
        return encoders.in_places(item, most)
    places = most if most <= MAX_PLACES else max(least, PLACES_WITH_LOOSE_BOUND)
    length = encoders.amount(0, most).remembering()
    parts = {"#": length, "": encoders.in_places(item, places)}
    if places == most:
        return encoders.joined(parts, lambda items: (len(items), items))
    parts[f"[{places}:]"] = encoders.summed(item, most - places).remembering()
    return encoders.joined(parts, lambda items: (len(items), items[:places], items[places:]))


def _after_first_field(record: Any) -> tuple[Any, ...]:
    return structs.astuple(record)[1:]


def _is_hashable(kind: inspect.Type) -> bool:
    records = (part.cls for part in walk(kind) if isinstance(part, inspect.StructType))
    return all(record.__struct_config__.frozen for record in records)
