"""A game under way, in the words of a rule: a position, an action, what follows."""

import pytest

import iudex
from tests.support.games import plain


def ids(text):
    """`"fish wine"` as a state holds it."""
    return tuple(text.split())


class Match:
    """Every state that it passes through is checked against the game's invariants."""

    def __init__(self, game, state, events=()):
        self.game = game
        self.state = game.load(iudex.to_json(state))
        self._events = list(events)

    def do(self, kind, seat=None, **fields):
        """Applies an action, by default for the first seat to act."""
        after, self._events = self.game.apply(self.state, self._action(kind, seat, fields))
        self.state = self.game.load(iudex.to_json(after))
        return self

    def refusal(self, kind, seat=None, **fields):
        """The rule and the sentence with which an action is refused."""
        with pytest.raises(iudex.IllegalAction) as refused:
            self.game.apply(self.state, self._action(kind, seat, fields))
        return refused.value.rule, refused.value.detail

    @property
    def asked(self):
        return [(each.seat, each.decision) for each in self.game.status(self.state).to_act]

    @property
    def offered_types(self):
        return {action.type for action in self.game.legal_actions(self.state)}

    def offered(self, kind, *fields):
        """The values of `fields` in each legal action of a kind, sorted."""
        actions = [each for each in self.game.legal_actions(self.state) if each.type == kind]
        rows = sorted(tuple(getattr(action, field) for field in fields) for action in actions)
        return [row[0] for row in rows] if len(fields) == 1 else rows

    def events(self, kind=None):
        """Those of the last action, as JSON."""
        return [event for event in plain(self._events) if kind in (None, event["type"])]

    @property
    def story(self):
        return [self.game.describe(event) for event in self._events]

    @property
    def scored(self):
        return [(e["seat"], e["category"], e["points"]) for e in self.events("scored")]

    @property
    def revealed(self):
        return self._events[0].revealed

    @property
    def ranks(self):
        return [score.rank for score in self.game.scores(self.state)]

    @property
    def winners(self):
        return self.game.status(self.state).winners

    def view(self, seat):
        return self.game.view(self.state, seat, self._events)

    def hints(self, seat=0):
        return self.game.hints(self.state, seat)

    def _action(self, kind, seat, fields):
        if seat is None:
            seat = self.game.status(self.state).to_act[0].seat
        return {"seat": seat, "type": kind, **fields}


def faults_after(match, changes):
    """The (rule, pointer) of each fault once the state has `changes`, by JSON Pointer.

    A change is the new value, or a function of the old one.
    """
    state = plain(match.state)
    for pointer, change in changes.items():
        *path, last = [int(step) if step.isdigit() else step for step in pointer.split("/")[1:]]
        place = state
        for step in path:
            place = place[step]
        place[last] = change(place[last]) if callable(change) else change
    with pytest.raises(iudex.ImpossibleState) as refused:
        match.game.load(state)
    return [(violation.rule, violation.pointer) for violation in refused.value.errors]
