import pytest

from iudex.bots.arena.standings import Standings, wilson_interval


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_the_table_has_wins_rates_intervals_and_mean_scores():
    standings = Standings(["search", "random"])
    standings.add([1, 0], [30, -5])
    standings.add([0.5, 0.5], [11, 11])
    assert str(standings).splitlines() == [
        "bot         wins  win rate     95% interval  mean score",
        "search       1.5     75.0%    19.8% - 97.3%        20.5",
        "random       0.5     25.0%     2.7% - 80.2%         3.0",
    ]
