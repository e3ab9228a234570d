"""The seaport action's ways to get and lay cards. Its ships are in `ships`."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from iudex.games.trajan import events, pieces, refusals
from iudex.games.trajan.actions import Discard, DrawCards, LayCards, TakeCard, in_order
from iudex.games.trajan.components import CARD_PILES, DISCARD_PILES, CardPile, Good
from iudex.games.trajan.state import State
from iudex.kit import Refusal
from iudex.kit.bags import holds, minus, plus
from iudex.kit.rules import Log, Move


def goods_held(state: State, seat: int) -> tuple[Good, ...]:
    return in_order(set(state.seats[seat].hand))


def refuse_unheld(state: State, seat: int, goods: Sequence[Good]) -> Refusal | None:
    hand = state.seats[seat].hand
    if not holds(hand, goods):
        return refusals.NotInHand(tuple(goods), hand)
    return None


def display(state: State, seat: int, goods: tuple[Good, ...], log: Log) -> None:
    if goods:
        player = state.seats[seat]
        player.hand = minus(player.hand, *goods)
        player.display = plus(player.display, *goods)
        log.append(events.CardsDisplayed(seat, goods))


def any_pile(state: State, seat: int) -> Iterable[TakeCard]:
    return [TakeCard(seat, pile) for pile in CARD_PILES]


def take_card(state: State, action: TakeCard, log: Log) -> None:
    if action.pile == "deck":
        pieces.draw(state, action.seat, 1, log)
        return
    player, pile = state.seats[action.seat], state.discards[action.pile]
    player.hand = plus(player.hand, pile[0])
    state.discards = state.discards.having(action.pile, pile[1:])
    log.append(events.CardTaken(action.seat, action.pile, pile[0]))
    pieces.open_discard_pile(state, action.pile, log)


def _refuse_empty(state: State, pile: CardPile) -> Refusal | None:
    if state.deck if pile == "deck" else state.discards[pile]:
        return None
    return refusals.EmptyPile(
        pile, tuple([other for other in DISCARD_PILES if state.discards[other]])
    )


def _draw_cards(state: State, action: DrawCards, log: Log) -> None:
    pieces.draw(state, action.seat, 2, log)
    state.ask("discard")


def _refuse_taking(state: State, action: TakeCard) -> Refusal | None:
    if action.pile == "deck":
        return refusals.DeckNotTaken()
    return _refuse_empty(state, action.pile)


def _discard(state: State, action: Discard, log: Log) -> None:
    state.answered()
    player = state.seats[action.seat]
    player.hand = minus(player.hand, action.good)
    state.discards = state.discards.having(action.pile, (action.good, *state.discards[action.pile]))
    log.append(events.CardDiscarded(action.seat, action.pile, action.good))


def _layings(state: State, seat: int) -> Iterable[LayCards]:
    hand, goods = state.seats[seat].hand, goods_held(state, seat)
    return [LayCards(seat, (good,)) for good in goods] + [
        LayCards(seat, pair)
        for pair in combinations_with_replacement(goods, 2)
        if pair[0] != pair[1] or hand.count(pair[0]) > 1
    ]


def _any_layings(state: State, seat: int) -> Iterable[LayCards]:
    goods = goods_held(state, seat)
    return [
        LayCards(seat, laid)
        for count in (1, 2)
        for laid in combinations_with_replacement(goods, count)
    ]


def _lay_cards(state: State, action: LayCards, log: Log) -> None:
    display(state, action.seat, action.goods, log)
    pieces.draw(state, action.seat, len(action.goods), log)


DRAW_CARDS: Move[State, DrawCards] = Move(
    DrawCards,
    lambda state, seat: [DrawCards(seat)],
    lambda state, action: _refuse_empty(state, "deck"),
    _draw_cards,
)
TAKE_CARD = Move(
    TakeCard,
    lambda state, seat: [TakeCard(seat, pile) for pile in DISCARD_PILES],
    _refuse_taking,
    take_card,
    attempts=any_pile,
)
LAY_CARDS = Move(
    LayCards,
    _layings,
    lambda state, action: refuse_unheld(state, action.seat, action.goods),
    _lay_cards,
    attempts=_any_layings,
    exact=True,
)
DISCARD: Move[State, Discard] = Move(
    Discard,
    lambda state, seat: [
        Discard(seat, good, pile) for good in goods_held(state, seat) for pile in DISCARD_PILES
    ],
    lambda state, action: refuse_unheld(state, action.seat, (action.good,)),
    _discard,
    exact=True,
)
