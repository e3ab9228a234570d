"""Our games' secrets, as their rulebooks have them. `iudex.testing` takes a table's word."""

import random
from collections import Counter, defaultdict

import iudex
from tests.support.every_game import for_each_game
from tests.support.games import plain


def pools(played, document, viewer):
    """The lists of a state's JSON that `viewer` cannot see into, by pool."""
    found = defaultdict(list)
    for hiding in played.particulars.hidings(document):
        if viewer is None or hiding.owner != viewer:
            found[hiding.pool].append(hiding)
    return found


def hidden_in(pool):
    return [piece for hiding in pool for piece in hiding.pieces[hiding.shown :]]


def redealt(played, state, viewer, chance):
    """The state with all that `viewer` cannot see shuffled, by the particulars alone."""
    document = plain(state)
    for pool in pools(played, document, viewer).values():
        pieces = hidden_in(pool)
        chance.shuffle(pieces)
        for hiding in pool:
            hiding.pieces[hiding.shown :] = [pieces.pop() for _ in hiding.pieces[hiding.shown :]]
    return played.game.load(iudex.to_json(document))


@for_each_game(having="hidings")
def test_shuffling_what_a_seat_cannot_see_changes_nothing_that_it_is_told(played):
    game, chance, changed = played.game, random.Random(played.seed), 0
    actions = [step.action for step in played.steps]
    for index, (step, viewer) in enumerate(played.steps_and_viewers()):
        state = step.before
        twin = redealt(played, state, viewer, chance)
        changed += twin != state
        assert played.knowledge(twin, viewer) == played.knowledge(state, viewer)
        if viewer is None:
            continue
        assert iudex.to_json(game.hints(twin, viewer)) == iudex.to_json(game.hints(state, viewer))
        alike = [action for action in actions if action.type == actions[index].type]
        for action in chance.choices(alike, k=3):
            attempt = plain(action) | {"seat": viewer}
            answers = played.answer(state, attempt), played.answer(twin, attempt)
            if any(isinstance(answer, tuple) for answer in answers):
                assert answers[0] == answers[1]
    assert changed > len(actions) / 2


@for_each_game(having="hidings")
def test_a_view_and_its_events_tell_only_what_came_to_light(played):
    """Where an action leaves a seat the same table, it gives that seat the same events."""
    game, chance, compared = played.game, random.Random(played.seed), 0
    for step, viewer in played.steps_and_viewers():
        twin = redealt(played, step.before, viewer, chance)
        if step.action not in game.legal_actions(twin):
            continue
        after, events = game.apply(twin, step.action)
        same_table = game.view(after, viewer).table == game.view(step.after, viewer).table
        if not step.events[0].revealed:
            assert same_table
        # Several pieces may come to light and leave again, in an order that only events show.
        if same_table and sum(event.reveals for event in events) <= 1:
            compared += 1
            told = played.knowledge(step.after, viewer, step.events)
            assert played.knowledge(after, viewer, events) == told
    assert compared


@for_each_game(having="hidings")
def test_revealed_is_true_just_when_a_piece_leaves_the_unseen_of_some_viewer(played):
    def unseen(state):
        document = plain(state)
        return Counter(
            (viewer, name, piece)
            for viewer in played.viewers
            for name, pool in pools(played, document, viewer).items()
            for piece in hidden_in(pool)
        )

    counts = [unseen(state) for state in played.states]
    for step, before, after in zip(played.steps, counts, counts[1:], strict=False):
        assert step.events[0].revealed == bool(before - after), step.action


@for_each_game(built_in=True)
def test_others_are_told_the_same_whatever_a_secret_answer_was(played):
    game, chance = played.game, random.Random(played.seed)
    for before, action, after, events in played.steps:
        (question,) = (each for each in game.status(before).to_act if each.seat == action.seat)
        secret = played.rules.decisions[question.decision].secret
        for viewer in played.viewers:
            hidden = secret and viewer != action.seat
            assert events[0].seen_by(viewer).action == (None if hidden else action)
            if hidden and not events[0].revealed:
                other, others = game.apply(
                    before, chance.choice(game.legal_actions(before, action.seat))
                )
                told = played.knowledge(after, viewer, events)
                assert played.knowledge(other, viewer, others) == told
