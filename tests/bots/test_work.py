"""A decision takes a bounded number of steps, however rich the position."""

import pytest

from iudex.bots import autoplay
from iudex.bots.guided import search
from iudex.bots.levels import choose
from iudex.games import GAMES
from iudex.games.trajan import components as c
from tests.support.trajan import TRAJAN, position

EVERY_ADVANTAGE = {
    "players": 4,
    "hand": " ".join(c.ALL_CARDS[:-2]),
    "tiles": " ".join([*c.EXTRA_PILE, *["wild_commodity"] * 3, *["wild_construction"] * 2]),
    "forum": "bread games religion senate_2 senate_3 senate_4 senate_5 wild_demand wild_extra",
    "plus_two": " ".join(c.TRAYS),
    "camp_workers": 8,
    "camp_legionnaires": 4,
}
ONE_FULL_TRAY = dict.fromkeys(c.TRAYS, "") | {"construction": " ".join(c.ALL_MARKERS)}
RICH_POSITIONS = {
    "largest hand": lambda: position("seaport", **EVERY_ADVANTAGE),
    "longest turns": lambda: position(**EVERY_ADVANTAGE),
    "free actions": lambda: position("construction", **EVERY_ADVANTAGE),
    "twelve markers": lambda: position(trays=ONE_FULL_TRAY, **EVERY_ADVANTAGE).do(
        "sow", tray="construction"
    ),
}
GREEDY_STEPS = 10_000


@pytest.mark.parametrize("name", RICH_POSITIONS)
@pytest.mark.parametrize(
    ("level", "most"), [("greedy", GREEDY_STEPS), ("search", search.MAX_STEPS + 2 * GREEDY_STEPS)]
)
def test_a_decision_is_bounded(name, level, most):
    view = RICH_POSITIONS[name]().view(0)
    action, steps = choose(GAMES["trajan"], view, level, "s")
    assert action in view.legal_actions
    assert 0 < steps < most


def test_listing_thousands_of_actions_counts_as_work(monkeypatch):
    monkeypatch.setattr(autoplay, "STEPS_A_CALL", 3000)
    rich, poor = RICH_POSITIONS["largest hand"]().state, position("seaport", 4).state
    assert len(TRAJAN.legal_actions(rich)) > 3000
    assert len(TRAJAN.autoplay(rich, range(4), "random", "s")[1]) == 1
    assert len(TRAJAN.autoplay(poor, range(4), "random", "s")[1]) > 50


def test_a_search_that_runs_out_of_steps_plays_as_greedy_does(monkeypatch):
    monkeypatch.setattr(search, "MAX_STEPS", 0)
    view = position(slots={"military": "points:blue-blue"}).view(0)
    action, steps = choose(GAMES["trajan"], view, "search", "s")
    assert action == choose(GAMES["trajan"], view, "greedy", "s")[0]
    assert steps < search.STEPS / 2
