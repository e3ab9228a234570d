"""The routes for load balancers and monitoring."""

from typing import Literal

from flask import Blueprint, Response, current_app
from msgspec import UNSET, Struct, UnsetType

from iudex.api import metrics
from iudex.api.replies import json_response
from iudex.matches.store import MatchStore
from iudex.stores.errors import StoreUnavailable
from iudex.stores.snapshots import SnapshotStore

blueprint = Blueprint("monitoring", __name__)


class Health(Struct):
    status: Literal["ok"]


class StoreCondition(Struct):
    kind: str
    available: bool
    detail: str | None


class MatchesCondition(StoreCondition):
    """While it is `full`, new matches are refused, and those under way go on. It is
    `nearly_full` from 80%."""

    full: bool
    nearly_full: bool


class Readiness(Struct):
    """`degraded` means that snapshots or matches fail, while requests that carry a state still
    succeed. `store` is the one for snapshots. `matches` is left out where they are off."""

    status: Literal["ok", "degraded"]
    store: StoreCondition
    matches: MatchesCondition | UnsetType = UNSET


@blueprint.get("/healthz")
def health() -> Response:
    return json_response(Health("ok"))


@blueprint.get("/readyz")
def readiness() -> Response:
    # Always 200: a dead store must not take every referee out of the load balancer.
    settings = current_app.extensions["iudex.settings"]
    snapshots = _snapshots(settings.store)
    matches = _matches(settings.matches) if settings.matches else UNSET
    is_well = snapshots.available and (matches is UNSET or matches.available)
    return json_response(Readiness("ok" if is_well else "degraded", snapshots, matches))


@blueprint.get("/metrics")
def exposition() -> Response:
    text = current_app.extensions["iudex.metrics"].exposition()
    if matches := current_app.extensions["iudex.settings"].matches:
        text += metrics.of_stored_matches(matches)
    return Response(text, content_type=metrics.MEDIA_TYPE)


def _snapshots(store: SnapshotStore) -> StoreCondition:
    try:
        store.check()
    except StoreUnavailable as error:
        return StoreCondition(store.kind, False, str(error))
    return StoreCondition(store.kind, True, None)


def _matches(store: MatchStore) -> MatchesCondition:
    try:
        usage = store.usage()
    except StoreUnavailable as error:
        return MatchesCondition(store.kind, False, str(error), full=False, nearly_full=False)
    return MatchesCondition(store.kind, True, None, usage.full, usage.nearly_full)
