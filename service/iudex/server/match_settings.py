"""The `IUDEX_MATCHES*` variables."""

import os
from collections.abc import Mapping
from pathlib import Path

from iudex.matches.sqlite_store import SqliteMatches
from iudex.matches.store import CREATIONS_A_MINUTE, Limits, MatchStore
from iudex.server.environment import WrongSetting, number

NAMES = ("IUDEX_MATCHES", "IUDEX_MATCHES_MB", "IUDEX_MATCHES_LIMIT", "IUDEX_MATCHES_PER_MINUTE")
_MIB = 2**20
# Each would otherwise be taken for a folder in the working directory.
_SWITCHES = ("on", "true", "false", "yes", "no", "none", "0", "1", "sqlite", "redis")


def match_store(given: Mapping[str, str], prefix: str, timeout: float) -> MatchStore | None:
    """None where matches are off. Nothing is opened or made."""
    limits = _limits(given)
    # Instances that share a Redis may be on several machines, and each would have its own file.
    place = given.get("IUDEX_MATCHES", "off" if "IUDEX_REDIS_URL" in given else "")
    if place.lower() == "off":
        return None
    try:
        if "://" not in place:
            return SqliteMatches(_folder(place, given), limits)
        # redis-py takes a tenth of a second to import, so only its users wait for it.
        from iudex.matches.redis_store import RedisMatches

        return RedisMatches(place, limits, prefix, timeout)
    except (ValueError, RuntimeError) as error:  # the second for the ~ of an unknown user
        raise WrongSetting("IUDEX_MATCHES", str(error)) from None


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
    usual, creations = Limits(), None
    if given.get("IUDEX_MATCHES_PER_MINUTE", "").lower() != "off":
        creations = number(given, "IUDEX_MATCHES_PER_MINUTE", CREATIONS_A_MINUTE, most=10**9)
    return Limits(
        matches=number(given, "IUDEX_MATCHES_LIMIT", usual.matches, most=10**9),
        bytes=number(given, "IUDEX_MATCHES_MB", usual.bytes // _MIB, most=2**20) * _MIB,
        creations_a_minute=creations,
    )
