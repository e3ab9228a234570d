"""The checks name each seeded mistake, and what they tell does reproduce it."""

import pytest

import iudex
from iudex.testing import CheckFailed, check_game
from tests.support import mistakes
from tests.support.games import plain
from tests.support.kit import Cards, Go, game_of, subclass

# A fifth of the default, so the default finds them with room to spare.
ACTIONS = 200


def failure_of(rules, kind, field, actions=ACTIONS):
    with pytest.raises(CheckFailed) as caught:
        check_game(rules, actions=actions)
    failure = caught.value
    assert failure.kind == kind, failure
    assert (failure.field or "").startswith(field), failure
    assert failure.record["seed"] in str(failure)
    return iudex.Game(rules), failure


def at(document, pointer):
    for name in pointer.split("/")[1:]:
        document = document[int(name) if name.isdigit() else name]
    return document


def before_the_last_action(game, record):
    *earlier, last = record["actions"]
    return game.replay(record | {"actions": earlier})[0], last


def replayed(game, record):
    """The last state, and the events of the last action alone."""
    if not record["actions"]:
        return game.replay(record)
    return game.apply(*before_the_last_action(game, record))


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("make", "field", "secret"),
    [
        (mistakes.hand_copied_to_the_table, "/table/first_hand", "hand"),
        slow(mistakes.hand_marked_public, "/table/hand", "hand"),
        slow(mistakes.hand_in_a_public_text, "/table/news", "hand"),
        slow(mistakes.drawn_card_on_the_table, "/table/last_drawn", "hand"),
        (mistakes.deal_told_to_everyone, "/events", "hand"),
        slow(mistakes.hand_in_an_event_unsaid, "/events/1/hand", "hand"),
        slow(mistakes.hand_in_an_event_after_every_move, "/events", "hand"),
        slow(mistakes.deck_in_an_event, "/events/4/deck", "deck"),
        slow(mistakes.secret_choice_made_openly, "/events/0/action/card", "face_down"),
    ],
)
def test_a_copy_of_a_secret_is_in_the_named_field_of_a_spectator_s_view(make, field, secret):
    game, failure = failure_of(make(), "leak", field)
    state, events = replayed(game, failure.record)
    shown = str(at(plain(game.view(state, None, events)), failure.field))
    hidden = str(getattr(state, secret))
    assert any(str(card) in shown and str(card) in hidden for card in mistakes.CARDS)


@pytest.mark.slow
def test_a_hand_that_only_the_rival_is_shown():
    game, failure = failure_of(mistakes.hand_in_the_rival_s_own_field(), "leak", "/table")
    state, _ = game.replay(failure.record)
    assert "/table/rival" in failure.field + failure.detail
    assert list(game.view(state, 1).table.rival) == state.hand[0]


def told(game, state, seat):
    view = plain(game.view(state, seat)) | {"hints": plain(game.hints(state, seat))}
    refusals = [refused["detail"] for refused in view["hints"]["refusals"]]
    return view | {"detail": refusals}


@pytest.mark.parametrize(
    ("make", "field"),
    [
        (mistakes.hand_in_a_refusal_s_sentence, "/detail"),
        (mistakes.hand_in_the_rival_s_legal_actions, "/legal_actions"),
        (mistakes.hand_in_the_scores, "/projected_scores"),
        (mistakes.deck_in_the_hints, "/hints/previews"),
        (mistakes.hand_in_who_is_asked, "/status/to_act"),
    ],
)
def test_a_seat_can_tell_the_twin_from_the_state_by_the_named_field_alone(make, field):
    game, failure = failure_of(make(), "leak", field, actions=50)
    states = game.replay(failure.record)[0], game.load(str(failure).rpartition("Twin:")[2])
    pairs = [[told(game, state, seat) for state in states] for seat in (0, 1)]
    assert any(
        one["table"] == other["table"] and at(one, failure.field) != at(other, failure.field)
        for one, other in pairs
    )


def test_a_rule_that_the_kit_stops_from_reading_a_rival_s_hand():
    game, failure = failure_of(mistakes.refusal_reads_the_rival_s_hand(), "leak", "/hand")
    assert "state.hand[1 - self.seat]" in failure.detail
    with pytest.raises(iudex.GameError, match="would leak"):
        game.legal_actions(game.replay(failure.record)[0])


@pytest.mark.slow
def test_a_draw_that_could_be_taken_back():
    game, failure = failure_of(mistakes.reveal_that_can_be_taken_back(), "leak", "/table/hand")
    state, last = before_the_last_action(game, failure.record)
    (one, events), (other, _) = game.apply(state, last), game.apply(failure.twin, last)
    assert not events[0].revealed
    assert one.hand[last["seat"]] != other.hand[last["seat"]]


def test_a_dead_end():
    game, failure = failure_of(mistakes.dead_end(), "dead end", "/legal_actions")
    state, _ = game.replay(failure.record)
    assert (game.status(state).finished, game.legal_actions(state)) == (False, [])


