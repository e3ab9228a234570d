"""The `IUDEX_*` variables, checked at start."""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass

from iudex.environment import WrongSetting, normalized, number
from iudex.matches import settings as match_settings
from iudex.matches.store import MatchStore
from iudex.origins import read_origins
from iudex.parsing import diagnostics
from iudex.stores import settings as store_settings
from iudex.stores.snapshots import SnapshotStore

NAMES = (*store_settings.NAMES, "IUDEX_CORS_ORIGINS", "IUDEX_PROXIES", *match_settings.NAMES)


@dataclass(frozen=True)
class Settings:
    store: SnapshotStore
    # None allows every origin.
    cors_origins: frozenset[str] | None
    # None where matches are off.
    matches: MatchStore | None
    # How many proxies each request has passed, each adding to X-Forwarded-For.
    proxies: int


def load_settings() -> Settings:
    """For the start of the service. Prepares the stores, and warns of what is ignored or may be
    lost. Raises `WrongSetting`."""
    if "SCRIPT_NAME" in os.environ:
        # gunicorn cuts this text from each path, and fails a request that does not start with it.
        prefix = normalized(os.environ).get("SCRIPT_NAME", "").strip("/")
        os.environ["SCRIPT_NAME"] = prefix and f"/{prefix}"
    _warn(unknown_settings(os.environ) + match_settings.unserved_matches(os.environ))
    settings = read_settings(os.environ)
    if settings.matches:
        _warn(settings.matches.prepare())
    return settings


def read_settings(environment: Mapping[str, str]) -> Settings:
    given = normalized(environment)
    return Settings(
        store=store_settings.snapshot_store(environment),
        cors_origins=_origins(given),
        matches=match_settings.match_store(environment),
        proxies=number(given, "IUDEX_PROXIES", default=0, least=0, most=10),
    )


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


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def _origins(given: Mapping[str, str]) -> frozenset[str] | None:
    try:
        return read_origins(given.get("IUDEX_CORS_ORIGINS", "*"))
    except diagnostics.ParseError as mistake:
        raise WrongSetting("IUDEX_CORS_ORIGINS", str(mistake)) from None
