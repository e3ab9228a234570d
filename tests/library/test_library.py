import inspect
import json
import pickle
import subprocess
import sys

import pytest

import iudex
from tests.support.games import midgame, plain

TRAJAN = iudex.get_game("trajan")
ROMANS = iudex.get_game("romans-go-home")
PLACING = ROMANS.legal_actions(ROMANS.new(2))[0]


def test_the_public_names_are_those_released():
    errors = ["IllegalAction", "ImpossibleSetup", "ImpossibleState", "InvalidRequest", "IudexError"]
    errors += ["MalformedJson", "TooLarge", "UnknownGame", "UnsupportedFormat"]
    errors += ["BotFailed", "DefinitionError", "GameError", "NoSample"]
    assert set(iudex.__all__) == {"Game", "game_ids", "get_game", "to_json", *errors}
    methods = inspect.getmembers(TRAJAN, inspect.ismethod)
    assert {n: list(inspect.signature(m).parameters) for n, m in methods if n[0] != "_"} == {
        "new": ["players", "seed", "options", "deal"],
        "start": ["players", "seed", "options", "deal"],
        "replay": ["record"],
        "compose": ["players", "given", "seed", "options"],
        "calculate": ["name", "question"],
        "about": ["language"],
        "rulebook": ["language"],
        "load": ["state"],
        "pack": ["state"],
        "unpack": ["packed"],
        "apply_all": ["state", "actions"],
        "views": ["state", "events"],
        "status": ["state"],
        "legal_actions": ["state", "seat"],
        "apply": ["state", "action"],
        "scores": ["state"],
        "projected_scores": ["state"],
        "view": ["state", "seat", "events"],
        "hints": ["state", "seat", "language", "names"],
        "expand": ["state", "lines"],
        "sample": ["view", "seed", "known"],
        "samples": ["view", "count", "seed", "known"],
        "playouts": ["view", "actions", "count", "level", "seed", "known"],
        "autoplay": ["state", "seats", "level", "seed", "limit"],
        "describe": ["item", "language", "names"],
    }


