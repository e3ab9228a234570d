"""A game whose declarations would leak, or fail a client, is refused with what to change."""

from dataclasses import replace
from enum import Enum
from typing import Annotated, Any, Literal

import pytest
from msgspec import Meta, Struct, defstruct, field

from iudex import DefinitionError
from iudex.core.definition.validation import validate_definition
from iudex.core.model.actions import Action
from iudex.core.model.events import EVERYONE, Event, Scored, Secret
from iudex.core.model.rulebook import Rulebook
from iudex.core.model.shapes import LONG, LOOSE, Count, Record, SeatNumber
from iudex.games import GAMES, register
from iudex.games.romans_go_home import RULES
from iudex.games.romans_go_home.actions import Skip

SHAPES = RULES.shapes


def record(name, **fields):
    return defstruct(name, fields.items(), bases=(Record,), module=__name__)


def with_shapes(**shapes):
    return replace(RULES, shapes=replace(SHAPES, **shapes))


def with_field(shape, kind, *default, name="extra"):
    base = getattr(SHAPES, shape)
    wider = defstruct(base.__name__, [(name, kind, *default)], bases=(base,), module=__name__)
    return with_shapes(**{shape: wider})


def with_event(name="Peeked", *, base=Event, tag="peeked", fields=(), **namespace):
    fields = [("seat", SeatNumber), ("card", str | None), *fields]
    event = defstruct(name, fields, bases=(base,), tag=tag, namespace=namespace)
    return with_shapes(events=(*SHAPES.events, event))


def with_action(name="Shout", *, tag="shout", fields=()):
    return with_move(defstruct(name, fields, bases=(Action,), tag=tag))


def with_move(action):
    decision = RULES.decisions["seduce"]
    moves = (*decision.moves, replace(decision.moves[0], action=action))
    return replace(RULES, decisions={**RULES.decisions, "seduce": replace(decision, moves=moves)})


def with_calculator(**changes):
    return replace(RULES, calculators=(replace(RULES.calculators[0], **changes),))


def secret(known_to=("seat",), others_see=("seat",)):
    return Secret(known_to=known_to, others_see=others_see)


def many(kind):
    return Annotated[tuple[kind, ...], LOOSE]


def errors(rules):
    try:
        validate_definition(rules)
    except DefinitionError as error:
        return str(error).split("\n- ")[1:]
    return []


def refusal(rules):
    (error,) = errors(rules)
    return error


class Chain(Record):
    length: Count
    rest: "Chain | None"


class Clashing(Rulebook):
    OVER = "turn.game_over"


@pytest.mark.parametrize(
    "kind",
    [
        bool,
        Count | None,
        Annotated[str, Meta(max_length=9)] | None,
        Literal[1, 2, 3],
        Literal["Red", "Green"] | None,
        many(Annotated[many(Count), LONG]),
        many(Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]),
        many(many(Count)),
        Annotated[list[Count | None], Meta(min_length=2, max_length=2)],
        many(record("Cup", size=Count, top=Count | None)),
    ],
)
def test_a_state_may_hold(kind):
    assert errors(with_field("state", kind)) == []


@pytest.mark.parametrize("shape", ["state", "table"])
@pytest.mark.parametrize(
    ("kind", "advice"),
    [
        *[
            (kind, ".extra has a type that clients cannot carry")
            for kind in (float, Any, bytes, dict[str, bool], set[bool], Count | str)
        ],
        (Enum("Suit", {"HEART": "heart"}), ".extra has a type that clients cannot carry"),
        (int, ".extra has no bounds"),
        (Annotated[int, Meta(ge=0)] | None, ".extra has no bounds"),
        (Annotated[int, Meta(ge=0, le=2**53)], "JavaScript rounds"),
        (str, ".extra has no bound"),
        (tuple[bool, ...], ".extra has no bound"),
        (many(record("Cup", dice=many(int))), "Cup.dice[] has no bounds"),
        (many(Count | None), "ends a list in Lua"),
        (record("Cup", top=Count | None), "Cup has only fields that can be null"),
        (Literal[1, "one"], "only strings, or only whole numbers"),
        (Chain, "Chain holds itself"),
        (Skip, "make that a Record with no tag"),
        (defstruct("Cup", [("size", Count)], bases=(Struct,)), "make that a Record"),
        (defstruct("Cup", [("a", bool, field(name="b"))], bases=(Record,)), "`rename`"),
        (record("Cup", dice=Annotated[list[bool], LOOSE]), "Cup.dice is a list, in a part that"),
    ],
)
def test_a_field_that_clients_could_not_send_back_is_refused(shape, kind, advice):
    assert advice in refusal(with_field(shape, kind))


