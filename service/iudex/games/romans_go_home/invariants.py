"""What makes a state of Romans Go Home! valid. Every legal action keeps all of it true."""

from collections.abc import Iterator

from iudex.games.romans_go_home import powers
from iudex.games.romans_go_home.components import (
    CARDS_DRAWN,
    CLAN_CARDS,
    LAST_POSITION,
    LEGION_FORTS_TO_WIN,
    POSITIONS,
    ROUNDS,
)
from iudex.games.romans_go_home.rulebook import Rule
from iudex.games.romans_go_home.state import Battle, Pending, State, players
from iudex.kit.bags import miscounts
from iudex.kit.rules import Violation


def violations(state: State) -> Iterator[Violation]:
    # Each group relies on those before it.
    for group in (_seats, _pieces, _clock, _ending, _battle, _pending):
        if found := list(group(state)):
            yield from found
            return


def _seats(state: State) -> Iterator[Violation]:
    if players(state) < 1:
        yield Rule.CLANS.broken_at("/options/neutrals")
    asked = [pending.seat for pending in state.pending]
    if len(set(asked)) < len(asked) or any(map(state.is_neutral, asked)):
        yield Rule.PENDING.broken_at("/pending", "Only players are asked, and each one thing.")


def _pieces(state: State) -> Iterator[Violation]:
    forts = [*state.fort_pile, *state.out_forts, *(fort.value for fort in state.wall)]
    for seat, clan in enumerate(state.clans):
        forts += clan.forts
        here = f"/clans/{seat}"
        cards = clan.hand + clan.face_down + clan.face_up + clan.discarded + clan.undrawn
        yield from miscounts(Rule.CARD_COUNT, here, "this clan's cards", cards, CLAN_CARDS)
        for index, deck in enumerate(clan.later_decks):
            pointer = f"{here}/later_decks/{index}"
            yield from miscounts(Rule.CARD_COUNT, pointer, "this deck's cards", deck, CLAN_CARDS)
        if clan.fresh and (clan.fresh not in clan.face_up or state.battle is None):
            yield Rule.FRESH.broken_at(f"{here}/fresh")
    yield from miscounts(Rule.FORT_COUNT, "/fort_pile", "forts", forts, state.options.forts)


def _clock(state: State) -> Iterator[Violation]:
    rounds_left = ROUNDS - state.round
    if len(state.fort_pile) != POSITIONS * rounds_left:
        yield Rule.CLOCK.broken_at(
            "/fort_pile", "The fort pile has six forts for each later round."
        )
    if state.battle:
        revealed = state.battle.position + 1
        contested = any(asked.decision in ("seduce", "choose_fort") for asked in state.pending)
        first_standing = revealed - contested
    else:
        revealed = first_standing = 0 if state.pending else POSITIONS
    if [fort.position for fort in state.wall] != list(range(first_standing, POSITIONS)):
        yield Rule.CLOCK.broken_at("/wall", "The wall has just the forts still to be fought over.")

    for seat, clan in enumerate(state.clans):
        placing = not state.battle and Pending(seat, "place") in state.pending
        drawn = POSITIONS if state.is_neutral(seat) else CARDS_DRAWN
        face_down = len(clan.face_down)
        if not (
            len(clan.later_decks) == rounds_left
            and len(clan.undrawn) == len(CLAN_CARDS) - drawn
            and len(clan.face_up) + len(clan.discarded) == revealed
            and (face_down < POSITIONS if placing else face_down == POSITIONS - revealed)
            and (state.battle or not clan.face_up)
        ):
            yield Rule.CLOCK.broken_at(f"/clans/{seat}")


def _ending(state: State) -> Iterator[Violation]:
    legions = [powers.legion_forts(state.clans[seat]) for seat in powers.contenders(state)]
    winning = [count for count in legions if count >= LEGION_FORTS_TO_WIN]
    if state.battle and not state.pending:
        if winning != [LEGION_FORTS_TO_WIN] or state.battle.captor != powers.legion_winner(state):
            yield Rule.LEGION.broken_at("/pending", "Only a Legion win ends the game in a battle.")
    elif winning:
        yield Rule.LEGION.broken_at("/clans")
    elif not state.pending and state.round < ROUNDS:
        yield Rule.PENDING.broken_at("/pending", "A decision is pending until the last round ends.")


def _battle(state: State) -> Iterator[Violation]:
    if state.battle is None:
        return
    seduction, captor = state.battle.seduction, state.battle.captor
    if seduction and (
        seduction.seat != powers.seducing_queen(state)
        or (seduction.target, seduction.card) not in powers.seducible(state, seduction.seat)
    ):
        yield Rule.BATTLE.broken_at("/battle/seduction")
    if captor is not None and captor >= len(state.clans):
        yield Rule.BATTLE.broken_at("/battle/captor", f"There is no seat {captor}.")


def _pending(state: State) -> Iterator[Violation]:
    for index, asked in enumerate(state.pending):
        if not (_is_due(state, state.battle, asked) if state.battle else asked.decision == "place"):
            detail = f"Seat {asked.seat} cannot be asked {asked.decision} here."
            yield Rule.PENDING.broken_at(f"/pending/{index}", detail)


def _is_due(state: State, battle: Battle, asked: Pending) -> bool:
    seat, clan = asked.seat, state.clans[asked.seat]
    alone = len(state.pending) == 1
    if asked.decision == "seduce":
        undecided = battle.seduction is None and battle.captor is None
        return alone and undecided and seat == powers.seducing_queen(state)
    if battle.position == LAST_POSITION:
        return False
    match asked.decision:
        case "choose_fort":
            return alone and clan.fresh == "druid" and seat == battle.captor == powers.captor(state)
        case "keep_axe":
            won = seat == battle.captor == powers.captor(state)
            return alone and won and powers.may_keep_axe(state, seat)
        case "discard":
            return _is_aftermath(state, battle) and len(powers.rider_victims(state, seat)) > 1
        case "reorder":
            went_home = seat == battle.captor and clan.fresh is None and "sword" in clan.discarded
            sword = clan.fresh == "sword" or went_home
            return _is_aftermath(state, battle) and sword and len(clan.face_down) > 1
    return False


def _is_aftermath(state: State, battle: Battle) -> bool:
    if battle.seduction:
        return False
    if battle.captor is None:
        return True
    # The captor has gone home, but for a seduced card and a kept axe.
    clan = state.clans[battle.captor]
    return len(clan.face_up) <= 1 + (clan.fresh == "axe")
