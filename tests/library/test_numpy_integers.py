"""NumPy's integers count wherever the library takes an integer."""

import json

import numpy as np
import pytest

import iudex

ROMANS, TRAJAN = iudex.get_game("romans-go-home"), iudex.get_game("trajan")
STATE = ROMANS.new(2, 1)
VIEW = ROMANS.view(STATE, 0)
FORTS = list(range(-3, 15))
PLACE = {"type": "place", "cards": [STATE.clans[1].hand[0]]}


def converted(document, whole):
    return json.loads(iudex.to_json(document), parse_int=lambda digits: whole(int(digits)))


CALLS = {
    "new": lambda n: ROMANS.new(n(2), n(7), {"neutrals": n(1), "forts": list(map(n, FORTS))}),
    "start": lambda n: ROMANS.start(n(2), n(7), deal={"forts": [n(3)]}),
    "load": lambda n: ROMANS.load(converted(STATE, n)),
    "replay": lambda n: ROMANS.replay(
        {"players": n(2), "seed": n(1), "actions": [PLACE | {"seat": n(1)}]}
    ),
    "compose": lambda n: TRAJAN.compose(n(3), {"quarter": n(2), "turn": n(1)}, n(5)),
    "legal_actions": lambda n: ROMANS.legal_actions(STATE, n(1)),
    "apply": lambda n: ROMANS.apply(STATE, PLACE | {"seat": n(1)}),
    "view": lambda n: ROMANS.view(STATE, n(1)),
    "hints": lambda n: ROMANS.hints(STATE, n(1)),
    "samples": lambda n: ROMANS.samples(
        converted(VIEW, n), n(2), n(3), known=[{"seat": n(1), "hand": ["axe"]}]
    ),
    "playouts": lambda n: ROMANS.playouts(VIEW, count=n(1), seed=n(3)),
    "autoplay": lambda n: ROMANS.autoplay(STATE, [n(0)], "random", n(3), n(2)),
    "to_json": lambda n: {"seat": n(1)},
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
@pytest.mark.parametrize("whole", [np.int64, np.int8])
def test_the_result_is_that_of_python_s_integers(call, whole):
    assert iudex.to_json(call(whole)) == iudex.to_json(call(int))


def test_seats_may_be_an_array():
    played = ROMANS.autoplay(STATE, np.arange(2), "random", 3)
    assert played == ROMANS.autoplay(STATE, [0, 1], "random", 3)


def test_one_out_of_range_is_quoted_as_a_number():
    with pytest.raises(iudex.InvalidRequest, match="but got 9"):
        ROMANS.view(STATE, np.int64(9))


@pytest.mark.parametrize(
    "call",
    [
        lambda n: ROMANS.new(2, 1, {"forts": n(3)}),
        lambda n: ROMANS.new(2, 1, options=n(3)),
        lambda n: ROMANS.apply(STATE, {"type": "place", "seat": 0, "cards": n(3)}),
    ],
)
def test_one_in_the_wrong_place_is_refused_as_python_s_is(call):
    refusals = []
    for whole in int, np.int64:
        with pytest.raises(iudex.InvalidRequest) as raised:
            call(whole)
        refusals.append(str(raised.value))
    assert refusals[0] == refusals[1]


def test_a_truth_value_is_still_no_integer():
    with pytest.raises(iudex.InvalidRequest):
        ROMANS.view(STATE, np.True_)
