"""Rules of thumb: which answer looks best, and how a rival is likely to lay its cards."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from iudex.games.romans_go_home import actions as a
from iudex.games.romans_go_home import powers
from iudex.games.romans_go_home.components import POSITIONS, STRENGTH, Card
from iudex.games.romans_go_home.state import Seduction, State, copy, players
from iudex.games.romans_go_home.strategy.judge import prizes
from iudex.kit import Action
from iudex.kit.bags import bag, minus
from iudex.kit.rules import Stream

# From the card least likely to capture a fort to the likeliest. A queen is as strong as her prey.
PUNCH: tuple[Card, ...] = (
    "collector", "druid", "sword", "axe", "archer", "rider", "chariot", "queen",
)  # fmt: skip
# One rival in so many is taken to lay its cards in any order.
CARELESS_RIVALS = 3


def shortlist(state: State, seat: int, legal: Callable[[], list[Action]]) -> Sequence[Action]:
    clan, forts = state.clans[seat], prizes(state, seat)
    match next(asked.decision for asked in state.pending if asked.seat == seat):
        case "place":
            best = _arranged(clan.hand, forts[len(clan.face_down) :])[0]
            return [a.Place(seat, (card,)) for card in dict.fromkeys((best, *clan.hand))]
        case "reorder":
            return [
                a.Reorder(seat, (card, *_arranged(minus(clan.face_down, card), forts[1:])))
                for card in dict.fromkeys(_arranged(clan.face_down, forts))
            ]
    return sorted(legal(), key=lambda action: -_appeal(state, action, forts))


def guess(state: State, seat: int, stream: Stream) -> None:
    """Lays all of each rival's cards anew, mostly as a sensible player would."""
    planning = state.battle is None
    for rival, clan in enumerate(state.clans[: players(state)]):
        if rival != seat:
            cards = stream.shuffled(clan.hand + clan.face_down)
            count = POSITIONS if planning else len(clan.face_down)
            if stream.below(CARELESS_RIVALS):
                clan.face_down = _arranged(cards, prizes(state, rival)[len(state.wall) - count :])
            else:
                clan.face_down = cards[:count]
            clan.hand = bag(minus(cards, *clan.face_down))
            if planning:
                state.answered(rival)


def _arranged(cards: Iterable[Card], forts: list[float]) -> tuple[Card, ...]:
    """A card for each fort: the weakest for those to avoid, and the strongest for the best."""
    left = sorted(cards, key=PUNCH.index)
    chosen = {}
    for index in sorted(range(len(forts)), key=lambda index: -abs(forts[index])):
        chosen[index] = left.pop(-1 if forts[index] > 0 else 0)
    return tuple(chosen[index] for index in range(len(forts)))


def _appeal(state: State, action: Action, forts: list[float]) -> float:
    """How good an answer during a battle looks, from the cards on the table alone."""
    match action:
        case a.TakeFort(position=position):
            return forts[position - state.current_battle.position]
        case a.KeepAxe():
            return forts[0]
        case a.Discard(card=card):
            return -STRENGTH[card] * forts[0]
        case a.Seduce(seat=seat, target=target, card=card):
            seduced = copy(state)
            seduced.battle = replace(state.current_battle, seduction=Seduction(seat, target, card))
            return forts[0] * (_outcome(seduced, seat) - _outcome(state, seat))
    return 0


def _outcome(state: State, seat: int) -> int:
    """1 if the seat captures the fort as the cards stand, -1 if a rival does, and else 0."""
    captor = powers.captor(state)
    return 0 if captor is None else 1 if captor == seat else -1
