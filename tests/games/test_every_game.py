"""What holds after each action of any game. No test here, or in its siblings, names a game."""

import random
from collections import Counter
from itertools import combinations

import iudex
from iudex.core.model.shapes import MAX_SEATS
from tests.support.every_game import for_each_game
from tests.support.games import plain


def is_sentence(text):
    return text[0].isupper() and text.endswith(".") and "None" not in text and "\n" not in text


@for_each_game()
def test_the_game_ends_and_has_ranks_and_winners_just_then(played):
    game, (*earlier, last) = played.game, played.states
    for state in earlier:
        status = game.status(state)
        assert (status.finished, status.winners) == (False, [])
        assert {score.rank for score in game.scores(state) + game.projected_scores(state)} == {None}
    status, scores = game.status(last), game.scores(last)
    assert (status.finished, status.to_act, game.legal_actions(last)) == (True, [], [])
    assert status.winners == [score.seat for score in scores if score.rank == 1] != []
    assert game.projected_scores(last) == scores
    assert plain(played.steps[-1].events[-1]) == {"type": "game_ended", "winners": status.winners}


@for_each_game()
def test_every_state_is_valid_small_and_survives_json(played):
    for state in played.states:
        text = iudex.to_json(state)
        assert len(text.encode()) <= 8000
        assert played.game.load(text) == state


@for_each_game()
def test_an_action_leaves_the_old_state_untouched_and_depends_on_nothing_else(played):
    game = played.game
    text = iudex.to_json(game.new(played.players, played.seed, played.options))
    for step in played.steps:
        assert iudex.to_json(step.before) == text
        after, events = game.apply(game.load(text), plain(step.action))
        assert events == step.events
        text = iudex.to_json(after)


@for_each_game()
def test_just_the_seats_to_act_have_actions_and_none_is_listed_twice(played):
    game = played.game
    for state in played.states:
        actions = game.legal_actions(state)
        assert len(set(actions)) == len(actions)
        to_act = [question.seat for question in game.status(state).to_act]
        assert to_act == sorted({action.seat for action in actions})
        for seat in range(played.players):
            assert game.legal_actions(state, seat) == [a for a in actions if a.seat == seat]


@for_each_game()
def test_an_action_is_accepted_just_when_it_is_listed(played):
    game, chance = played.game, random.Random(played.seed)
    rules = {refusal.rule for refusal in played.rules.shapes.refusals}
    rules |= {"turn.game_over", "turn.not_to_act", "turn.wrong_decision"}
    seen = list(dict.fromkeys(a for state in played.states for a in game.legal_actions(state)))
    for state in played.states:
        legal = game.legal_actions(state)
        kinds = {type(action) for action in legal}
        near_misses = [action for action in seen if type(action) in kinds]
        seats = [action.seat for action in legal] + list(range(MAX_SEATS))
        listed = plain(legal)
        for pool in filter(None, [legal, near_misses, near_misses, near_misses, seen]):
            action = plain(chance.choice(pool)) | {"seat": chance.choice(seats)}
            answer = played.answer(state, action)
            assert (not isinstance(answer, tuple)) == (action in listed), (action, answer)
            if isinstance(answer, tuple):
                assert answer[0] in rules
                assert is_sentence(answer[1])


@for_each_game()
def test_no_candidate_of_an_exact_move_is_refused(played):
    for state in played.states:
        for question in played.rules.to_act(state):
            for move in played.rules.decisions[question.decision].moves:
                for action in move.candidates(state, question.seat) if move.exact else ():
                    assert move.refusal(state, action) is None, action


@for_each_game()
def test_scored_events_add_up_to_the_scores_by_category(played):
    totals, categories = Counter(), played.rules.categories
    for state, (events, _) in zip(played.states, played.moments, strict=True):
        for event in events:
            if event.type == "scored":
                assert event.points != 0
                totals[event.seat, event.category] += event.points
        for score in played.game.scores(state):
            assert score.breakdown == {name: totals[score.seat, name] for name in categories}
            assert score.points == sum(score.breakdown.values())


@for_each_game()
def test_the_events_begin_with_the_action_and_everything_has_its_own_text(played):
    game = played.game
    for step in played.steps:
        first, *rest = step.events
        assert (first.type, first.seat, first.action) == ("acted", step.action.seat, step.action)
        assert "acted" not in [event.type for event in rest]
        texts = [game.describe(a) for a in game.legal_actions(step.before, step.action.seat)]
        assert len(set(texts)) == len(texts)
        assert all(map(is_sentence, [*texts, *map(game.describe, step.events)]))


@for_each_game()
def test_simultaneous_answers_give_the_same_state_in_either_order(played):
    game, chance = played.game, random.Random(played.seed)
    for state in played.states:
        to_act = game.status(state).to_act
        answers = [chance.choice(game.legal_actions(state, each.seat)) for each in to_act]
        for one, other in combinations(answers, 2):
            forward, _ = game.apply(game.apply(state, one)[0], other)
            backward, _ = game.apply(game.apply(state, other)[0], one)
            assert iudex.to_json(forward) == iudex.to_json(backward)


@for_each_game()
def test_previews_hold_true_in_the_real_state_and_hinted_refusals_are_the_real_ones(played):
    game, chance = played.game, random.Random(played.seed)
    for before, action, _, events in played.steps:
        hints = game.hints(before, action.seat)
        assert is_sentence(hints.prompt)
        assert [each.action for each in hints.previews] == game.legal_actions(before, action.seat)

        (preview,) = (each for each in hints.previews if each.action == action)
        assert preview.reveals == events[0].revealed
        own = [e.points for e in events if e.type == "scored" and e.seat == action.seat]
        # What is scored after a piece comes to light is not promised.
        promised = range(len(own) + 1) if preview.reveals else [len(own)]
        assert preview.points in [sum(own[:count]) for count in promised]

        legal_types = {each.action.type for each in hints.previews}
        assert legal_types.isdisjoint(each.type for each in hints.refusals if not each.action)
        if specific := [each for each in hints.refusals if each.action]:
            refused = chance.choice(specific)
            assert played.answer(before, refused.action) == (
                refused.rule,
                refused.detail,
                refused.params,
            )
