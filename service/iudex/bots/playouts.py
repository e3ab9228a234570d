"""Playing each of a seat's actions out to the end of the game, on the same samples."""

from collections.abc import Sequence
from typing import Any, Generic

from msgspec import Struct

from iudex.bots.context import ACTION_STEPS, VIEW_STEPS, OutOfSteps
from iudex.bots.levels import Level, choose
from iudex.bots.sampling import Sampler
from iudex.core.definition.rules import Rules, S
from iudex.core.engine import play
from iudex.core.errors import IllegalAction, InvalidRequest, TooLarge
from iudex.core.model.actions import Action
from iudex.core.model.chance import Stream
from iudex.core.model.parts import Score
from iudex.core.viewing import views

DEFAULT_LEVEL: Level = "random"
DEFAULT_COUNT = 100
# A random game of Trajan with the longest lap is about 14,000 steps, and it opens with six sowings.
MAX_STEPS = 175_000
# An event is one step. These weigh the rest so that no kind of request takes much longer.
LISTING_STEPS = 2
BOT_STEPS = 3
DEALING_STEPS = 250
SCORING_STEPS = 60


class Prospect(Struct):
    """How an action fared for its seat. A win that is shared counts as a win."""

    action: Action
    played: int
    wins: int
    mean_points: float


def playouts(
    sampler: Sampler[S, Any], actions: Sequence[Action], count: int, level: Level
) -> list[Prospect]:
    """No actions mean the seat's legal ones. Violations point into the request."""
    actions = _checked(sampler, actions)
    player = _Player(sampler.rules, level)
    # For each sample, the seat's final score after each action.
    rows: list[list[Score]] = []
    try:
        # A sample counts only if all actions were played out on it, so none is begun in vain.
        while actions and len(rows) < count and player.has_steps_for_another(len(rows)):
            player.spend(DEALING_STEPS)
            start, seed = sampler.sample(len(rows)), f"{sampler.seed}/{len(rows)}"
            rows.append([player.play_out(start, action, seed) for action in actions])
    except OutOfSteps:
        if not rows:
            raise TooLarge(_too_large(len(actions), level)) from None
    return [
        Prospect(
            action,
            played=len(scores),
            wins=sum(score.rank == 1 for score in scores),
            mean_points=sum(score.points for score in scores) / len(scores),
        )
        for action, *scores in zip(actions, *rows, strict=True)
    ]


def _checked(sampler: Sampler[S, Any], actions: Sequence[Action]) -> Sequence[Action]:
    """What is legal for a seat follows from its view, so any one sample can tell."""
    rules, seat, state = sampler.rules, sampler.seat, sampler.sample(0)
    if seat is None:
        raise InvalidRequest.at("/view/seat", "A spectator cannot act; send a player's view.")
    for index, action in enumerate(actions):
        if action.seat != seat:
            detail = f"This is seat {seat}'s view, so send its actions, not seat {action.seat}'s."
            raise InvalidRequest.at(f"/actions/{index}/seat", detail)
        try:
            play.step(rules, rules.copy(state), action)
        except IllegalAction as error:
            error.action_index = index
            raise
    return actions or play.legal_actions(rules, state, seat)


def _too_large(actions: int, level: Level) -> str:
    cures = ["send fewer actions"] if actions > 1 else []
    cures += ["choose a quicker level"] if level != "random" else []
    cures += ["ask later in the game"]
    return f"Even one game for each action is too much work at {level}; {', or '.join(cures)}."


class _Player(Generic[S]):
    """Plays every seat at one level, and counts its steps."""

    def __init__(self, rules: Rules[S, Any], level: Level) -> None:
        self._rules = rules
        self._level = level
        self._steps = 0

    def has_steps_for_another(self, samples: int) -> bool:
        """Whether one more would fit, if it cost as much as those before it."""
        return self._steps * (samples + 1) <= MAX_STEPS * samples

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise OutOfSteps

    def play_out(self, start: S, first: Action, seed: str) -> Score:
        """The final score of the first action's seat."""
        rules, stream = self._rules, Stream(seed, "playout")
        state = rules.copy(start)
        self.spend(SCORING_STEPS + len(play.step(rules, state, first)))
        while to_act := rules.to_act(state):
            action = self._choose(state, to_act[0].seat, seed, stream)
            self.spend(ACTION_STEPS + len(play.step(rules, state, action)))
        return rules.scores(state)[first.seat]

    def _choose(self, state: S, seat: int, seed: str, stream: Stream) -> Action:
        if self._level == "random":
            # It needs no view, which would cost several times as much as the move.
            legal = play.legal_actions(self._rules, state, seat)
            self.spend(LISTING_STEPS * len(legal))
            return stream.choice(legal)
        view = views.view(self._rules, state, seat)
        action, searched = choose(self._rules, view, self._level, seed)
        self.spend(BOT_STEPS * (VIEW_STEPS + len(view.legal_actions) + searched))
        return action