def test_an_endless_game_is_shown_by_its_first_loop():
    game, failure = failure_of(mistakes.endless_game(), "endless game", "")
    record, actions = failure.record, failure.record["actions"]
    *earlier, last = (
        game.replay(record | {"actions": actions[:n]})[0] for n in range(len(actions) + 1)
    )
    assert f"as it was after {earlier.index(last)}." in failure.detail


def test_a_listed_action_that_is_refused():
    game, failure = failure_of(mistakes.listed_action_refused(), "listed action refused", "/legal")
    state, last = before_the_last_action(game, failure.record)
    assert last in plain(game.legal_actions(state))
    with pytest.raises(iudex.IllegalAction):
        game.replay(failure.record)


def test_an_unlisted_action_that_is_accepted():
    game, failure = failure_of(mistakes.unlisted_action_accepted(), "unlisted action accepted", "")
    state, last = before_the_last_action(game, failure.record)
    assert last not in plain(game.legal_actions(state))
    assert game.apply(state, last)[0] != state


def test_a_value_outside_its_bounds():
    game, failure = failure_of(
        mistakes.value_outside_its_bounds(), "value out of bounds", "/played"
    )
    with pytest.raises(iudex.GameError, match="played has a value outside"):
        game.replay(failure.record)


def test_a_value_that_json_changes():
    game, failure = failure_of(mistakes.value_that_json_changes(), "not JSON", "/deck")
    state, _ = game.replay(failure.record)
    assert game.load(iudex.to_json(state)).deck != state.deck


def test_a_move_that_changes_the_old_state():
    game, failure = failure_of(mistakes.old_state_changed(), "old state changed", "/")
    state, last = before_the_last_action(game, failure.record)
    before = at(plain(state), failure.field)
    game.apply(state, last)
    assert at(plain(state), failure.field) != before


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (mistakes.chance_from_random, "calls the module random at "),
        (mistakes.deck_kept_outside_the_state, "The same seed and actions give"),
    ],
)
def test_a_record_that_gives_another_game_each_time(make, cause):
    game, failure = failure_of(make(), "not reproducible", "", actions=20)
    assert cause in failure.detail
    assert game.replay(failure.record) != game.replay(failure.record)


def test_a_clock_that_is_read_in_days(monkeypatch):
    game, failure = failure_of(mistakes.chance_from_the_clock(), "not reproducible", "", actions=20)
    assert f"calls the clock at {mistakes.__file__}:" in failure.detail
    today, tomorrow = game.replay(failure.record), mistakes.time.time() + 86_400
    monkeypatch.setattr(mistakes.time, "time", lambda: tomorrow)
    assert game.replay(failure.record) != today


def test_an_exception_comes_with_the_author_s_line():
    game, failure = failure_of(mistakes.exception(), "exception", "")
    assert "state.hand[1 - self.seat].pop()" in failure.detail
    with pytest.raises(IndexError):
        game.replay(failure.record)


def test_a_broken_invariant():
    game, failure = failure_of(mistakes.card_doubled(), "broken invariant", "/deck")
    with pytest.raises(iudex.ImpossibleState):
        game.load(iudex.to_json(game.replay(failure.record)[0]))


def test_a_broken_sampler():
    game, failure = failure_of(mistakes.broken_sampler(), "broken sampler", "/table", actions=20)
    with pytest.raises(iudex.ImpossibleState):
        game.sample(game.view(game.replay(failure.record)[0], 0), "0")


def test_points_that_no_event_tells():
    game, failure = failure_of(mistakes.points_untold(), "wrong scores", "/scores", actions=20)
    state, events = game.replay(failure.record)
    assert any(score.points for score in game.scores(state))
    assert "scored" not in [event.type for event in events]


def test_a_preview_that_does_not_come_true():
    game, failure = failure_of(mistakes.false_preview(), "wrong hints", "/hints", actions=20)
    state, last = before_the_last_action(game, failure.record)
    assert {preview.points for preview in game.hints(state, last["seat"]).previews} == {99}


def test_an_action_that_is_listed_twice():
    game, failure = failure_of(mistakes.listed_twice(), "action listed twice", "", actions=20)
    legal = game.legal_actions(game.replay(failure.record)[0])
    assert len(set(legal)) < len(legal)


def test_a_card_that_vanishes_gets_a_note():
    def perform(self, cards):
        cards.hand[self.seat].pop()
        cards.turn += 1

    rules = game_of(action=subclass(Go, perform=perform)).rules
    [note] = check_game(rules, actions=20).notes
    assert note.startswith("After the action go, a card lies in none of its Deck's fields.")
    assert check_game(game_of().rules, actions=20).notes == []


def test_candidates_that_leave_out_the_seat():
    candidates = classmethod(lambda cls, cards, seat: [cls(True)])
    rules = game_of(action=subclass(Go, {"fast": bool}, candidates=candidates)).rules
    _, failure = failure_of(rules, "exception", "")
    assert "write cls(seat, ...)" in failure.detail


def test_a_wrong_decision_is_told_without_a_traceback():
    state = subclass(Cards, decision_of=lambda self, seat: "three")
    _, failure = failure_of(game_of(state, {"one": [Go], "two": [Go]}).rules, "exception", "")
    assert failure.detail.endswith("decision_of gives 'three', and not one or two.")
    assert "File" not in failure.detail
