"""What players are asked: what may be tried, why it is refused, and what it does."""

from collections.abc import Callable, Iterable
from itertools import permutations

from iudex.games.romans_go_home import battle, events, powers, refusals, rounds
from iudex.games.romans_go_home.actions import (
    Discard,
    KeepAxe,
    Place,
    Reorder,
    Seduce,
    Skip,
    TakeFort,
)
from iudex.games.romans_go_home.components import CLAN_CARDS, MAX_SEATS, POSITIONS
from iudex.games.romans_go_home.state import Seduction, State
from iudex.kit import Refusal
from iudex.kit.bags import bag, holds, minus
from iudex.kit.rules import Decision, Log, Move, never_refused

# Actions never change, so these few are made once.
_PLACINGS = [{card: Place(seat, (card,)) for card in CLAN_CARDS} for seat in range(MAX_SEATS)]


def _placings(state: State, seat: int) -> Iterable[Place]:
    return map(_PLACINGS[seat].__getitem__, dict.fromkeys(state.clans[seat].hand))


def _refuse_placing(state: State, action: Place) -> Refusal | None:
    clan = state.clans[action.seat]
    free = POSITIONS - len(clan.face_down)
    if len(action.cards) > free:
        return refusals.TooMany(len(action.cards), free)
    if not holds(clan.hand, action.cards):
        return refusals.NotInHand(action.cards, clan.hand)
    return None


def _place(state: State, action: Place, log: Log) -> None:
    clan = state.clans[action.seat]
    clan.hand = minus(clan.hand, *action.cards)
    clan.face_down += action.cards
    log.append(events.CardsPlaced(action.seat, len(action.cards), len(clan.face_down)))
    if len(clan.face_down) == POSITIONS:
        state.answered(action.seat)


def _seductions(state: State, seat: int) -> Iterable[Seduce]:
    return [Seduce(seat, target, card) for target, card in powers.seducible(state, seat)]


def _face_up_cards(state: State, seat: int) -> Iterable[Seduce]:
    return [
        Seduce(seat, target, card)
        for target, clan in enumerate(state.clans)
        for card in dict.fromkeys(clan.face_up)
    ]


def _refuse_seducing(state: State, action: Seduce) -> Refusal | None:
    allowed = powers.seducible(state, action.seat)
    if (action.target, action.card) in allowed:
        return None
    choices = tuple([refusals.RivalCard(*held) for held in allowed])
    if action.target == action.seat or action.target >= len(state.clans):
        return refusals.NotARival(action.target, choices)
    return refusals.DoesNotCount(action.target, action.card, choices)


def _seduce(state: State, action: Seduce | Skip, log: Log) -> None:
    state.answered(action.seat)
    if isinstance(action, Seduce):
        battle.seduce(state, Seduction(action.seat, action.target, action.card), log)
    else:
        battle.fight(state, log)


def _refuse_fort(state: State, action: TakeFort) -> Refusal | None:
    standing = tuple([fort.position for fort in state.wall])
    if action.position not in standing:
        return refusals.FortGone(action.position, standing)
    return None


def _take_fort(state: State, action: TakeFort, log: Log) -> None:
    state.answered(action.seat)
    battle.choose_fort(state, action.seat, action.position, log)


def _keep_axe(state: State, action: KeepAxe | Skip, log: Log) -> None:
    state.answered(action.seat)
    battle.go_home(state, action.seat, log, keep_axe=isinstance(action, KeepAxe))


def _refuse_discarding(state: State, action: Discard) -> Refusal | None:
    victims = powers.rider_victims(state, action.seat)
    if action.card not in victims:
        return refusals.NotAnother(action.card, tuple(victims))
    return None


def _discard(state: State, action: Discard, log: Log) -> None:
    state.answered(action.seat)
    rounds.discard(state, action.seat, (action.card,), "rider", log)


def _orders(state: State, seat: int) -> Iterable[Reorder]:
    cards = bag(state.clans[seat].face_down)
    return [Reorder(seat, order) for order in dict.fromkeys(permutations(cards))]


def _refuse_order(state: State, action: Reorder) -> Refusal | None:
    cards = state.clans[action.seat].face_down
    if bag(action.cards) != bag(cards):
        return refusals.WrongCards(cards)
    return None


def _reorder(state: State, action: Reorder | Skip, log: Log) -> None:
    state.answered(action.seat)
    if isinstance(action, Reorder):
        state.clans[action.seat].face_down = action.cards
    log.append(events.SwordActed(action.seat))


def _skip(perform: Callable[[State, Skip, Log], None]) -> Move[State, Skip]:
    return Move(Skip, lambda state, seat: [Skip(seat)], never_refused, perform)


PLACE = Move(Place, _placings, _refuse_placing, _place, exact=True)
SEDUCE = Move(Seduce, _seductions, _refuse_seducing, _seduce, attempts=_face_up_cards, exact=True)
TAKE_FORT = Move(
    TakeFort,
    lambda state, seat: [TakeFort(seat, position) for position in range(POSITIONS)],
    _refuse_fort,
    _take_fort,
)
KEEP_AXE = Move(KeepAxe, lambda state, seat: [KeepAxe(seat)], never_refused, _keep_axe)
DISCARD = Move(
    Discard,
    lambda state, seat: [Discard(seat, card) for card in dict.fromkeys(state.clans[seat].face_up)],
    _refuse_discarding,
    _discard,
)
REORDER = Move(Reorder, _orders, _refuse_order, _reorder, exact=True)

DECISIONS: dict[str, Decision[State]] = {
    "place": Decision((PLACE,), secret=True),
    "seduce": Decision((SEDUCE, _skip(_seduce))),
    "choose_fort": Decision((TAKE_FORT,)),
    "keep_axe": Decision((KEEP_AXE, _skip(_keep_axe))),
    "discard": Decision((DISCARD,)),
    "reorder": Decision((REORDER, _skip(_reorder)), secret=True),
}
