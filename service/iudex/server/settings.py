"""The `IUDEX_*` variables, checked at start."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from iudex.matches.store import MatchStore
from iudex.parsing import diagnostics
from iudex.server import match_settings
from iudex.server.environment import WrongSetting, normalized, number, seconds
from iudex.server.origins import read_origins
from iudex.snapshots.sqlite_store import SqliteStore
from iudex.snapshots.store import Store
from iudex.storage.breaker import REDIS_TIMEOUT
from iudex.storage.folder import default_folder

NAMES = (
    "IUDEX_REDIS_URL",
    "IUDEX_REDIS_PREFIX",
    "IUDEX_REDIS_TIMEOUT",
    "IUDEX_SNAPSHOT_TTL",
    "IUDEX_CACHE_DIR",
    "IUDEX_CACHE_MB",
    "IUDEX_CORS_ORIGINS",
    *match_settings.NAMES,
)
_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Settings:
    store: Store
    snapshot_ttl: int
    # None allows every origin.
    cors_origins: frozenset[str] | None
    # None where matches are off.
    matches: MatchStore | None


def read_settings(environment: Mapping[str, str]) -> Settings:
    given = normalized(environment)
    ttl = number(given, "IUDEX_SNAPSHOT_TTL", default=_DAY, most=3650 * _DAY)
    snapshots = _store(given, ttl, *_redis_settings(environment))
    return Settings(snapshots, ttl, _origins(given), read_match_store(environment))


def read_match_store(environment: Mapping[str, str]) -> MatchStore | None:
    return match_settings.match_store(normalized(environment), *_redis_settings(environment))


def unknown_settings(environment: Mapping[str, str]) -> list[str]:
    """Warnings, not errors: Kubernetes sets IUDEX_PORT and the like for a service of that name."""
    warnings = [
        f"{name} is no setting, and is ignored; {diagnostics.suggest(name, NAMES)}"
        for name in sorted(environment)
        if name.startswith("IUDEX_") and name not in NAMES
    ]
    given = normalized(environment)
    if "REDIS_URL" in given and "IUDEX_REDIS_URL" not in given:
        warnings.append(
            "REDIS_URL is ignored, so snapshots stay on this machine; "
            "to keep them in that Redis, set IUDEX_REDIS_URL."
        )
    return warnings


def _redis_settings(environment: Mapping[str, str]) -> tuple[str, float]:
    """The prefix and the time-out, which hold for every Redis."""
    # With any quotes, since the keys that are stored have them too.
    prefix = environment.get("IUDEX_REDIS_PREFIX", "").strip() or "iudex:"
    return prefix, seconds(normalized(environment), "IUDEX_REDIS_TIMEOUT", REDIS_TIMEOUT, most=30)


def _store(given: Mapping[str, str], ttl: int, prefix: str, timeout: float) -> Store:
    cap = number(given, "IUDEX_CACHE_MB", default=256, most=2**20) * 2**20
    url, folder = given.get("IUDEX_REDIS_URL"), given.get("IUDEX_CACHE_DIR")
    try:
        if url is None:
            return SqliteStore(Path(folder).expanduser() if folder else default_folder(), ttl, cap)
        # redis-py takes a tenth of a second to import, so only its users wait for it.
        from iudex.snapshots.redis_store import RedisStore

        return RedisStore(url, ttl, prefix, timeout)
    except (ValueError, RuntimeError) as error:  # the second for the ~ of an unknown user
        raise WrongSetting("IUDEX_REDIS_URL" if url else "IUDEX_CACHE_DIR", str(error)) from None


def _origins(given: Mapping[str, str]) -> frozenset[str] | None:
    try:
        return read_origins(given.get("IUDEX_CORS_ORIGINS", "*"))
    except diagnostics.ParseError as mistake:
        raise WrongSetting("IUDEX_CORS_ORIGINS", str(mistake)) from None
