"""In any game, a rival's secret changes nothing that a seat is told. These need no particulars.

A seat's table is taken as all that it may know, and everything else is held to that.
"""

import random
from collections import defaultdict
from itertools import cycle, islice, zip_longest

from msgspec.structs import replace

import iudex
from iudex.core.engine import play
from iudex.core.model.events import Secret
from iudex.core.viewing import views
from tests.support import twins
from tests.support.every_game import for_each_game

# How much each test looks at in one game. A short game is gone through several times.
MAX_TWINS = 200
MAX_MOMENTS = 1000
TRIALS = 100
ADVICE = (
    "Its table is the same in both games, and the difference is still in play. "
    "Hide it with an audience or a secret decision, or put it on the table. If the rules show it "
    "and hide it again, name the event under `glimpses` in tests/support/particulars.py."
)


def trials(played):
    """Steps from all over the game, each with a number to seed a sample."""
    return enumerate(islice(cycle(played.steps[:: len(played.steps) // TRIALS + 1]), TRIALS))


def first_difference(played, viewer, logs):
    logs = [[e for e in log if e.type not in played.particulars.glimpses] for log in logs]
    pairs = (pair for pair in zip_longest(*logs) if pair[0] != pair[1])
    return next((f"viewer {viewer} is told {one} or {other}" for one, other in pairs), None)


def follow(played, twin):
    """Plays the real game's actions on in a twin, and yields each moment's leak, or None."""
    rules, (_, first, state, events, unaware), told = played.rules, twin, None
    for moment in range(first, len(played.moments)):
        real_events, real_tables = played.moments[moment]
        differing = {v for v in played.viewers if rules.table(state, v) != real_tables[v]}
        unaware = unaware - differing
        for viewer in list(unaware) if events != real_events else ():
            seen = [views.events_seen_by(rules, log, viewer) for log in (real_events, events)]
            if seen[0] != seen[1]:
                unaware.remove(viewer)
                told = told or first_difference(played, viewer, seen)
        if moment == len(played.steps) or not rules.to_act(state):
            return
        # Events may show what leaves the game at once, since that changes no table afterwards.
        yield f"With {twin.difference}, {told}. {ADVICE}" if told and differing else None
        if not (unaware or told):
            return
        try:
            state, events = played.game.apply(state, played.steps[moment].action)
        except iudex.IllegalAction:
            return


def assert_no_leak(played, all_twins):
    moments = (found for twin in islice(all_twins, MAX_TWINS) for found in follow(played, twin))
    for leak in islice(moments, MAX_MOMENTS):
        assert not leak, leak


@for_each_game()
def test_events_tell_nothing_of_a_deal_that_the_table_hides(played):
    assert_no_leak(played, twins.dealt_otherwise(played))


@for_each_game()
def test_events_tell_nothing_of_an_answer_that_the_table_hides(played):
    assert_no_leak(played, twins.answered_otherwise(played))


@for_each_game()
def test_a_table_does_not_give_away_what_an_audience_hides(played):
    """A seat that was told a secret has, at times, a table that no other viewer can work out."""
    game, kept = played.game, defaultdict(bool)
    moments = zip(played.states, played.moments, strict=True)
    for index, (state, (events, tables)) in enumerate(moments):
        for event in events:
            # An answer that uncovers something may uncover itself.
            if not isinstance(event.audience, Secret) or getattr(event, "revealed", False):
                continue
            knowing = {getattr(event, field) for field in event.audience.known_to} - {None}
            for owner in knowing.intersection(played.viewers):
                for viewer in set(played.viewers) - knowing:
                    view = game.view(state, viewer)
                    kept[owner, viewer] = kept[owner, viewer] or any(
                        played.rules.table(game.sample(view, f"{index}/{n}"), owner)
                        != tables[owner]
                        for n in range(20)
                    )
    assert [f"viewer {v} always knows what seat {s} does" for s, v in kept if not kept[s, v]] == []


@for_each_game()
def test_what_a_seat_may_do_and_why_it_may_not_are_the_same_in_any_sample(played):
    game, chance = played.game, random.Random(played.seed)
    taken = list(dict.fromkeys(step.action for step in played.steps))
    for seed, (state, action, _, _) in trials(played):
        seat = action.seat
        twin = game.sample(game.view(state, seat), seed)
        assert game.legal_actions(twin, seat) == game.legal_actions(state, seat)

        moves = play.decision_of(played.rules, state, seat).by_class
        attempts = [replace(other, seat=seat) for other in taken if type(other) in moves]
        for move in moves.values():
            attempts += (move.attempts or move.candidates)(state, seat)
        for attempt in chance.choices(attempts, k=8):
            answers = played.answer(state, attempt), played.answer(twin, attempt)
            if any(isinstance(answer, tuple) for answer in answers):
                assert answers[0] == answers[1]


@for_each_game()
def test_any_viewer_is_told_the_same_in_any_sample_until_something_is_revealed(played):
    game, chance = played.game, random.Random(played.seed)
    for seed, (before, action, after, events) in trials(played):
        viewer = chance.choice(played.viewers)
        twin = game.sample(game.view(before, viewer), seed)
        assert played.knowledge(twin, viewer) == played.knowledge(before, viewer)
        if not events[0].revealed and action in game.legal_actions(twin, action.seat):
            twin, twin_events = game.apply(twin, action)
            told = played.knowledge(after, viewer, events)
            assert played.knowledge(twin, viewer, twin_events) == told
