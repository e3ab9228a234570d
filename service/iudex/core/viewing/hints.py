"""Why things are refused, and what is certain about the rest, from a seat's view alone."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from iudex.core.definition.rules import Rules, S, T
from iudex.core.engine import play
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream
from iudex.core.model.events import Scored
from iudex.core.model.parts import Hints, Preview, Refused
from iudex.core.model.rulebook import Refusal
from iudex.core.translator import Translator


def hints(rules: Rules[S, T], state: S, seat: int, translator: Translator) -> Hints:
    table = rules.table(state, seat)
    if rules.sample:
        # Nothing below should depend on what is hidden, and in a sample it cannot.
        state = rules.sample(table, seat, Stream("hints", "hints"))
    asked = {pending.seat: pending.decision for pending in rules.to_act(state)}
    return Hints(
        seat=seat,
        prompt=translator.prompt(table, seat, asked[seat]) if seat in asked else None,
        previews=[_preview(rules, state, a) for a in play.legal_actions(rules, state, seat)],
        refusals=[_worded(translator, *refused) for refused in _refusals(rules, state, seat)],
    )


def _preview(rules: Rules[S, Any], state: S, action: Action) -> Preview:
    decision = play.decision_of(rules, state, action.seat)
    assert decision is not None
    reveals = decision.by_class[type(action)].reveals
    if reveals and reveals(state, action):
        return rules.preview(state, [], Preview(action, 0, True))
    after, log = play.apply(rules, state, [action])
    # Once a piece is revealed, what follows may depend on how this state happened to be dealt.
    certain = list(takewhile(lambda event: not event.reveals, log))
    points = sum(e.points for e in certain if isinstance(e, Scored) and e.seat == action.seat)
    return rules.preview(after, certain, Preview(action, points, len(certain) < len(log)))


def _refusals(
    rules: Rules[S, Any], state: S, seat: int
) -> Iterator[tuple[str, Action | None, Refusal]]:
    decision = play.decision_of(rules, state, seat)
    moves = decision.by_class if decision else {}
    for action_type, kind in rules.actions.items():
        if move := moves.get(kind):
            for action in (move.attempts or move.candidates)(state, seat):
                if refusal := move.refusal(state, action):
                    yield action_type, action, refusal
        else:
            yield action_type, None, play.out_of_turn(rules, state, seat, action_type)


def _worded(
    translator: Translator, action_type: str, action: Action | None, refusal: Refusal
) -> Refused:
    params = refusal.params
    return Refused(
        action_type, action, refusal.rule, translator.refusal(refusal.rule, params), params
    )
