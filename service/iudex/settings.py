"""The `IUDEX_*` variables, checked at start."""

from collections.abc import Mapping
from dataclasses import dataclass

from iudex.environment import WrongSetting, normalized
from iudex.matches import settings as match_settings
from iudex.matches.store import MatchStore
from iudex.parsing import diagnostics
from iudex.server.origins import read_origins
from iudex.stores import settings as store_settings
from iudex.stores.snapshots import SnapshotStore

NAMES = (*store_settings.NAMES, "IUDEX_CORS_ORIGINS", *match_settings.NAMES)


@dataclass(frozen=True)
class Settings:
    store: SnapshotStore
    snapshot_ttl: int
    # None allows every origin.
    cors_origins: frozenset[str] | None
    # None where matches are off.
    matches: MatchStore | None


def read_settings(environment: Mapping[str, str]) -> Settings:
    snapshots = store_settings.snapshot_store(environment)
    origins = _origins(normalized(environment))
    return Settings(snapshots, snapshots.ttl, origins, match_settings.match_store(environment))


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


def _origins(given: Mapping[str, str]) -> frozenset[str] | None:
    try:
        return read_origins(given.get("IUDEX_CORS_ORIGINS", "*"))
    except diagnostics.ParseError as mistake:
        raise WrongSetting("IUDEX_CORS_ORIGINS", str(mistake)) from None
