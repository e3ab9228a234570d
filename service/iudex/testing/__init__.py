"""The checks that every game should pass. `iudex check` runs them, and so can a test:

from iudex.testing import check_game

def test_my_game():
    check_game("my-game")
"""

from iudex.testing.failure import CheckFailed
from iudex.testing.runner import Report, check_game

__all__ = ["CheckFailed", "Report", "check_game"]
