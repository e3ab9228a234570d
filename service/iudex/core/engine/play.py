"""Starting a game, listing its legal actions and applying them."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec import UNSET

from iudex.core.definition.rules import Decision, Rules, S
from iudex.core.errors import IllegalAction
from iudex.core.model.actions import Action
from iudex.core.model.events import Acted, ActedInSecret, GameEnded, Log
from iudex.core.model.parts import Setup, Status
from iudex.core.model.rulebook import GameOver, NotToAct, Refusal, WrongDecision
from iudex.core.model.shapes import Record
from iudex.core.translator import Translator


def start(
    rules: Rules[S, Any],
    players: int,
    seed: str,
    options: Record | None = None,
    deal: Record | None = None,
) -> tuple[Setup, S, Log]:
    options = rules.fill_options(players, options or rules.shapes.options())
    log: Log = []
    state = rules.set_up(players, seed, options, deal or rules.shapes.deal(), log)
    return Setup(players, seed, options, deal or UNSET), state, log


def status(rules: Rules[S, Any], state: S) -> Status:
    if to_act := rules.to_act(state):
        return Status(False, list(to_act), [])
    winners = [score.seat for score in rules.scores(state) if score.rank == 1]
    return Status(True, [], winners, rules.tie_break(state) or UNSET)


def legal_actions(rules: Rules[S, Any], state: S, seat: int | None = None) -> list[Action]:
    actions: list[Action] = []
    for pending in rules.to_act(state):
        if seat is None or seat == pending.seat:
            for move in rules.decisions[pending.decision].moves:
                if move.exact:
                    actions += move.candidates(state, pending.seat)
                    continue
                for action in move.candidates(state, pending.seat):
                    if move.refusal(state, action) is None:
                        actions.append(action)
    return actions


def apply(rules: Rules[S, Any], state: S, actions: Iterable[Action]) -> tuple[S, Log]:
    """The state after all of `actions`, and their events. `state` is left as it is."""
    state = rules.copy(state)
    log: Log = []
    for index, action in enumerate(actions):
        try:
            log += step(rules, state, action)
        except IllegalAction as error:
            error.action_index = index
            raise
    return state, log


def step(rules: Rules[S, Any], state: S, action: Action) -> Log:
    """Applies one action in place. A refused one changes nothing."""
    decision = decision_of(rules, state, action.seat)
    move = decision.by_class.get(type(action)) if decision else None
    if decision is None or move is None:
        raise _illegal(rules, out_of_turn(rules, state, action.seat, action.type))
    if refusal := move.refusal(state, action):
        raise _illegal(rules, refusal)

    revealed = move.reveals is not None and move.reveals(state, action)
    acted = (ActedInSecret if decision.secret or move.secret else Acted)(
        action.seat, action, revealed
    )
    log: Log = [acted]
    move.perform(state, action, log)
    rules.advance(state, log)
    for event in log:
        if event.reveals:
            acted.revealed = True
    if not rules.to_act(state):
        log.append(GameEnded(tuple(status(rules, state).winners)))
    return log


def decision_of(rules: Rules[S, Any], state: S, seat: int) -> Decision[S] | None:
    for pending in rules.to_act(state):
        if pending.seat == seat:
            return rules.decisions[pending.decision]
    return None


def out_of_turn(rules: Rules[S, Any], state: S, seat: int, action_type: str) -> Refusal:
    """Why a seat may take no action of a type that does not answer its decision, if it has one."""
    to_act = rules.to_act(state)
    for pending in to_act:
        if pending.seat == seat:
            answers = rules.decisions[pending.decision].answers
            return WrongDecision(action_type, pending.decision, answers)
    return NotToAct(seat, tuple([asked.seat for asked in to_act])) if to_act else GameOver()


def _illegal(rules: Rules[S, Any], refusal: Refusal) -> IllegalAction:
    params = refusal.params
    detail = partial(Translator(rules).refusal, refusal.rule, params)
    return IllegalAction(detail, refusal.rule, params=params)
