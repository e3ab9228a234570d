"""A mistake in a definition is told at once, in the author's names, with what to do."""

from typing import Annotated

import pytest

import iudex
from iudex.kit import (
    Action,
    Chance,
    Count,
    Deck,
    Dice,
    Event,
    Meta,
    Own,
    Public,
    Record,
    Secret,
    State,
)
from tests.support.kit import DECK, Card, Cards, Go, game_of, subclass


def state_with(**fields):
    return {"state": subclass(Cards, fields)}


def action_with(fields=(), **members):
    return {"action": subclass(Go, fields, **members)}


@pytest.mark.parametrize(
    ("definition", "advice"),
    [
        (state_with(pot=Public[int]), "Cards.pot has no bounds; use SeatNumber, Count"),
        (state_with(log=list[Count]), "Cards.log has no bound on its length"),
        (state_with(pot=dict[str, int]), "Cards.pot has a type that clients cannot carry"),
        (state_with(pot="Missing"), "Cards has a field whose type cannot be read"),
        (state_with(pot=Public[Count] | None), "Cards.pot has Public or Own inside its type"),
        (state_with(pot=Public[Own[Count]]), "Cards.pot has Public or Own inside its type"),
        (state_with(pot=Public[subclass(Record, {"a": Own[Count]})]), "Own inside its type"),
        (state_with(chance=Public[Chance]), "Cards.chance could show the chance to come"),
        (state_with(players=Count), "Cards.players is a name that State uses itself"),
        (state_with(seats=Count), "Cards.seats is a name that State uses itself"),
        (state_with(deck_count=Count), "Cards.deck_count is where views count deck"),
        (state_with(options=Count), "Cards.options must be a Record"),
        (state_with(options=subclass(Record, {"a": bool}, "Mine")), "Mine.a may be left out"),
        (state_with(played=Public[Card]), "Cards.played cannot hold the pieces"),
        (state_with(played=Public[list[bool]]), "Cards.played cannot hold the pieces"),
        ({"state": subclass(State, name="Bare"), "pieces": []}, "Bare needs the method set_up"),
        ({"state": subclass(State, name="Bare"), "pieces": []}, "Bare needs the method points_of"),
        ({"state": subclass(Cards, __post_init__=print)}, "Cards.__post_init__ would run on"),
        ({"state": int}, "int must be a class that derives from the kit's State"),
        ({"hides_nothing": True}, "Cards.hand is Own, so the game hides something"),
        ({"pieces": [DECK, Deck([1], lies_in=["pile"])]}, '"pile", which is no field of Cards'),
        ({"pieces": [DECK, Dice([1], lies_in=["hand"])]}, "Cards.hand is named for two kinds"),
        ({"pieces": [Deck([1], lies_in="deck")]}, 'write ["deck"]'),
        ({"players": (2, 4)}, "`players` is a number or a range"),
        ({"players": 11}, "within 1 to 10"),
        ({"format": 2}, "`migrations` needs a function for each earlier one"),
        ({"action": {"one": [Go], "two": [Go]}}, "Cards needs the method decision_of"),
        ({"action": subclass(Action, name="Idle")}, "Idle needs the method perform"),
        (action_with(refuse=lambda self, cards: None), "Go.refuse is never called"),
        (action_with(candidates=lambda self, cards, seat: []), "must be a @classmethod"),
        (action_with(audience=Secret()), "Go.audience can only be EVERYONE"),
        (action_with({"a": Count, "b": Count}), "Go has too many possible values"),
        (action_with({"a": int}), "Go.a has no bounds"),
        (action_with({"a": Annotated[list[Card], Meta(max_length=2)]}), "Go.a is a list"),
        (action_with({"card": Public[Card]}), "Go uses Public or Own"),
        (action_with({"a": bool}, __doc__="Go {b}."), "Go has {b}, which is none of its fields"),
        (action_with(__doc__="Seat {seat} goes."), 'remove the word "seat" before it'),
        ({"events": [subclass(Event, {"seat": int}, "Oh")]}, "Oh.seat must be a SeatNumber"),
        ({"pieces": [Deck([1], lies_in=["deck", "hand"])]}, "name it in a Deck's `lies_in`"),
        ({"events": [subclass(Event, name="Oh")]}, "Oh needs its own `audience"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named(definition, advice):
    with pytest.raises(iudex.DefinitionError) as refused:
        game_of(**definition)
    assert str(refused.value).startswith("The game cards has to change:\n- ")
    assert advice in str(refused.value)
