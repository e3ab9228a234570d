"""What a game must declare before it is registered. Each error says what to change."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, inspect

from iudex.core.definition import field_checks
from iudex.core.definition.field_checks import Use
from iudex.core.definition.field_types import besides_null, is_nullable, is_seat
from iudex.core.definition.hands import known_hand
from iudex.core.definition.rules import AnyRules
from iudex.core.errors import DefinitionError
from iudex.core.model.events import COMMON_EVENTS, EVERYONE, Event, Secret
from iudex.core.model.rulebook import COMMON_REFUSALS, CommonRule
from iudex.core.model.shapes import MAX_SEATS, tag_of

Records = Mapping[type[Struct], inspect.StructType]

ID_PATTERN = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
# The tags of the events that a match tells among the game's.
MATCH_EVENTS = {
    "seat_left",
    "seat_replaced",
    "seat_resigned",
    "seat_returned",
    "seat_timed_out",
    "token_replaced",
}


def validate_definition(rules: AnyRules) -> None:
    reject(rules.id, _errors(rules))


def reject(game: str, errors: Iterable[str]) -> None:
    """Raises a `DefinitionError` with all of these errors, if there are any."""
    if found := list(dict.fromkeys(errors)):
        raise DefinitionError("\n- ".join([f"The game {game} has to change:", *found]))


def _errors(rules: AnyRules) -> list[str]:
    shapes = rules.shapes
    actions = list(dict.fromkeys(m.action for d in rules.decisions.values() for m in d.moves))
    uses: dict[type[Struct], Use] = {shapes.table: Use.TABLE, shapes.state: Use.STATE}
    uses |= dict.fromkeys([shapes.settings, shapes.options, shapes.deal, *actions], Use.TYPED)
    uses |= dict.fromkeys([calculator.question for calculator in rules.calculators], Use.TYPED)
    uses |= {rules.composer.given: Use.TYPED} if rules.composer else {}
    uses |= {known_hand(rules.hands): Use.TYPED} if rules.hands else {}
    told = {event for calculator in rules.calculators for event in calculator.events}
    events = [*shapes.events, *sorted(told - {*COMMON_EVENTS, *shapes.events}, key=tag_of)]
    uses |= dict.fromkeys(events, Use.EVENT)
    classes = [*uses, type(rules.components), shapes.preview]
    try:
        described = inspect.multi_type_info(classes)
    except (TypeError, NameError) as error:
        return [f"msgspec cannot read one of its fields: {error}"]
    records = {kind.cls: kind for kind in described if isinstance(kind, inspect.StructType)}

    found = [
        *_outline(rules),
        *_questions(rules),
        *_headers(rules, records),
        *_defaults(rules, records),
    ]
    found += [
        error for cls, use in uses.items() for error in field_checks.errors(records[cls], use)
    ]
    found += [error for event in events for error in _audience(event, records[event])]
    found += [*_members("action", actions), *_members("event", [*COMMON_EVENTS, *events])]
    return found


def _outline(rules: AnyRules) -> Iterator[str]:
    if not ID_PATTERN.fullmatch(rules.id):
        yield "Its id goes into URLs; use lower-case words with hyphens between them."
    counts = rules.player_counts
    if not counts or counts.step != 1 or counts[0] < 1 or counts[-1] > MAX_SEATS:
        yield f"The numbers of players must be an unbroken range within 1 to {MAX_SEATS}."
    if rules.format < 1 or rules.migrations.keys() != set(range(1, rules.format)):
        yield "`format` counts from 1, and `migrations` needs a function for each earlier one."
    refusals = (*COMMON_REFUSALS, *rules.shapes.refusals)
    for refusal in refusals:
        if not hasattr(refusal, "rule"):
            yield f'{refusal.__name__} needs the id of its rule, as in `rule = "move.too_far"`.'
    ids = [getattr(refusal, "rule", refusal.__name__) for refusal in refusals]
    for rule in _repeated([*ids, *(rule.id for rule in (*CommonRule, *rules.rulebook))]):
        yield f'Two rules have the id "{rule}", counting the common ones; rename one.'
    for category in _repeated(rules.categories):
        yield f'The category "{category}" is listed twice; remove one.'
    for name, decision in rules.decisions.items():
        if not decision.moves or len(decision.by_class) < len(decision.moves):
            yield f'The decision "{name}" needs moves, and just one for each class of action.'
    named = rules.strategy.routine | rules.strategy.openings if rules.strategy else frozenset()
    for name in sorted(named - rules.decisions.keys()):
        yield f'Its strategy names "{name}", which is no decision; use the keys of `decisions`.'


def _questions(rules: AnyRules) -> Iterator[str]:
    names = [calculator.name for calculator in rules.calculators]
    if _repeated(names) or not all(map(ID_PATTERN.fullmatch, names)):
        yield "A calculator's name is its route; give each its own, in lower case with hyphens."
    for question in (calculator.question for calculator in rules.calculators):
        for name in sorted({"describe", "language", "names"} & {*question.__struct_fields__}):
            yield f"{question.__name__}.{name} is a field of every request; rename it."


def _headers(rules: AnyRules, records: Records) -> Iterator[str]:
    for shape in rules.shapes.state, rules.shapes.table:
        types = {field.name: besides_null(field.type) for field in records[shape].fields}
        for name, value in ("game", rules.id), ("format", rules.format):
            if types.get(name) != [inspect.LiteralType((value,))]:
                yield f"{shape.__name__} needs the field `{name}: Literal[{value!r}]`."


def _defaults(rules: AnyRules, records: Records) -> Iterator[str]:
    options, settings = rules.shapes.options, rules.shapes.settings
    for shape in options, rules.shapes.deal:
        for field in records[shape].fields:
            if field.required:
                yield f"{shape.__name__}.{field.name} may be left out; give it a default."
    if settings.__struct_fields__ != options.__struct_fields__:
        yield f"Records replay {settings.__name__} as {options.__name__}; make their fields match."


def _audience(event: type[Event], record: inspect.StructType) -> Iterator[str]:
    name, audience = event.__name__, event.audience
    if event.seen_by is not Event.seen_by:
        yield f"{name} overrides seen_by; remove that, and let its audience say who sees what."
    if audience == EVERYONE:
        return
    if not isinstance(audience, Secret):
        yield f"{name} needs its own `audience = EVERYONE`, or `audience = Secret(...)`."
        return
    types = {field.name: field.type for field in record.fields}
    if unknown := [n for n in (*audience.known_to, *audience.others_see) if n not in types]:
        yield f"The audience of {name} names {unknown}; give it tuples of the event's fields."
        return
    for field in audience.known_to:
        if not is_seat(types[field]):
            yield f"{name}.{field} says who sees this secret, so it must be a SeatNumber."
    hidden = [field for field in types if field not in audience.others_see]
    if not hidden:
        yield f"{name} hides nothing; take its secret out of others_see, or use EVERYONE."
    for field in hidden:
        if not is_nullable(types[field]):
            yield f"{name}.{field} is null for others; add `| None`, or name it in others_see."


def _members(noun: str, members: Iterable[type[Struct]]) -> Iterator[str]:
    members = list(members)
    for member in members:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", tag_of(member)):
            yield f'{member.__name__} needs a tag in lower case, as in `tag="my_{noun}"`.'
        if "text" in member.__struct_fields__:
            yield f"{member.__name__}.text is where the {noun}'s wording goes; rename the field."
        if noun == "event" and tag_of(member) in MATCH_EVENTS:
            yield f'Matches have an event "{tag_of(member)}"; give {member.__name__} another name.'
    for tag in _repeated(map(tag_of, members)):
        yield f'Two {noun}s have the tag "{tag}"; give each its own, and list each once.'
    for name in _repeated(member.__name__ for member in members):
        yield f"Two {noun}s are called {name}; rename one."


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
