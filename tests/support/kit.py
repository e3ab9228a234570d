"""A small game, to which a test adds the one thing that it is about."""

from types import new_class
from typing import Annotated

import iudex
from iudex.kit import EVERYONE, Action, Chance, Count, Deck, Meta, Own, Public, State, define

Card = Annotated[int, Meta(ge=1, le=9)]
DECK = Deck(range(1, 10), lies_in=["deck", "hand", "played"])


class Cards(State):
    chance: Chance
    deck: list[Card]
    hand: Own[list[Card]]
    played: Public[list[Card]]
    turn: Public[Count] = 0

    def set_up(self):
        self.deck, self.played = self.chance.shuffled(range(1, 10)), []
        self.hand = [[self.deck.pop(), self.deck.pop()] for _ in self.seats]

    def to_act(self):
        return [self.turn % self.players] if self.turn < 4 else []

    def points_of(self, seat):
        return 0


class Go(Action):
    audience = EVERYONE

    def perform(self, cards):
        cards.turn += 1


def subclass(base, fields=(), name=None, **members):
    body = {"__annotations__": dict(fields), "__module__": __name__, **members}
    return new_class(name or base.__name__, (base,), exec_body=lambda space: space.update(body))


def game_of(state=Cards, action=Go, **settings):
    actions = action if isinstance(action, list | dict) else [action]
    return iudex.Game(
        define("cards", state, actions, **{"players": 2, "pieces": [DECK]} | settings)
    )


def after(game, *actions, seed="one"):
    """The state and the events once these actions are played. By default, the first legal one."""
    state = game.new(2, seed)
    return game.apply_all(state, actions or game.legal_actions(state)[:1])
