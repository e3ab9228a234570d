"""The game from the first roll to the scores."""

from typing import Annotated

from msgspec import Meta

from iudex.core.definition.rules import Decision, Move
from iudex.core.model.actions import Action, PendingDecision
from iudex.core.model.chance import Dealer
from iudex.core.model.events import Log, Scored
from iudex.core.model.parts import Score
from iudex.core.model.rulebook import Refusal
from iudex.core.model.shapes import FORMAT, Count, Record
from tests.extra_games.cup_call.events import BidMade, CupLifted, Rolled
from tests.extra_games.cup_call.rulebook import NoBid, NoSuchCount, TooLow
from tests.extra_games.cup_call.state import (
    FACES,
    CupSize,
    Dice,
    Face,
    Settings,
    StandingBid,
    State,
    dice_in_play,
    fill_cups,
    roll,
    rounds_left,
)


class Options(Record, frozen=True):
    cup_size: Annotated[CupSize, Meta(description="The dice under each cup.")] = 2


class Deal(Record, frozen=True):
    rolls: Annotated[Dice, Meta(description="The first dice, by round and then by seat.")] = ()


class Bid(Action, frozen=True, tag="bid"):
    """Says that at least `count` of all the dice show `face`."""

    count: Count
    face: Face


class Challenge(Action, frozen=True, tag="challenge"):
    """Doubts the standing bid, which lifts the cups and ends the round."""


def set_up(players: int, seed: str, options: Settings, deal: Deal, log: Log) -> State:
    state = State("cup-call", FORMAT, options, players, won_by=(), bid=None, cups=(), rolls=())
    dealer, needed = Dealer("cup-call", seed), rounds_left(state) * dice_in_play(state)
    if len(deal.rolls) > needed:
        dealer.refuse("rolls", f"This game rolls only {needed} dice.")
    dealer.check()
    state.rolls = deal.rolls + roll(dealer.stream("rolls"), needed - len(deal.rolls))
    shake(state, log)
    return state


def shake(state: State, log: Log) -> None:
    fill_cups(state)
    log += [Rolled(seat, cup.dice) for seat, cup in enumerate(state.cups)]


def to_act(state: State) -> list[PendingDecision]:
    if not rounds_left(state):
        return []
    seat = (state.bid.seat + 1) % state.players if state.bid else len(state.won_by)
    return [PendingDecision(seat, "call")]


def bids(state: State, seat: int) -> list[Bid]:
    return [Bid(seat, n + 1, face) for n in range(dice_in_play(state)) for face in FACES]


def refuse_bid(state: State, action: Bid) -> Refusal | None:
    if not 1 <= action.count <= dice_in_play(state):
        return NoSuchCount(dice_in_play(state))
    if state.bid and (action.count, action.face) <= (state.bid.count, state.bid.face):
        return TooLow(state.bid.count, state.bid.face)
    return None


def bid(state: State, action: Bid, log: Log) -> None:
    state.bid = StandingBid(action.seat, action.count, action.face)
    log.append(BidMade(action.seat, action.count, action.face))


def challenges(state: State, seat: int) -> list[Challenge]:
    return [Challenge(seat)]


def refuse_challenge(state: State, action: Challenge) -> Refusal | None:
    return None if state.bid else NoBid()


def challenge(state: State, action: Challenge, log: Log) -> None:
    assert state.bid
    log += [CupLifted(seat, cup.dice) for seat, cup in enumerate(state.cups)]
    found = sum(cup.dice.count(state.bid.face) for cup in state.cups)
    winner = state.bid.seat if found >= state.bid.count else action.seat
    log.append(Scored(winner, "rounds", 1))
    state.won_by += (winner,)
    state.bid = None
    shake(state, log)


BID = Move(Bid, bids, refuse_bid, bid)
CHALLENGE = Move(Challenge, challenges, refuse_challenge, challenge)
DECISIONS = {"call": Decision((BID, CHALLENGE))}


def scores(state: State) -> list[Score]:
    points = [state.won_by.count(seat) for seat in range(state.players)]
    over = not rounds_left(state)
    return [
        Score(seat, own, {"rounds": own}, 1 + sum(p > own for p in points) if over else None)
        for seat, own in enumerate(points)
    ]