def test_the_library_imports_no_part_of_the_service():
    script = (
        "import sys, iudex; iudex.get_game('trajan').new(2);"
        "print(sorted({'flask', 'marshmallow', 'redis', 'gunicorn'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@pytest.mark.parametrize("game_id", iudex.game_ids())
def test_the_library_and_the_service_agree(client, game_id):
    game, document = iudex.get_game(game_id), midgame(game_id)
    state = game.load(document)
    action = game.legal_actions(state)[-1]
    after, events = game.apply(state, action)
    parts = ["state", "status", "legal_actions", "scores", "projected_scores", "events", "views"]
    reply = client.ok(game_id, "apply", state=document, action=plain(action), include=parts)
    assert reply.pop("views")["seats"][action.seat] == plain(game.view(after, action.seat, events))
    assert reply == plain(
        {
            "state": after,
            "status": game.status(after),
            "legal_actions": game.legal_actions(after),
            "scores": game.scores(after),
            "projected_scores": game.projected_scores(after),
            "events": events,
        }
    )


def test_a_state_loads_from_text_bytes_or_parsed_json():
    state = TRAJAN.new(3, 1)
    text = iudex.to_json(state)
    for form in (text, text.encode(), text.encode("utf-16"), plain(state)):
        assert TRAJAN.load(form) == state


def test_a_view_samples_as_an_object_or_as_json():
    view = TRAJAN.view(TRAJAN.load(midgame("trajan")), 1)
    assert TRAJAN.sample(view, 3) == TRAJAN.sample(iudex.to_json(view), 3)


def test_an_action_may_be_a_dict():
    state = TRAJAN.new(2, 1)
    action = {"seat": 0, "type": "fill_tray", "colours": ["yellow", "yellow"]}
    assert TRAJAN.apply(state, action) == TRAJAN.apply(state, TRAJAN.legal_actions(state)[0])


def test_a_generator_serves_as_a_list_and_one_action_as_a_batch():
    state = ROMANS.new(2, 1)
    view, known = ROMANS.view(state, 0), [{"seat": 1, "hand": ["queen"]}]
    action = view.legal_actions[0]
    for batch in (iter([action]), action, plain(action)):
        assert ROMANS.apply_all(state, batch) == ROMANS.apply(state, action)
    (line,) = ROMANS.expand(state, iter([{"actions": [action]}]))
    assert line.actions == (action,)
    assert [each.action for each in ROMANS.playouts(view, iter([action]), 1)] == [action]
    assert ROMANS.sample(view, 1, iter(known)) == ROMANS.sample(view, 1, known)
    assert "Eagle" in ROMANS.describe(view, names={0: "Eagle"}.values())


def test_a_refused_line_has_json_too(client):
    state, lines = TRAJAN.new(2, 1), [{"actions": [{"seat": 1, "type": "skip"}]}]
    (line,) = json.loads(iudex.to_json(list(TRAJAN.expand(state, lines))))
    (served,) = client.ok("trajan", "expand", state=plain(state), lines=lines)["results"]
    of_http = ("type", "title", "status")
    assert line["problem"] == {k: v for k, v in served["problem"].items() if k not in of_http}


def test_a_refusal_is_an_exception_with_its_rule():
    with pytest.raises(iudex.IllegalAction, match="Seat 2 is not to act") as caught:
        TRAJAN.apply(TRAJAN.new(2), {"seat": 1, "type": "skip"})
    assert (caught.value.code, caught.value.rule) == ("illegal_action", "turn.not_to_act")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: iudex.get_game("trojan"), 'did you mean "trajan"'),
        (lambda: TRAJAN.new(5), "At /players: Expected a whole number from 2 to 4"),
        (lambda: TRAJAN.new(2, ""), "At /seed: Expected text of 1 to 256"),
        (lambda: TRAJAN.new(2, options={"lap": 9}), "At /options/lap: Unknown field"),
        (lambda: TRAJAN.new(2, deal={"cards": ["oil"] * 6}), "At /deal/cards/5: .* only 5 of .oil"),
        (lambda: TRAJAN.load("{"), "The JSON breaks at line 1"),
        (lambda: TRAJAN.scores(midgame("trajan")), "load reads one from JSON"),
        (lambda: TRAJAN.scores(ROMANS.new(2)), "a state of trajan"),
        (lambda: TRAJAN.view(TRAJAN.new(2), 2), r"At /seat: .* \(0 or 1\)"),
        (lambda: TRAJAN.legal_actions(TRAJAN.new(2), "0"), "At /seat: "),
        (lambda: TRAJAN.autoplay(TRAJAN.new(2), [0], "best"), "At /level: Unknown id"),
        (lambda: TRAJAN.describe({"type": "skip"}), "Expected an action, an event or a view"),
        (lambda: TRAJAN.describe(PLACING), "a view of trajan"),
        (lambda: TRAJAN.describe(ROMANS.autoplay(ROMANS.new(2), [0])[2][0]), "a view of trajan"),
        (lambda: TRAJAN.apply(TRAJAN.new(2), PLACING), "belongs to another game"),
        (lambda: TRAJAN.apply_all(TRAJAN.new(2), [PLACING]), "At /0: .* another game"),
        (lambda: TRAJAN.expand(TRAJAN.new(2), [{"actions": [PLACING]}]), "another game"),
        (lambda: TRAJAN.load(range(2)), "Expected an object"),
        (lambda: TRAJAN.describe(ROMANS.view(ROMANS.new(2))), "a view of trajan"),
        (lambda: TRAJAN.view(TRAJAN.new(2), 0, [{"type": "acted"}]), "At /events: "),
        (lambda: TRAJAN.autoplay(TRAJAN.new(2), 0), "At /seats: Expected a list"),
        (lambda: TRAJAN.legal_actions(TRAJAN.new(2), 3), "At /seat: "),
        (lambda: iudex.get_game(None), "Expected text"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises(iudex.IudexError, match=message):
        call()


def test_games_states_and_errors_can_pass_between_processes():
    state = TRAJAN.new(2)
    game, twin = pickle.loads(pickle.dumps((TRAJAN, state)))
    assert game.legal_actions(twin) == TRAJAN.legal_actions(state)
    for call in (lambda: game.new(9), lambda: game.apply(state, {"seat": 1, "type": "skip"})):
        with pytest.raises(iudex.IudexError) as caught:
            call()
        assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
