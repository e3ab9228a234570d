"""The `IUDEX_MATCHES*` variables."""

import os
from collections.abc import Mapping
from pathlib import Path

from iudex.environment import WrongSetting, normalized, number
from iudex.matches.limits import Limits
from iudex.matches.redis_store import RedisMatches
from iudex.matches.sqlite_store import FILE_NAME, SqliteMatches
from iudex.matches.store import MatchStore
from iudex.stores.settings import redis_settings

NAMES = (
    "IUDEX_MATCHES",
    "IUDEX_MATCHES_DAYS",
    "IUDEX_MATCHES_MB",
    "IUDEX_MATCHES_LIMIT",
    "IUDEX_MATCHES_PER_MINUTE",
)
_MIB = 2**20
# Each would otherwise be taken for a folder in the working directory.
_SWITCHES = ("on", "true", "false", "yes", "no", "none", "0", "1", "sqlite", "redis")


def match_store(environment: Mapping[str, str]) -> MatchStore | None:
    """None where matches are off. Nothing is opened or made."""
    given = normalized(environment)
    limits = _limits(given)
    # Instances that share a Redis may be on several machines, and each would have its own file.
    place = given.get("IUDEX_MATCHES", "off" if "IUDEX_REDIS_URL" in given else "")
    if place.lower() == "off":
        return None
    try:
        if "://" not in place:
            return SqliteMatches(_folder(place, given), limits)
        return RedisMatches(place, limits, *redis_settings(environment))
    except (ValueError, RuntimeError) as error:  # the second for the ~ of an unknown user
        raise WrongSetting("IUDEX_MATCHES", str(error)) from None


def unserved_matches(environment: Mapping[str, str]) -> list[str]:
    """A warning, where a Redis for snapshots has turned off the matches that this machine kept."""
    given = normalized(environment)
    folder = _folder("", given)
    turned_off = "IUDEX_REDIS_URL" in given and "IUDEX_MATCHES" not in given
    if turned_off and os.path.exists(folder / FILE_NAME):  # noqa: PTH110 - It must not raise.
        return [f"IUDEX_REDIS_URL turns matches off; to serve them, set IUDEX_MATCHES={folder}."]
    return []


def _folder(place: str, given: Mapping[str, str]) -> Path:
    if not place:
        data = given.get("XDG_DATA_HOME", "")
        # Never among the temporary files, which are cleaned away.
        home = os.path.expanduser("~/.local/share")  # noqa: PTH111 - It must not raise.
        return Path(data if Path(data).is_absolute() else home, "iudex")
    if place.lower() in _SWITCHES or "@" in place.partition("/")[0]:
        raise ValueError("Expected a folder, a URL such as redis://host:6379/0, or off.")
    folder = Path(place).expanduser()
    if os.path.isfile(folder):  # noqa: PTH113 - It must not raise.
        raise ValueError(f"{folder} is a file, not a folder.")
    return folder


def _limits(given: Mapping[str, str]) -> Limits:
    def number_or_off(name: str, default: int | None, most: int) -> int | None:
        if name not in given:
            return default
        return None if given[name].lower() == "off" else number(given, name, 0, most)

    usual = Limits()
    return Limits(
        matches=number(given, "IUDEX_MATCHES_LIMIT", usual.matches, 10**9),
        bytes=number(given, "IUDEX_MATCHES_MB", usual.bytes // _MIB, 2**20) * _MIB,
        creations_a_minute=number_or_off(
            "IUDEX_MATCHES_PER_MINUTE", usual.creations_a_minute, 10**9
        ),
        days=number_or_off("IUDEX_MATCHES_DAYS", usual.days, 36_500),
    )
