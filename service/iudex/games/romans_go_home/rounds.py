"""Beginning and ending a round."""

from iudex.games.romans_go_home import events
from iudex.games.romans_go_home.components import CARDS_DRAWN, POSITIONS, ROUNDS, Card
from iudex.games.romans_go_home.state import Fort, State, WallOrder
from iudex.kit.bags import bag, minus, plus
from iudex.kit.rules import Log


def begin(state: State, log: Log) -> None:
    state.round += 1
    values = arrange_wall(state.fort_pile[:POSITIONS], state.options.wall_order)
    state.fort_pile = state.fort_pile[POSITIONS:]
    state.wall = tuple(Fort(position, value) for position, value in enumerate(values))
    log.append(events.RoundStarted(state.round, values))
    for seat, clan in enumerate(state.clans):
        deck, clan.later_decks = clan.later_decks[0], clan.later_decks[1:]
        clan.discarded = ()
        if state.is_neutral(seat):
            clan.face_down, clan.undrawn = deck[:POSITIONS], bag(deck[POSITIONS:])
            log.append(events.CardsPlaced(seat, POSITIONS, POSITIONS))
        else:
            clan.hand, clan.undrawn = bag(deck[:CARDS_DRAWN]), bag(deck[CARDS_DRAWN:])
            log.append(events.CardsDrawn(seat, CARDS_DRAWN, clan.hand))
            state.ask(seat, "place")


def arrange_wall(forts: tuple[int, ...], order: WallOrder) -> tuple[int, ...]:
    movable = [fort for fort in forts if order == "lowest" or fort > 0]
    if not movable:
        return forts
    # `minus` takes the first of equals, so the highest is taken from the wall reversed.
    highest = max(movable)
    rest = minus(forts[::-1], highest)[::-1]
    if len(movable) == 1:
        return (*rest, highest)
    lowest = min(movable)
    return (lowest, *minus(rest, lowest), highest)


def end(state: State, log: Log) -> None:
    state.battle = None
    for seat, clan in enumerate(state.clans):
        clan.fresh = None
        discard(state, seat, clan.face_up, "round_end", log)
    log.append(events.RoundEnded(state.round))
    if state.round < ROUNDS:
        begin(state, log)


def discard(
    state: State, seat: int, cards: tuple[Card, ...], cause: events.DiscardCause, log: Log
) -> None:
    if cards:
        clan = state.clans[seat]
        clan.face_up = minus(clan.face_up, *cards)
        clan.discarded = plus(clan.discarded, *cards)
        if clan.fresh in cards:
            clan.fresh = None
        log.append(events.CardsDiscarded(seat, cards, cause))
