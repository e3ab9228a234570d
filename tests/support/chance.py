"""Checking that seeded draws fit a distribution."""

from collections import Counter
from math import sqrt


def assert_fits(draws, weights):
    """Pearson's test. `weights` is a list in which each outcome stands as often as it is due."""
    seen, due = Counter(draws), Counter(weights)
    assert seen.keys() == due.keys()
    scale = seen.total() / due.total()
    chi_square = sum((seen[key] - due[key] * scale) ** 2 / (due[key] * scale) for key in due)
    # By Wilson and Hilferty's approximation, fair draws pass this 9,999 times in 10,000.
    freedom = len(due) - 1
    limit = freedom * (1 - 2 / (9 * freedom) + 3.72 * sqrt(2 / (9 * freedom))) ** 3
    assert chi_square < limit, seen
