"""The steps of a battle, in order. Each leads to the next, or stops to ask a player."""

from msgspec import UNSET
from msgspec.structs import replace

from iudex.games.romans_go_home import events, neutrals, powers, rounds
from iudex.games.romans_go_home.components import LAST_POSITION, STRENGTH, Card
from iudex.games.romans_go_home.scoring import category
from iudex.games.romans_go_home.state import Battle, Fort, Seduction, State
from iudex.kit.bags import minus, plus
from iudex.kit.rules import Log, Scored


def advance(state: State, log: Log) -> None:
    while not state.pending and state.wall and powers.legion_winner(state) is None:
        reveal(state, log)


def reveal(state: State, log: Log) -> None:
    fort = state.wall[0]
    state.battle = Battle(fort.position, None, None)
    log.append(events.BattleStarted(fort.position, fort.value))
    for seat, clan in enumerate(state.clans):
        clan.fresh, clan.face_down = clan.face_down[0], clan.face_down[1:]
        clan.face_up = plus(clan.face_up, clan.fresh)
        log.append(events.CardRevealed(seat, clan.fresh, clan.face_up))
    _collide(state, log)

    queen = powers.seducing_queen(state)
    if queen is None:
        fight(state, log)
    elif state.is_neutral(queen):
        seduce(state, Seduction(queen, *neutrals.card_to_seduce(state, queen)), log)
    else:
        state.ask(queen, "seduce")


def _collide(state: State, log: Log) -> None:
    chariot: Card = "chariot"
    seats = powers.seats_counting(state, chariot)
    if len(seats) > 1:
        log.append(events.ChariotsCollided(seats))
        for seat in dict.fromkeys(seats):
            rounds.discard(state, seat, (chariot,) * seats.count(seat), "collision", log)


def seduce(state: State, seduction: Seduction, log: Log) -> None:
    state.battle = replace(state.current_battle, seduction=seduction)
    strength = STRENGTH[seduction.card]
    log.append(events.CardSeduced(seduction.seat, seduction.target, seduction.card, strength))
    fight(state, log)


def fight(state: State, log: Log) -> None:
    strengths = powers.totals(state)
    totals, idle = [], []
    for seat, clan in enumerate(state.clans):
        if clan.fresh == "collector":
            log.append(events.CollectorActed(seat))
        totals.append(events.Total(seat, clan.face_up, strengths[seat]))
        if clan.fresh and (cause := powers.why_idle(state, seat)):
            idle.append(events.IdlePower(seat, clan.fresh, cause))
    log.append(events.TotalsCounted(tuple(totals), tuple(idle) or UNSET))
    best = powers.strongest(strengths)
    highest = strengths[best[0]]
    if len(best) > 1:
        archers = powers.archers_among(state, best)
        older = [s for s in best if "archer" in state.clans[s].face_up and s not in archers]
        log.append(events.BattleTied(best, highest, archers, tuple(older) or UNSET))

    captor = powers.captor_among(state, best)
    if captor is None:
        _discard_fort(state, log)
        return
    state.battle = replace(state.current_battle, captor=captor)
    log.append(events.BattleWon(captor, highest))
    if state.clans[captor].fresh != "druid" or state.current_battle.position == LAST_POSITION:
        _capture(state, captor, log)
    elif state.is_neutral(captor):
        choose_fort(state, captor, neutrals.fort_to_take(state), log)
    else:
        state.ask(captor, "choose_fort")


def choose_fort(state: State, captor: int, position: int, log: Log) -> None:
    values = {fort.position: fort.value for fort in state.wall}
    here = state.current_battle.position
    log.append(events.FortChosen(captor, position, values[position], values[here]))
    values[here], values[position] = values[position], values[here]
    state.wall = tuple(Fort(*fort) for fort in values.items())
    _capture(state, captor, log)


def _discard_fort(state: State, log: Log) -> None:
    fort, state.wall = state.wall[0], state.wall[1:]
    state.out_forts = plus(state.out_forts, fort.value)
    log.append(events.FortDiscarded(fort.position, fort.value))
    if state.wall:
        _aftermath(state, _swords(state), log)
    else:
        rounds.end(state, log)


def _capture(state: State, captor: int, log: Log) -> None:
    clan = state.clans[captor]
    fort, state.wall = state.wall[0], state.wall[1:]
    clan.forts = plus(clan.forts, fort.value)
    log.append(events.FortCaptured(captor, fort.position, fort.value, powers.legion_forts(clan)))
    if fort.value:
        log.append(Scored(captor, category(fort.value), fort.value))

    if powers.legion_winner(state) is not None:
        log.append(events.LegionWin(captor))
    elif not state.wall:
        rounds.end(state, log)
    elif not powers.may_keep_axe(state, captor):
        go_home(state, captor, log, keep_axe=False)
    elif state.is_neutral(captor):
        go_home(state, captor, log, keep_axe=neutrals.KEEP_AXE)
    else:
        state.ask(captor, "keep_axe")


def go_home(state: State, captor: int, log: Log, *, keep_axe: bool) -> None:
    """The capturing clan discards its face-up cards."""
    # A sword acts even if it is discarded now.
    swords = _swords(state)
    leaving = state.clans[captor].face_up
    if seduced := powers.seduced_card(state, captor):
        leaving = minus(leaving, seduced)
        log.append(events.CardStayed(captor, seduced, "seduced"))
    if keep_axe:
        leaving = minus(leaving, "axe")
        log.append(events.CardStayed(captor, "axe", "axe"))
    rounds.discard(state, captor, leaving, "capture", log)
    _aftermath(state, swords, log)


def _swords(state: State) -> list[int]:
    return [seat for seat, clan in enumerate(state.clans) if clan.fresh == "sword"]


def _aftermath(state: State, swords: list[int], log: Log) -> None:
    """Riders and swords act, all together."""
    state.battle = replace(state.current_battle, seduction=None)
    for seat, clan in enumerate(state.clans):
        victims = powers.rider_victims(state, seat)
        if len(victims) > 1 and not state.is_neutral(seat):
            state.ask(seat, "discard")
        elif victims:
            rounds.discard(state, seat, (neutrals.card_to_discard(victims),), "rider", log)
        elif seat in swords and len(clan.face_down) > 1 and not state.is_neutral(seat):
            state.ask(seat, "reorder")
