"""The `IUDEX_*` variables, checked at start."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from iudex.reading import forms, mistakes
from iudex.snapshots.sqlite_store import SqliteStore
from iudex.snapshots.store import Store
from iudex.storage.folder import default_folder

NAMES = (
    "IUDEX_REDIS_URL",
    "IUDEX_REDIS_PREFIX",
    "IUDEX_SNAPSHOT_TTL",
    "IUDEX_CACHE_DIR",
    "IUDEX_CACHE_MB",
    "IUDEX_CORS_ORIGINS",
)
_DAY = 24 * 60 * 60
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/\s*?#@]+")


class WrongSetting(Exception):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")


@dataclass(frozen=True)
class Settings:
    store: Store
    snapshot_ttl: int
    # None allows every origin.
    cors_origins: frozenset[str] | None


def read_settings(environment: Mapping[str, str]) -> Settings:
    # An empty variable counts as unset, as compose files and shells leave them.
    given = {name: text.strip() for name, text in environment.items() if text.strip()}
    ttl = _number(given, "IUDEX_SNAPSHOT_TTL", default=_DAY, most=3650 * _DAY)
    return Settings(_store(given, ttl), ttl, _origins(given.get("IUDEX_CORS_ORIGINS", "*")))


def unknown_settings(environment: Mapping[str, str]) -> list[str]:
    """Warnings, not errors: Kubernetes sets IUDEX_PORT and the like for a service of that name."""
    return [
        f"{name} is no setting, and is ignored; {mistakes.suggest(name, NAMES)}"
        for name in sorted(environment)
        if name.startswith("IUDEX_") and name not in NAMES
    ]


def _number(given: Mapping[str, str], name: str, *, default: int, most: int) -> int:
    text = given.get(name, str(default))
    try:
        return forms.whole_number(int(text) if re.fullmatch(r"-?\d{1,20}", text) else text, 1, most)
    except mistakes.Mistake as mistake:
        raise WrongSetting(name, str(mistake)) from None


def _store(given: Mapping[str, str], ttl: int) -> Store:
    cap = _number(given, "IUDEX_CACHE_MB", default=256, most=2**20) * 2**20
    url, folder = given.get("IUDEX_REDIS_URL"), given.get("IUDEX_CACHE_DIR")
    try:
        if url is None:
            return SqliteStore(Path(folder).expanduser() if folder else default_folder(), ttl, cap)
        # redis-py takes a tenth of a second to import, so only its users wait for it.
        from iudex.snapshots.redis_store import RedisStore

        return RedisStore(url, ttl, given.get("IUDEX_REDIS_PREFIX", "iudex:"))
    except (ValueError, RuntimeError) as error:  # the second for the ~ of an unknown user
        raise WrongSetting("IUDEX_REDIS_URL" if url else "IUDEX_CACHE_DIR", str(error)) from None


def _origins(text: str) -> frozenset[str] | None:
    if text == "*":
        return None
    origins = [origin.strip().lower().removesuffix("/") for origin in text.split(",")]
    for origin in filter(None, origins):
        if not _ORIGIN.fullmatch(origin):
            mistake = mistakes.unexpected("* or origins such as https://example.org", origin)
            raise WrongSetting("IUDEX_CORS_ORIGINS", str(mistake))
    return frozenset(filter(None, origins))
