"""Where a viewer has the same table in two states, it must be told the same in both."""

from msgspec.structs import replace

from iudex.core.engine import play
from iudex.core.model.actions import Action
from iudex.testing.differences import first_difference, quoted
from iudex.testing.failure import Mistake
from iudex.testing.playthrough import Moment, Playthrough, Viewer, name_of
from iudex.testing.rule_checks import refusal_of

# How many refusals are compared at one moment.
TRIALS = 6
_PARTS = {
    "status": "who is asked",
    "legal_actions": "its legal actions",
    "scores": "the scores",
    "projected_scores": "the projected scores",
}


def check_told_alike(played: Playthrough, real: Moment, twin: Moment, viewer: Viewer) -> None:
    view, other = real.views[viewer], twin.views[viewer]
    # The final scores may tell what was hidden.
    if view.table != other.table or real.finished or twin.finished:
        return
    for part, what in _PARTS.items():
        if found := first_difference(getattr(view, part), getattr(other, part), f"/{part}"):
            raise _leak(viewer, what, str(found), found.pointer, twin)
    if viewer is not None and view.legal_actions:
        for action in _attempts(played, real, twin, viewer):
            if found := first_difference(refusal_of(real, action), refusal_of(twin, action)):
                what = f"the refusal of {quoted(action)}"
                raise _leak(viewer, what, str(found), found.pointer, twin)


def check_hints_alike(played: Playthrough, real: Moment, twin: Moment) -> None:
    """Where a game has samples, its hints are made from one, and so from the table alone."""
    if played.rules.sample or not real.action or twin.finished:
        return
    seat = real.action.seat
    if real.views[seat].table == twin.views[seat].table:
        hints, other = (played.game.hints(moment.state, seat) for moment in (real, twin))
        if found := first_difference(hints, other, "/hints"):
            raise _leak(seat, "its hints", str(found), found.pointer, twin)


def _attempts(played: Playthrough, real: Moment, twin: Moment, seat: int) -> list[Action]:
    """Actions that answer the seat's decision, and are not legal."""
    decision = play.decision_of(played.rules, real.state, seat)
    assert decision
    stream = played.stream(f"attempts/{real.number}/{twin.text}")
    attempts: list[Action] = []
    for move in decision.moves:
        attempts += (move.attempts or move.candidates)(real.state, seat)
        if listed := played.listed_by_class.get(move.action):
            attempts += [replace(stream.choice(listed), seat=seat) for _ in range(TRIALS)]
    legal = set(real.legal_actions)
    refused = [action for action in dict.fromkeys(attempts) if action not in legal]
    return [stream.choice(refused) for _ in range(min(TRIALS, len(refused)))]


def _leak(viewer: Viewer, what: str, values: str, pointer: str, twin: Moment) -> Mistake:
    detail = (
        f"In this state and in the twin below, {name_of(viewer)} has the same table, but can tell "
        f"them apart by {what}: {values}. Let that depend only on what is on the table."
    )
    return Mistake("leak", detail, pointer, twin=twin.state)
