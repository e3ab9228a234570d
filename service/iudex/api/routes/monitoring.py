"""The routes for load balancers and monitoring."""

from contextlib import suppress
from typing import Literal

from flask import Flask, Response
from msgspec import UNSET, Struct, UnsetType

from iudex.api.routes.endpoint import json_response
from iudex.matches.store import MatchStore
from iudex.server import metrics
from iudex.stores.errors import StoreUnavailable
from iudex.stores.snapshots import SnapshotStore


class Health(Struct):
    status: Literal["ok"]


class StoreCondition(Struct):
    kind: str
    available: bool
    detail: str | None


class MatchesCondition(StoreCondition):
    """While it is `full`, new matches are refused, and those under way go on."""

    full: bool


class Readiness(Struct):
    """`degraded` means that snapshots or matches fail, while requests that carry a state still
    succeed. `store` is the one for snapshots. `matches` is left out where they are off."""

    status: Literal["ok", "degraded"]
    store: StoreCondition
    matches: MatchesCondition | UnsetType = UNSET


def install(
    app: Flask, store: SnapshotStore, matches: MatchStore | None, counted: metrics.Metrics
) -> None:
    @app.get("/healthz")
    def health() -> Response:
        return json_response(Health("ok"))

    @app.get("/readyz")
    def readiness() -> Response:
        # Always 200: a dead store must not take every referee out of the load balancer.
        snapshots, kept = _snapshots(store), _matches(matches) if matches else UNSET
        is_well = snapshots.available and (kept is UNSET or kept.available)
        return json_response(Readiness("ok" if is_well else "degraded", snapshots, kept))

    @app.get("/metrics")
    def exposition() -> Response:
        text = counted.exposition()
        with suppress(StoreUnavailable):
            text += metrics.of_stored_matches(matches.usage()) if matches else b""
        return Response(text, content_type=metrics.MEDIA_TYPE)


def _snapshots(store: SnapshotStore) -> StoreCondition:
    try:
        store.check()
    except StoreUnavailable as error:
        return StoreCondition(store.kind, False, str(error))
    return StoreCondition(store.kind, True, None)


def _matches(store: MatchStore) -> MatchesCondition:
    try:
        return MatchesCondition(store.kind, True, None, store.usage().full)
    except StoreUnavailable as error:
        return MatchesCondition(store.kind, False, str(error), full=False)
