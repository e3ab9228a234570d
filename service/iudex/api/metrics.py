"""Prometheus metrics. Every label comes from a fixed set, never from a client."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from iudex.matches.store import MatchStore
from iudex.stores.errors import StoreUnavailable

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 0.5, 1, 5)


class Metrics:
    """The workers' counts are in files. If those cannot be written, requests go uncounted."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "iudex_requests", "Requests answered.", ["route", "method", "status"], registry=registry
        )
        latency = Histogram(
            "iudex_request_duration_seconds",
            "Time to answer a request.",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        refusals = Counter(
            "iudex_refusals", "Actions refused, by rule.", ["route", "rule"], registry=registry
        )
        lookups = Counter(
            "iudex_snapshot_lookups", "Snapshots asked for.", ["result"], registry=registry
        )
        match_events = Counter(
            "iudex_match_events", "What has happened to matches.", ["event"], registry=registry
        )
        # A metric without labels opens its file as it is made, which must wait for the worker.
        self._dropped_lines = cache(
            lambda: Counter("iudex_log_lines_dropped", "Lines not logged.", registry=registry)
        )
        self._waiting = cache(
            lambda: Gauge(
                "iudex_match_waiting_requests",
                "Requests that wait for a match to change.",
                multiprocess_mode="livesum",
                registry=registry,
            )
        )
        # `labels` checks its arguments and takes a lock on every call.
        self._requests, self._latency = cache(requests.labels), cache(latency.labels)
        self._refusals, self._lookups = cache(refusals.labels), cache(lookups.labels)
        self._match_events = cache(match_events.labels)

    def count_request(self, route: str, method: str, status: int, seconds: float) -> None:
        with suppress(OSError):
            self._requests(route, method, status).inc()
            self._latency(route).observe(seconds)

    def count_refusal(self, route: str, rule: str) -> None:
        with suppress(OSError):
            self._refusals(route, rule).inc()

    def count_lookup(self, result: str) -> None:
        with suppress(OSError):
            self._lookups(result).inc()

    def count_match_event(self, event: str) -> None:
        with suppress(OSError):
            self._match_events(event).inc()

    def count_waiting(self, requests: int) -> None:
        with suppress(OSError):
            self._waiting().set(requests)

    def count_dropped_line(self) -> None:
        with suppress(OSError):
            self._dropped_lines().inc()

    def exposition(self) -> bytes:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            registry = CollectorRegistry()
            MultiProcessCollector(registry)
        return generate_latest(registry)


def of_stored_matches(store: MatchStore) -> bytes:
    """These are the store's, so every instance reports the same, and they are not to be summed."""
    return generate_latest(_StoredMatches(store))


class _StoredMatches(Collector):
    def __init__(self, store: MatchStore) -> None:
        self._store = store

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            usage = self._store.usage()
        except StoreUnavailable:
            usage = None
        writable = usage is not None
        yield GaugeMetricFamily("iudex_matches_writable", "1 if a move can be stored.", writable)
        if usage is not None:
            yield GaugeMetricFamily("iudex_matches_stored", "Matches kept.", usage.matches)
            yield GaugeMetricFamily("iudex_matches_bytes", "What their store takes.", usage.bytes)
            yield GaugeMetricFamily("iudex_matches_fill_ratio", "1 when it is full.", usage.fill)
