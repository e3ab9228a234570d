"""How the neutral clans answer what players are asked. Their swords change nothing."""

from iudex.games.romans_go_home import powers
from iudex.games.romans_go_home.components import STRENGTH, Card
from iudex.games.romans_go_home.state import State

KEEP_AXE = True


# `max` gives the first of equals: the lowest seat's card, and the leftmost fort.
def card_to_seduce(state: State, queen: int) -> tuple[int, Card]:
    return max(powers.seducible(state, queen), key=lambda held: STRENGTH[held[1]])


def fort_to_take(state: State) -> int:
    return max(state.wall, key=lambda fort: fort.value).position


def card_to_discard(cards: list[Card]) -> Card:
    return min(cards, key=STRENGTH.__getitem__)
