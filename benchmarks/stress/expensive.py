"""The costliest requests, good and bad. None may hold /healthz for 250 ms. ROUTES=game,match picks routes."""

import os
import time
from contextlib import suppress
from statistics import median
from typing import NamedTuple

import orjson

from benchmarks.report import target
from benchmarks.stress.bad_requests import BAD_JSON, bad_requests
from benchmarks.stress.clients import connect, cpu_seconds, exchange, fetch, watching_health
from benchmarks.stress.good_requests import good_requests
from ginrummy import GinRummyError
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.operations.operation import Operation
from tests.servers import Server, serve

MOST_CPU, MOST_WAIT = 5, 0.25  # Seconds. A request that takes more than one runs in the pool for long work.
RUNS = 3


class Cost(NamedTuple):
    status: int
    cpu: float
    wait: float

    @property
    def allowed(self) -> bool:
        return self.status < 500 and self.cpu < MOST_CPU and self.wait < MOST_WAIT

    def __str__(self) -> str:
        return f"{self.status}, {self.cpu * 1e3:,.0f} ms of CPU, /healthz waited {self.wait * 1e3:.0f} ms"


def good() -> None:
    for operation in _operations():
        for title, request, tenth in good_requests(operation.name):
            body = orjson.dumps(request)
            cost = _in_new_workers(operation, body)
            growth = cost.cpu / _in_new_workers(operation, orjson.dumps(tenth)).cpu if tenth else 0
            figures = f"{len(body) / 1000:,.1f} kB; {cost}" + (f"; {growth:.1f}× a tenth of it" if tenth else "")
            whole = cost.status == 200 and not operation.answer(request).get("violation")
            target(title, figures, whole and cost.allowed and growth < 15)


def bad() -> None:
    """Every candidate is tried in this process, and each route's worst are then sent to a real worker."""
    with serve() as server:
        for title, body in BAD_JSON.items():
            cost = _median([_cost(server, "/v1/analyze", body) for _ in range(RUNS)])
            target(f"JSON of {title}", str(cost), cost.allowed)
        for operation in _operations():
            _warm(server, operation)
            title, request = max(bad_requests(operation), key=lambda bad: _cpu_here(operation, bad[1]))
            cost = _median([_cost(server, operation.path, orjson.dumps(request)) for _ in range(RUNS)])
            target(f"the worst for {operation.name}", f"{title}; {cost}", cost.allowed)


def first_requests() -> None:
    """What a worker does only once: such as loading the advisor."""
    advice = orjson.dumps(next(iter(OPERATIONS["advice"].examples.values())))
    for path, body in (
        ("/v1/advice", advice),
        ("/openapi.yaml", None),
        ("/openapi.json", None),
        ("/docs/swagger-ui-bundle.js", None),
    ):
        with serve() as server:
            cost = _cost(server, path, body)
        target(f"a worker's first {path}", str(cost), cost.status == 200 and cost.allowed)


def _operations() -> list[Operation]:
    return [OPERATIONS[name] for name in os.environ.get("ROUTES", ",".join(OPERATIONS)).split(",")]


def _cpu_here(operation: Operation, request: object) -> float:
    """Anything but a refusal stops the search."""
    started = time.process_time()
    with suppress(GinRummyError):
        operation.answer(request)
    return time.process_time() - started


def _in_new_workers(operation: Operation, body: bytes) -> Cost:
    """Whose caches have not seen the request."""
    costs = []
    for _ in range(RUNS):
        with serve() as server:
            _warm(server, operation)
            costs.append(_cost(server, operation.path, body))
    return _median(costs)


def _warm(server: Server, operation: Operation) -> None:
    exchange(connect(server.port), operation.path, orjson.dumps(next(iter(operation.examples.values()))))


def _cost(server: Server, path: str, body: bytes | None) -> Cost:
    """The CPU time is the worker's, so it includes reading the body, zipping the reply, and answering /healthz."""
    (worker,) = server.workers()
    with watching_health(server.port) as health:
        before = cpu_seconds(worker)
        status = fetch(connect(server.port), path, body, {"Accept-Encoding": "gzip"}).status
        cpu = cpu_seconds(worker) - before
    return Cost(status, cpu, health.longest)


def _median(costs: list[Cost]) -> Cost:
    statuses, cpus, waits = zip(*costs, strict=True)
    return Cost(max(statuses), median(cpus), median(waits))
