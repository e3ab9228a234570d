"""Win rates with their confidence intervals, and mean scores."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """Unlike the usual interval it holds for few games, and for rates near 0 or 1."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z * z / 2) / (games + z * z)
    radius = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0, centre - radius), min(1, centre + radius)


class Standings:
    def __init__(self, bots: Sequence[str]) -> None:
        self.games = 0
        self._bots = bots
        self._wins = [0.0] * len(bots)
        self._points = [0] * len(bots)

    def add(self, wins: Sequence[float], points: Sequence[int]) -> None:
        self._wins = [sum(pair) for pair in zip(self._wins, wins, strict=True)]
        self._points = [sum(pair) for pair in zip(self._points, points, strict=True)]
        self.games += 1

    def __str__(self) -> str:
        rows = [("bot", "wins", "win rate", f"{CONFIDENCE:.0%} interval", "mean score")]
        for bot, wins, points in zip(self._bots, self._wins, self._points, strict=True):
            low, high = wilson_interval(wins, self.games)
            rate, mean = f"{wins / self.games:.1%}", f"{points / self.games:.1f}"
            rows.append((bot, f"{wins:.1f}", rate, f"{low:.1%} - {high:.1%}", mean))
        width = max(8, *map(len, self._bots))
        return "\n".join("{:<{w}}{:>8}{:>10}{:>17}{:>12}".format(*row, w=width) for row in rows)
