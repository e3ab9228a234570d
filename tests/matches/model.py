"""A match as the manual tells it, in the plainest way: a list of actions, and no store.

Each method gives the code of the refusal that is to be expected, or None.
"""

from dataclasses import dataclass

import iudex
from tests.matches.tables import PLAIN_SEAT
from tests.support.games import plain


@dataclass
class Done:
    version: int
    seat: int
    before: object
    events: list
    undoable: bool
    deadline: float | None
    rivals_asked: set


class Model:
    def __init__(self, game, players, seed, move_seconds):
        self.game, self.move_seconds = game, move_seconds
        _, self.state, self.opening = game.start(len(players), seed)
        self.players = ["open" if player == "person" else player for player in players]
        self.version, self.now = 1, 0
        self.tokens, self.last, self.deadlines = {}, {}, {}
        self.steps = [0] * len(players)
        self.bot_moved, self.done = set(), []
        self.bot_actions = [0] * len(players)
        # Each with its version.
        self.announced = []

    @property
    def started(self):
        return "open" not in self.players

    def asked(self):
        return {q.seat: q.decision for q in self.game.status(self.state).to_act if self.started}

    @property
    def over(self):
        return self.started and not self.asked()

    def pass_seconds(self, seconds):
        """Says whether a seat's time ran out."""
        self.now += seconds
        late = [s for s, end in self.deadlines.items() if end <= self.now and self._is_person(s)]
        for seat in sorted(late):
            self.players[seat] = "greedy"
            self._announce("seat_timed_out", seat)
        self.version += bool(late)
        return bool(late)

    def is_owed_a_move(self, token):
        seat = self.tokens.get(token)
        late = self.deadlines.get(seat, float("inf")) <= self.now
        return late and seat not in self.bot_moved and "person" in self.players

    def join(self, token):
        seat = self.tokens.get(token)
        if seat is None:
            if self.started:
                return "seat_taken"
            seat = self.tokens[token] = self.players.index("open")
            self.players[seat] = "person"
            self._wind(*self.asked())
        elif self._is_person(seat) or self.over:
            return None
        else:
            if seat in self.bot_moved or "person" not in self.players:
                self._wind(seat)
            self.bot_moved.discard(seat)
            self._announce("seat_returned", seat)
            self.players[seat] = "person"
        self.version += 1
        return None

    def leave(self, token):
        if token not in self.tokens:
            return "unknown_token"
        if not self.started:
            self.players[self.tokens.pop(token)] = "open"
        elif self._is_person(self.tokens[token]) and not self.over:
            self.players[self.tokens[token]] = "random"
            self._announce("seat_left", self.tokens[token])
        else:
            return None
        self.version += 1
        return None

    def request(self, token, step, action):
        """An `act`, or without an action an `undo`."""
        if token not in self.tokens:
            return "unknown_token"
        seat = self.tokens[token]
        if not self.started:
            return "match_not_started"
        if self.last.get(seat) == (step, action):
            return None
        if not self._is_person(seat) or (action and action["seat"] != seat):
            return "not_your_seat"
        if step != self.steps[seat]:
            return "stale_step"
        refusal = self.play(action) if action else self._undo(seat)
        if not refusal:
            self.last[seat] = step, action
        return refusal

    def due_bot(self):
        bots = [seat for seat in self.asked() if not self._is_person(seat)]
        return bots[0] if bots and "person" in self.players else None

    def play(self, action):
        seat, before, deadline = action["seat"], self.state, self.deadlines.get(action["seat"])
        try:
            state, events = self.game.apply(before, action)
        except iudex.IllegalAction:
            return "illegal_action"
        rivals = self._go_to(state) - {seat}
        self._wind(seat)
        undoable = self._is_person(seat) and not events[0].revealed
        self.done.append(Done(self.version, seat, before, events, undoable, deadline, rivals))
        if not self._is_person(seat):
            self.bot_moved.add(seat)
            self.bot_actions[seat] += 1
        self.steps[seat] += 1
        return None

    def can_undo(self, seat):
        last = self.done[-1] if self.done else None
        mine = last and last.seat == seat and last.undoable and self._is_person(seat)
        return bool(mine and not self.over and last.deadline > self.now)

    def _undo(self, seat):
        if not self.can_undo(seat):
            return "cannot_undo"
        last = self.done.pop()
        self._go_to(last.before)
        self.deadlines[seat] = last.deadline
        for each in {seat} | last.rivals_asked:
            self.steps[each] += 1
        return None

    def shown(self, token):
        seat = self.tokens.get(token)
        left = {
            s: max(0, end - self.now) for s, end in self.deadlines.items() if self._is_person(s)
        }
        return {
            "version": self.version,
            "seat": seat,
            "step": None if seat is None else self.steps[seat],
            "can_undo": self.can_undo(seat),
            "view": self._view(seat) if self.started else None,
            "seats": [
                PLAIN_SEAT
                | {"seat": n, "player": player}
                | {"seconds_left": left.get(n), "bot_actions": self.bot_actions[n]}
                for n, player in enumerate(self.players)
            ],
        }

    def _view(self, seat):
        def seen(events):
            return plain(self.game.view(self.state, seat, events))

        view = seen(self.opening)
        told = [(done.version, seen(done.events)["events"]) for done in self.done] + self.announced
        for _, events in sorted(told, key=lambda pair: pair[0]):
            view["events"] += events
        return view

    def _announce(self, kind, seat):
        self.announced.append((self.version + 1, [{"type": kind, "seat": seat}]))

    def _go_to(self, state):
        """Gives the seats that are newly asked."""
        before, self.state = self.asked(), state
        self.version += 1
        self.deadlines = {s: end for s, end in self.deadlines.items() if s in self.asked()}
        newly = {seat for seat, _ in self.asked().items() - before.items()}
        self._wind(*newly)
        return newly

    def _wind(self, *seats):
        self.deadlines |= {s: self.now + self.move_seconds for s in seats if s in self.asked()}

    def _is_person(self, seat):
        return self.players[seat] == "person"
