"""English for any game's events and views. Each game words its own actions, events and table."""

import msgspec

from iudex.core import english
from iudex.core.events import Acted, Event, GameEnded, Scored
from iudex.core.parts import Score, View
from iudex.core.rules import AnyRules


def describe_event(rules: AnyRules, event: Event) -> str:
    match event:
        case Acted(seat, None):
            return f"Seat {seat} answers in secret."
        case Acted(seat, action):
            return f"Seat {seat}: {rules.describe_action(action)}"
        case Scored(seat, category, points):
            verb = "scores" if points > 0 else "loses"
            amount = english.counted(abs(points), "point")
            return f"Seat {seat} {verb} {amount} for {english.spaced(category)}."
        case GameEnded(winners):
            return _result(winners)
    return rules.describe_event(event)


def describe_view(rules: AnyRules, view: View) -> str:
    """A view for a terminal."""
    viewer = "a spectator" if view.seat is None else f"seat {view.seat}"
    lines = [f"{rules.name}, as {viewer} sees it", "", rules.describe_table(view.table)]
    lines += ["", "Scores", *map(_score_line, view.scores, view.projected_scores), ""]
    if view.status.finished:
        lines.append(_result(tuple(view.status.winners)))
    for question in view.status.to_act:
        prompt = rules.decisions[question.decision].prompt
        lines.append(f"Seat {question.seat} is asked to {prompt}.")
    if view.legal_actions:
        lines += ["", "Legal actions"]
    for index, action in enumerate(view.legal_actions):
        lines.append(f"{index:>4}  {rules.describe_action(action)}")
        lines.append(f"      {msgspec.json.encode(action).decode()}")
    return "\n".join(lines) + "\n"


def _result(winners: tuple[int, ...]) -> str:
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"The game is over: {english.seats(winners)} {verb}."


def _score_line(score: Score, projected: Score) -> str:
    line = f"  Seat {score.seat}: {english.counted(score.points, 'point')}"
    if items := [f"{english.spaced(name)} {n}" for name, n in score.breakdown.items() if n]:
        line += f" ({', '.join(items)})"
    if projected.points != score.points:
        line += f", projected {projected.points}"
    return line if score.rank is None else f"{line}, rank {score.rank}"
