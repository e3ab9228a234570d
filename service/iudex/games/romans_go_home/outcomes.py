"""Who wins one battle. Its cards are laid on a spare table, where the game's own steps fight it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from iudex.games.romans_go_home import battle, events, powers
from iudex.games.romans_go_home.components import CLAN_CARDS, POSITIONS, ROUNDS, Card, SeatNumber
from iudex.games.romans_go_home.rulebook import Rule
from iudex.games.romans_go_home.setup import Options, fill_options
from iudex.games.romans_go_home.state import (
    CLAN_COUNT,
    FORMAT,
    Cards,
    Clan,
    DecisionName,
    Fort,
    Position,
    Seduction,
    State,
    copy,
)
from iudex.kit import EVERYONE, Event, Record
from iudex.kit.bags import bag, excess, too_many
from iudex.kit.questions import Calculator
from iudex.kit.rules import ImpossibleState, Log, Violation


class BattleClan(Record, frozen=True, omit_defaults=True):
    """A clan's face-up cards."""

    fresh: Annotated[Card, Meta(description="The card that it has just turned up.")]
    older: Annotated[Cards, Meta(description="Its cards that stayed from earlier battles.")] = ()


class BattleQuestion(Record, frozen=True, omit_defaults=True):
    """Each clan's cards, just after they are turned up. Forts and points are left out."""

    clans: Annotated[tuple[BattleClan, ...], CLAN_COUNT]
    options: Annotated[
        Options | None,
        Meta(description="A game's options. Only `powers` and `neutrals` bear on a battle."),
    ] = None
    position: Annotated[
        Position,
        Meta(description="Which of the round's battles it is. Late ones leave powers no use."),
    ] = 0


class BattleOutcome(Struct):
    """How the battle ends after this `seduction`, or none. `captor` is null if nobody wins it."""

    seduction: Seduction | None
    totals: list[int]
    captor: SeatNumber | None
    events: list[Event]


class BattleAnswer(Struct):
    """One outcome, or one for each answer of a queen who is asked, with her `skip` last."""

    outcomes: list[BattleOutcome]


class PowerDue(Event, tag="power_due"):
    """A power leaves a seat a choice, which does not change who wins."""

    audience = EVERYONE
    seat: SeatNumber
    decision: DecisionName


# All that a battle tells but for forts and points.
_TOLD = (
    events.CardRevealed,
    events.ChariotsCollided,
    events.CardSeduced,
    events.CollectorActed,
    events.TotalsCounted,
    events.BattleTied,
    events.BattleWon,
    events.CardStayed,
    events.CardsDiscarded,
    PowerDue,
)


def outcomes(question: BattleQuestion) -> BattleAnswer:
    if violations := list(_violations(question)):
        raise ImpossibleState(violations)
    state = _lay_out(question)
    log: Log = []
    battle.reveal(state, log)
    if not state.pending or state.pending[0].decision != "seduce":
        return BattleAnswer([_outcome(state, log)])

    queen = state.pending[0].seat
    state.answered(queen)
    results = []
    for target, card in powers.seducible(state, queen):
        seduced, told = copy(state), log.copy()
        battle.seduce(seduced, Seduction(queen, target, card), told)
        results.append(_outcome(seduced, told))
    battle.fight(state, log)
    return BattleAnswer([*results, _outcome(state, log)])


def _violations(question: BattleQuestion) -> Iterator[Violation]:
    for seat, clan in enumerate(question.clans):
        older, fresh = f"/clans/{seat}/older", f"/clans/{seat}/fresh"
        yield from excess(
            Rule.CARD_COUNT, "{} cards", CLAN_CARDS, {fresh: [clan.fresh], older: clan.older}
        )
        yield from too_many(Rule.CLOCK, "older cards", POSITIONS - 1, {older: len(clan.older)})
    if question.options:
        neutrals = {"/options/neutrals": question.options.neutrals or 0}
        yield from too_many(
            Rule.CLANS, "neutrals among these clans", len(question.clans) - 1, neutrals
        )


def _lay_out(question: BattleQuestion) -> State:
    """The last round, so that none follows, with forts that are worth nothing."""
    options = question.options or Options()
    clans = tuple(
        Clan(
            face_up=bag(clan.older),
            fresh=None,
            discarded=(),
            forts=(),
            hand=(),
            face_down=(clan.fresh,) * (POSITIONS - question.position),
            undrawn=(),
            later_decks=(),
        )
        for clan in question.clans
    )
    return State(
        game="romans-go-home",
        format=FORMAT,
        options=fill_options(len(clans) - (options.neutrals or 0), options),
        round=ROUNDS,
        pending=(),
        wall=tuple(Fort(position, 0) for position in range(question.position, POSITIONS)),
        battle=None,
        out_forts=(),
        clans=clans,
        fort_pile=(),
    )


def _outcome(state: State, log: Log) -> BattleOutcome:
    """Of a battle that has been fought up to its end, or to the first choice after the totals."""
    while state.pending:
        seat, decision = state.pending[0].seat, state.pending[0].decision
        log.append(PowerDue(seat, decision))
        state.answered(seat)
        if decision == "choose_fort":
            battle.choose_fort(state, seat, state.current_battle.position, log)
        elif decision == "keep_axe":
            # The other cards go home either way, and the axe is told neither to stay nor to go.
            battle.go_home(state, seat, log, keep_axe=True)
            log.remove(events.CardStayed(seat, "axe", "axe"))

    seduction, totals, captor = None, [], None
    for event in log:
        if isinstance(event, events.CardSeduced):
            seduction = Seduction(event.seat, event.target, event.card)
        elif isinstance(event, events.TotalsCounted):
            totals = [each.total for each in event.totals]
        elif isinstance(event, events.BattleWon):
            captor = event.seat
    told: Log = [event for event in log if isinstance(event, _TOLD)]
    return BattleOutcome(seduction, totals, captor, told)


BATTLE = Calculator(
    name="battle",
    summary="Find out who wins one battle",
    question=BattleQuestion,
    answer=BattleAnswer,
    events=_TOLD,
    calculate=outcomes,
    example=BattleQuestion((BattleClan("druid", older=("archer",)), BattleClan("queen"))),
)
