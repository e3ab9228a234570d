"""The routes for load balancers and monitoring."""

from typing import Literal

from flask import Flask, Response
from msgspec import Struct

from iudex.api.routes.endpoint import json_response
from iudex.server import metrics
from iudex.snapshots.store import Store
from iudex.storage.errors import StoreUnavailable


class Health(Struct):
    status: Literal["ok"]


class StoreCondition(Struct):
    kind: str
    available: bool
    detail: str | None


class Readiness(Struct):
    """`degraded` means that snapshots fail, while requests that carry a state still succeed."""

    status: Literal["ok", "degraded"]
    store: StoreCondition


def install(app: Flask, store: Store, counted: metrics.Metrics) -> None:
    @app.get("/healthz")
    def health() -> Response:
        return json_response(Health("ok"))

    @app.get("/readyz")
    def readiness() -> Response:
        # Always 200: a dead store must not take every referee out of the load balancer.
        try:
            store.check()
        except StoreUnavailable as error:
            return json_response(
                Readiness("degraded", StoreCondition(store.kind, False, str(error)))
            )
        return json_response(Readiness("ok", StoreCondition(store.kind, True, None)))

    @app.get("/metrics")
    def exposition() -> Response:
        return Response(counted.exposition(), content_type=metrics.MEDIA_TYPE)