def test_only_a_table_may_have_a_list_that_is_null_or_empty():
    assert "Go writes alike" in refusal(with_field("state", many(Count) | None))
    assert errors(with_field("table", many(Count) | None)) == []


def test_a_type_that_msgspec_cannot_read_is_refused():
    either = record("Cup", size=Count) | record("Mug", size=Count)
    assert "msgspec cannot read" in refusal(with_field("state", either))


@pytest.mark.parametrize("audience", [EVERYONE, secret(), secret(known_to=())])
def test_an_event_with_an_audience_needs_no_bounds(audience):
    assert errors(with_event(audience=audience)) == []


@pytest.mark.parametrize(
    ("declared", "advice"),
    [
        ({}, "Peeked needs its own `audience"),
        ({"base": Scored}, "Peeked needs its own `audience"),
        ({"audience": "nobody"}, "Peeked needs its own `audience"),
        ({"audience": EVERYONE, "seen_by": lambda self, seat: self}, "overrides seen_by"),
        ({"audience": secret(others_see=("seat", "cards"))}, "names ['cards']"),
        ({"audience": secret(known_to="seat")}, "give it tuples"),
        ({"audience": secret(known_to=("card",))}, "Peeked.card says who sees this secret"),
        ({"audience": secret(others_see=("seat", "card"))}, "Peeked hides nothing"),
        ({"audience": secret(), "fields": [("top", int)]}, "Peeked.top is null for others"),
        ({"audience": EVERYONE, "fields": [("odds", float)]}, "Peeked.odds has a type"),
        ({"audience": EVERYONE, "fields": [("text", str)]}, "Peeked.text is where"),
        ({"audience": EVERYONE, "tag": "Peeked"}, "Peeked needs a tag"),
        ({"audience": EVERYONE, "tag": "seat_left"}, 'Matches have an event "seat_left"'),
        ({"audience": EVERYONE, "tag": "scored"}, 'Two events have the tag "scored"'),
        ({"audience": EVERYONE, "name": "BattleWon"}, "Two events are called BattleWon"),
    ],
)
def test_a_badly_declared_event_is_refused(declared, advice):
    assert advice in refusal(with_event(**declared))


@pytest.mark.parametrize(
    ("rules", "advice"),
    [
        (with_action(tag="skip"), 'Two actions have the tag "skip"'),
        (with_action(fields=[("volume", int)]), "Shout.volume has no bounds"),
        (with_action(fields=[("word", Literal["Ho"])]), "Shout.word is read in lower case"),
        (with_move(Skip), "just one for each class of action"),
        (with_field("settings", bool), "make their fields match"),
        (with_shapes(deal=record("Deal", top=Count)), "Deal.top may be left out"),
        (with_field("state", Literal["chess"], name="game"), "`game: Literal['romans-go-home']`"),
        (with_field("table", Count, name="format"), "Table needs the field `format: Literal[1]`"),
        (with_calculator(name="Who wins?"), "A calculator's name is its route"),
        (replace(RULES, calculators=RULES.calculators * 2), "give each its own"),
        (with_calculator(question=record("Duel", size=int)), "Duel.size has no bounds"),
        (with_calculator(question=record("Duel", names=bool)), "Duel.names is a field of every"),
        (with_calculator(events=with_event().shapes.events), "Peeked needs its own `audience"),
        (replace(RULES, format=2), "`migrations` needs a function for each earlier one"),
        (replace(RULES, id="Romans/2"), "Its id goes into URLs"),
        (replace(RULES, player_counts=range(2, 12)), "within 1 to 10"),
        (replace(RULES, player_counts=range(2, 5, 2)), "an unbroken range"),
        (replace(RULES, categories=("forts", "forts")), "listed twice"),
        (replace(RULES, rulebook=Clashing), 'Two rules have the id "turn.game_over"'),
        (replace(RULES, strategy=replace(RULES.strategy, routine={"nap"})), 'names "nap"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_mistakes_are_named(rules, advice):
    assert advice in errors(rules)[0]


def test_a_refused_game_is_told_all_its_mistakes_and_is_not_registered():
    before = dict(GAMES)
    with pytest.raises(DefinitionError) as refused:
        register(replace(with_event(), id="Romans"))
    assert str(refused.value).splitlines() == [
        "The game Romans has to change:",
        "- Its id goes into URLs; use lower-case words with hyphens between them.",
        "- State needs the field `game: Literal['Romans']`.",
        "- Table needs the field `game: Literal['Romans']`.",
        "- Peeked needs its own `audience = EVERYONE`, or `audience = Secret(...)`.",
    ]
    assert before == GAMES
