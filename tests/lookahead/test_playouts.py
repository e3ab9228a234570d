"""`playouts`: a seat's actions, played to the end on the same samples, with bounded work."""

import pytest

import iudex
from iudex.bot_queue import BotQueue
from iudex.bots import playouts
from iudex.games import GAMES
from tests.support.games import TABLES, plain, positions
from tests.support.trajan import TRAJAN

ROMANS = iudex.get_game("romans-go-home")
START = ROMANS.new(2, "vallum")
VIEW = plain(ROMANS.view(START, 0))
FIRST, SECOND, *_ = VIEW["legal_actions"]
SKIP = {"type": "skip", "seat": 0}


def view_of_mover(game, state):
    return game.view(state, game.status(state).to_act[0].seat)


def results(client, **body):
    return client.ok("romans-go-home", "playouts", **{"view": VIEW, "seed": 1} | body)["results"]


@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_each_legal_action_is_played_out_alike_in_the_library(client, game_id, players):
    game = iudex.get_game(game_id)
    view = plain(view_of_mover(game, positions(game_id, players)[-6]))
    found = client.ok(game_id, "playouts", view=view, count=3, seed=1)["results"]
    assert [result["action"] for result in found] == view["legal_actions"]
    assert all(0 <= result["wins"] <= result["played"] == 3 for result in found)
    assert found == plain(game.playouts(view, count=3, seed=1))


def check_against_autoplay(game, view, level, known=()):
    (result,) = game.playouts(view, view.legal_actions[:1], 3, level, "s", known)
    scores = []
    for number, sample in enumerate(game.samples(view, result.played, "s", known)):
        state, _ = game.apply(sample, result.action)
        while to_act := game.status(state).to_act:
            state, *_ = game.autoplay(state, [to_act[0].seat], level, f"s/{number}", limit=1)
        scores.append(game.scores(state)[view.seat])
    assert result.wins == sum(score.rank == 1 for score in scores)
    assert result.mean_points == sum(score.points for score in scores) / result.played


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("level", "left"), [("greedy", 8), ("search", 2)])
def test_the_results_are_those_of_autoplay_on_the_samples(game_id, level, left):
    game = iudex.get_game(game_id)
    check_against_autoplay(game, view_of_mover(game, positions(game_id, 2)[-left:][0]), level)


def test_known_cards_are_in_the_games_that_are_played():
    known = [{"seat": 1, "hand": START.clans[1].hand}]
    check_against_autoplay(ROMANS, ROMANS.view(START, 0), "greedy", known)


def test_random_play_favours_no_seat():
    """At the start the two clans are alike, so each wins about half of the games."""
    (result,) = ROMANS.playouts(VIEW, [FIRST], seed=1)
    assert result.played == 100
    assert 30 < result.wins < 70


def test_an_action_s_result_depends_on_the_seed_and_not_on_the_other_actions(client):
    first, second, again = results(client, actions=[FIRST, SECOND, FIRST], count=10)
    assert first == again
    assert [second] == results(client, actions=SECOND, count=10)
    assert [second] != results(client, actions=SECOND, count=10, seed=2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_bound_admits_the_opening_sowings_with_the_longest_lap(monkeypatch, players):
    # With room to spare, since the length of a random game varies.
    monkeypatch.setattr(playouts, "MAX_STEPS", playouts.MAX_STEPS * 3 // 5)
    state = TRAJAN.new(players, "ostia", {"quick_setup": True, "lap_length": 40})
    found = TRAJAN.playouts(TRAJAN.view(state, 0), seed=players)
    assert [(result.action.type, result.played) for result in found] == [("sow", 1)] * 6


def test_the_bound_cuts_all_actions_short_alike(client, monkeypatch):
    monkeypatch.setattr(playouts, "MAX_STEPS", 20_000)
    found = results(client, count=10**9)
    (played,) = {result["played"] for result in found}
    assert 1 < played < 20
    assert found == results(client, count=played)


def test_a_sample_that_runs_out_of_steps_counts_for_no_action(client, monkeypatch):
    monkeypatch.setattr(playouts, "MAX_STEPS", 10_000)
    monkeypatch.setattr(playouts._Player, "has_steps_for_another", lambda player, samples: True)
    found = results(client, count=10**9)
    assert found == results(client, count=found[0]["played"])


def test_a_request_without_room_for_one_game_each_is_too_large(client, monkeypatch):
    monkeypatch.setattr(playouts, "MAX_STEPS", 1000)
    problem = client.problem("romans-go-home", "playouts", {"view": VIEW}, "too_large")
    assert "send fewer actions" in problem["detail"]


@pytest.mark.parametrize("empty", [[], None, {}, ""])
def test_empty_actions_mean_the_legal_ones(client, empty):
    assert results(client, actions=empty, count=1) == results(client, count=1)


def test_actions_and_refusals_are_worded_as_wished(client):
    words = {"language": "de", "names": ["Ada"]}
    (result,) = results(client, actions=[FIRST], count=1, describe=True, **words)
    assert result["action"]["text"] == ROMANS.describe(ROMANS.legal_actions(START)[0], "de")
    body = {"view": VIEW, "actions": [FIRST, SKIP]} | words
    problem = client.problem("romans-go-home", "playouts", body, "illegal_action")
    applied = client.post(
        "romans-go-home", "apply", {"state": plain(START), "action": SKIP} | words
    )
    assert problem == applied.json | {"action_index": 1}


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"view": plain(ROMANS.view(START))}, "/view/seat"),
        ({"view": plain(START)}, "/view/table"),
        ({"actions": [FIRST, plain(ROMANS.legal_actions(START, 1)[0])]}, "/actions/1/seat"),
        ({"actions": [FIRST | {"cards": ["king"]}]}, "/actions/0/cards/0"),
        ({"count": 0}, "/count"),
        ({"level": "best"}, "/level"),
    ],
)
def test_a_mistake_is_named_alike_in_the_library(client, body, pointer):
    body = {"view": VIEW} | body
    errors = client.problem("romans-go-home", "playouts", body, "invalid_request")["errors"]
    assert [error["pointer"] for error in errors] == [pointer]
    with pytest.raises(iudex.InvalidRequest) as caught:
        ROMANS.playouts(**body)
    assert plain(caught.value.errors) == errors


@pytest.mark.parametrize(
    ("state", "rule"),
    [(TRAJAN.new(2, 1), "turn.not_to_act"), (positions("trajan", 2)[-1], "turn.game_over")],
)
def test_a_seat_that_is_not_to_act_has_no_results_and_no_action(client, state, rule):
    view = plain(TRAJAN.view(state, 1))
    assert client.ok("trajan", "playouts", view=view) == {"results": []}
    body = {"view": view, "actions": [{"type": "skip", "seat": 1}]}
    assert client.problem("trajan", "playouts", body, "illegal_action")["rule"] == rule


def test_playouts_wait_their_turn_with_the_bots(client, monkeypatch):
    turns = []
    monkeypatch.setattr(BotQueue, "run", lambda queue, work, *_: turns.append(work) or work())
    assert results(client, count=1)
    assert len(turns) == 1
