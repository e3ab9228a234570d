"""What the cards on the table amount to. Nothing here changes a state."""

from bisect import bisect_left

from iudex.games.romans_go_home.components import (
    LAST_POSITION,
    LEGION_FORTS_TO_WIN,
    STRENGTH,
    Card,
    IdleCause,
)
from iudex.games.romans_go_home.state import Clan, OpenClan, State, players
from iudex.kit.bags import minus


def counting(state: State, clan: Clan) -> tuple[Card, ...]:
    """The cards that count for collisions, seductions and ties."""
    if state.options.powers == "face_up":
        return clan.face_up
    return (clan.fresh,) if clan.fresh else ()


def seats_counting(state: State, card: Card) -> tuple[int, ...]:
    """A seat for each such card that counts."""
    seats: tuple[int, ...] = ()
    for seat, clan in enumerate(state.clans):
        if card in clan.face_up:
            seats += (seat,) * counting(state, clan).count(card)
    return seats


def seducible(state: State, queen: int) -> list[tuple[int, Card]]:
    return [
        (seat, card)
        for seat, clan in enumerate(state.clans)
        if seat != queen
        for card in dict.fromkeys(counting(state, clan))
    ]


def seducing_queen(state: State) -> int | None:
    match seats_counting(state, "queen"):
        case (seat,) if state.clans[seat].fresh == "queen" and seducible(state, seat):
            return seat
    return None


def seduced_card(state: State, seat: int) -> Card | None:
    seduction = state.current_battle.seduction
    return seduction.card if seduction and seduction.target == seat else None


def totals(state: State) -> list[int]:
    strengths = [sum(map(STRENGTH.__getitem__, clan.face_up)) for clan in state.clans]
    if seduction := state.current_battle.seduction:
        strengths[seduction.seat] += STRENGTH[seduction.card] - STRENGTH["queen"]
        strengths[seduction.target] -= STRENGTH[seduction.card]
    return [
        0 if clan.fresh == "collector" else strength
        for clan, strength in zip(state.clans, strengths, strict=True)
    ]


def strongest(strengths: list[int]) -> tuple[int, ...]:
    highest = max(strengths)
    return tuple([seat for seat, strength in enumerate(strengths) if strength == highest])


def archers_among(state: State, seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in seats_counting(state, "archer") if seat in seats)


def captor_among(state: State, best: tuple[int, ...]) -> int | None:
    if len(best) > 1:
        best = archers_among(state, best)
    return best[0] if len(best) == 1 else None


def captor(state: State) -> int | None:
    return captor_among(state, strongest(totals(state)))


def may_keep_axe(state: State, seat: int) -> bool:
    return state.clans[seat].fresh == "axe" and seduced_card(state, seat) != "axe"


def rider_victims(state: State, seat: int) -> list[Card]:
    """The kinds of card that a clan's rider may cost it in this battle."""
    clan = state.clans[seat]
    if clan.fresh != "rider" or seat == state.current_battle.captor:
        return []
    return list(dict.fromkeys(minus(clan.face_up, "rider"))) or ["rider"]


def why_idle(state: State, seat: int) -> IdleCause | None:
    """Why the power of a clan's fresh card cannot act, whoever captures."""
    battles_left = LAST_POSITION - state.current_battle.position
    match state.clans[seat].fresh:
        case "queen" if len(seats_counting(state, "queen")) > 1:
            return "other_queen"
        case "queen" if not seducible(state, seat):
            return "nothing_to_seduce"
        case "druid" | "axe" | "rider" if not battles_left:
            return "too_late"
        case "sword" if battles_left < 2:
            return "too_late"
        case "axe" if not may_keep_axe(state, seat):
            return "seduced"
    return None


def legion_forts(clan: OpenClan) -> int:
    # The forts are sorted, so the negative ones come first.
    return bisect_left(clan.forts, 0)


def contenders(state: State) -> range:
    """The seats that can win. Neutral clans can only against a single player."""
    return range(len(state.clans) if players(state) == 1 else players(state))


def legion_winner(state: State) -> int | None:
    for seat, clan in enumerate(state.clans):
        if legion_forts(clan) >= LEGION_FORTS_TO_WIN and seat in contenders(state):
            return seat
    return None
