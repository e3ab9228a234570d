"""The cards and the ships."""

from collections.abc import Iterator
from itertools import islice

from iudex.games.trajan.components import ALL_CARDS, STARTING_CARDS
from iudex.games.trajan.compose.given import Given, GivenSeats, GivenShips, listed_in
from iudex.games.trajan.rulebook import Rule
from iudex.games.trajan.state import Discards, Ships, State
from iudex.kit.bags import excess, left_in
from iudex.kit.rules import Stream, Violation


def violations(seats: GivenSeats) -> Iterator[Violation]:
    return excess(Rule.CARD_COUNT, "{} cards", ALL_CARDS, listed_in(seats, "hand", "display"))


def lay(state: State, given: Given, seats: GivenSeats, stream: Stream) -> None:
    cards = iter(stream.shuffled(left_in(ALL_CARDS, listed_in(seats, "hand", "display"))))
    state.discards = Discards(tuple(islice(cards, 1)), tuple(islice(cards, 1)))
    for player, wish in zip(state.seats, seats, strict=True):
        player.hand = tuple(islice(cards, STARTING_CARDS)) if wish.hand is None else wish.hand
        player.display = wish.display or ()
    state.deck = tuple(cards)
    state.ships = Ships(*(side or "front" for side in (given.ships or GivenShips()).values()))
