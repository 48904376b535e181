"""Prometheus metrics. Until an app switches them on, counting does nothing and the library is not imported."""

import os
from functools import cache

from flask import Flask, Response

from ginrummy_app.settings import METRICS_FOLDER

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class _Metrics:
    def __init__(self) -> None:
        from prometheus_client import CollectorRegistry, Counter, Histogram
        from prometheus_client.multiprocess import MultiProcessCollector

        self.registry = CollectorRegistry()
        # With a folder, each worker counts in files there, and any of them can add up all.
        own = None if METRICS_FOLDER in os.environ else self.registry
        if own is None:
            MultiProcessCollector(self.registry)  # type: ignore[no-untyped-call]
        requests = Counter("gin_rummy_requests", "Replies sent.", ["path", "status", "code"], registry=own)
        seconds = Histogram(
            "gin_rummy_request_duration_seconds", "From headers to reply.", ["path"], registry=own, buckets=_BUCKETS
        )
        # Labels come from short fixed lists, and finding one costs more than counting it.
        self.requests, self.seconds = cache(requests.labels), cache(seconds.labels)
        self.lines = Counter("gin_rummy_log_lines_dropped", "Lines that standard output did not take.", registry=own)


_metrics: _Metrics | None = None


def add_metrics(app: Flask) -> None:
    from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

    global _metrics
    metrics = _metrics = _metrics or _Metrics()

    @app.get("/metrics")
    def show_metrics() -> Response:
        return Response(generate_latest(metrics.registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def count_request(path: str | None, status: int, code: str | None, seconds: float) -> None:
    if _metrics:
        _metrics.requests(path or "other", status, code or "").inc()
        _metrics.seconds(path or "other").observe(seconds)


def count_dropped_line() -> None:
    if _metrics:
        _metrics.lines.inc()
