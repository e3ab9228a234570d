"""The rules that an action or a state can break."""

from collections.abc import Iterator

from iudex.core.errors import Violation
from iudex.core.model.bags import bag
from iudex.core.model.rulebook import Refusal, Rulebook
from iudex.core.model.shapes import Count
from tests.extra_games.cup_call.state import Cup, Face, State, dice_in_play, rounds_left


class NoSuchCount(Refusal, frozen=True):
    rule = "bid.no_such_count"
    most: Count


class TooLow(Refusal, frozen=True):
    rule = "bid.too_low"
    count: Count
    face: Face


class NoBid(Refusal, frozen=True):
    rule = "challenge.no_bid"


class Rule(Rulebook):
    ROUNDS = "state.rounds"
    CUPS = "state.cups"
    ROLLS = "state.rolls"
    BID = "state.bid"


def normalize(state: State) -> None:
    state.cups = tuple(Cup(bag(cup.dice)) for cup in state.cups)


def violations(state: State) -> Iterator[Violation]:
    left, bid, total = rounds_left(state), state.bid, dice_in_play(state)
    if left < 0 or any(seat >= state.players for seat in state.won_by):
        yield Rule.ROUNDS.broken_at("/won_by")
    sizes = [state.options.cup_size] * state.players if left else []
    if [len(cup.dice) for cup in state.cups] != sizes:
        yield Rule.CUPS.broken_at("/cups")
    if len(state.rolls) != max(left - 1, 0) * total:
        yield Rule.ROLLS.broken_at("/rolls")
    if bid and not (left and bid.seat < state.players and 1 <= bid.count <= total):
        yield Rule.BID.broken_at("/bid")
