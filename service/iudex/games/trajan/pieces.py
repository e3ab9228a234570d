"""Ways of moving pieces and scoring that several rules share."""

from iudex.games.trajan import events, refusals
from iudex.games.trajan.components import TOKENS_PER_PLAYER, DiscardPile, ForumTile
from iudex.games.trajan.state import PlayCategory, State
from iudex.kit import Action, Refusal
from iudex.kit.bags import bag, minus, plus
from iudex.kit.rules import Log, Scored


def score(state: State, seat: int, category: PlayCategory, points: int, log: Log) -> None:
    if points:
        player = state.seats[seat]
        player.points = player.points.having(category, player.points[category] + points)
        log.append(Scored(seat, category, points))


def draw(state: State, seat: int, count: int, log: Log) -> None:
    drawn, state.deck = state.deck[:count], state.deck[count:]
    if drawn:
        player = state.seats[seat]
        player.hand = plus(player.hand, *drawn)
        log.append(events.CardsDrawn(seat, len(drawn), bag(drawn)))


def open_discard_pile(state: State, pile: DiscardPile, log: Log) -> None:
    if state.deck and not state.discards[pile]:
        log.append(events.CardTurned(pile, state.deck[0]))
        state.discards = state.discards.having(pile, state.deck[:1])
        state.deck = state.deck[1:]


def spend(state: State, seat: int, *tiles: ForumTile) -> None:
    player = state.seats[seat]
    player.forum_tiles = minus(player.forum_tiles, *tiles)
    state.out_forum_tiles = plus(state.out_forum_tiles, *tiles)


def recruit(state: State, seat: int, token: events.Token, count: int, log: Log) -> None:
    player = state.seats[seat]
    if count := min(count, player.supply):
        player.supply -= count
        if token == "worker":
            player.camp_workers += count
        else:
            player.camp_legionnaires += count
        log.append(events.TokensRecruited(seat, token, count))


def refuse_recruiting(state: State, action: Action) -> Refusal | None:
    if not state.seats[action.seat].supply:
        return refusals.EmptySupply(TOKENS_PER_PLAYER)
    return None
