"""`make stress`: bounded trouble for servers of our own, on loopback. It reads /proc, so it needs Linux."""

from benchmarks.report import run_parts
from benchmarks.stress import crowds, expensive, memory, proxy

if __name__ == "__main__":
    run_parts(
        {
            "stalled": crowds.stalled_connections,
            "nginx": proxy.measure,
            "memory": memory.measure,
            "reviews": crowds.reviews,
            "crowds": crowds.measure,
            "first": expensive.first_requests,
            "good": expensive.good,
            "bad": expensive.bad,
        }
    )
