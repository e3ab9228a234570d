"""Any game's view as text for a terminal. Each game lays out its own table."""

from collections.abc import Iterator

import msgspec

from iudex.core.model.events import GameEnded
from iudex.core.model.parts import Score, View
from iudex.core.translator import Translator


def describe_view(wording: Translator, view: View) -> str:
    rules = wording.rules
    lines = [wording.say("view-title", game=rules.name, seat=view.seat), ""]
    lines += [*rules.words.printout(wording, view.table), "", wording.say("view-scores")]
    for score, projected in zip(view.scores, view.projected_scores, strict=True):
        lines.append(f"  {_score(wording, score, projected)}")
    lines += ["", *_status(wording, view)]
    if view.legal_actions:
        lines += ["", wording.say("view-actions")]
    for index, action in enumerate(view.legal_actions):
        lines.append(f"{index:>4}  {wording.action(action)}")
        lines.append(f"      {msgspec.json.encode(action).decode()}")
    return "\n".join(lines) + "\n"


def _status(wording: Translator, view: View) -> Iterator[str]:
    if view.status.finished:
        yield wording.event(GameEnded(tuple(view.status.winners)))
    if view.status.tie_break:
        yield wording.meaning("tie_break", view.status.tie_break)
    for question in view.status.to_act:
        yield wording.say("view-asked", seat=question.seat, decision=question.decision)
    for question in view.status.to_act:
        if question.seat == view.seat:
            yield wording.prompt(view.table, question.seat, question.decision)


def _score(wording: Translator, score: Score, projected: Score) -> str:
    return wording.say(
        "view-score",
        seat=score.seat,
        points=score.points,
        breakdown=[{"category": name, "points": n} for name, n in score.breakdown.items() if n],
        projected=None if projected.points == score.points else projected.points,
        rank=score.rank,
    )
