"""Stores of matches by themselves, on a clock that the test sets."""

from click.testing import CliRunner

from iudex.cli import main
from iudex.matches.limits import DAY
from iudex.matches.settings import match_store

KEY, OTHER_KEY, CREATOR = b"k" * 16, b"o" * 16, b"c" * 16
START = 1_800_000_000_000


def store_at(place, day=0, **settings):
    """The store that these settings name, as an instance finds it so many days after `START`."""
    store = match_store(place | settings)
    store.clock = lambda: START + round(day * DAY)
    return store


def command(place, *arguments, **options):
    """Runs `iudex matches`."""
    arguments = ["matches", *map(str, arguments)]
    return CliRunner().invoke(main, arguments, env=place, catch_exceptions=False, **options)
