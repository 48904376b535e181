"""The nginx example, in front of two replicas."""

import json
import os
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.report import program, target
from benchmarks.stress.clients import BODY, connect, exchange, fetch, in_words, load
from ginrummy.photos.photo import LARGEST_PHOTO
from ginrummy_app.web.documents import STATIC
from tests.samples import ROOT
from tests.servers import Server, free_port, serve


def measure() -> None:
    for stop in (signal.SIGTERM, signal.SIGKILL):
        _rolling_restart(stop)
    _own_refusals()
    _first_visit()


def _rolling_restart(stop: signal.Signals) -> None:
    with ExitStack() as stack:
        replicas = [stack.enter_context(serve()) for _ in range(2)]
        proxy = stack.enter_context(_nginx([replica.port for replica in replicas], rate=100_000))
        with load(proxy.port, 8) as tally:
            time.sleep(1)
            for old in replicas[:]:
                os.killpg(old.process.pid, stop)
                old.process.wait(20)
                time.sleep(0.2)
                replicas.append(stack.enter_context(serve(port=old.port)))
            time.sleep(1)
        shares = [replica.stdout.count("/v1/score") for replica in replicas]
    figures = f"{len(tally.lost)} lost of {len(tally.seconds):,}; the old and new replicas answered {shares}"
    target(f"both replicas restarted in turn, by {stop.name}", figures, all(shares) and not tally.lost)


def _own_refusals() -> None:
    """No replica is running, so every reply is nginx's own."""
    found = {}
    with _nginx([free_port(), free_port()], rate=1) as proxy:
        for body in [bytes(LARGEST_PHOTO + 1), *[BODY] * 120]:
            connection = connect(proxy.port)
            connection.request("POST", "/v1/score", body, {"Origin": "https://cards.example"})
            reply = connection.getresponse()
            problem = json.load(reply)
            connection.close()
            headers = reply.getheader("Content-Type"), reply.getheader("Access-Control-Allow-Origin")
            sound = headers == ("application/problem+json", "*") and problem["status"] == reply.status
            found[reply.status] = problem["errors"][0]["code"] if sound else "unsound"
    wanted = {413: "too_large", 503: "busy", 429: "rate_limited"}
    target("nginx's own refusals are problems with CORS headers", str(found), found == wanted)


def _first_visit() -> None:
    """The page fetches each file, and so does its service worker. The rate limit here would refuse half of that."""
    files = [path.relative_to(STATIC) for path in STATIC.rglob("*") if path.is_file()]
    with serve() as replica, _nginx([replica.port, replica.port], rate=1) as proxy:
        connection = connect(proxy.port)
        statuses = Counter(exchange(connection, f"/static/{file}") for file in files * 2)
        returned = fetch(connection, "/v1/score", BODY, {"X-Request-ID": "mine-1"}).getheader("X-Request-ID")
    target("the page's files are not rate limited", in_words(statuses), set(statuses) == {200})
    target("a client's request id is kept", f"mine-1 came back as {returned}", returned == "mine-1")


@contextmanager
def _nginx(replicas: list[int], rate: int) -> Iterator[Server]:
    """The documented example, on free ports and with another rate limit."""
    port = free_port()
    example = (ROOT / "docs/examples/nginx.conf").read_text().replace("rate=50r/s", f"rate={rate}r/s")
    for documented, free in zip((8001, 8002, 8080), (*replicas, port), strict=True):
        example = example.replace(f"127.0.0.1:{documented}", f"127.0.0.1:{free}")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # Under root, its workers are another user, and keep large bodies here.
        config = Path(folder, "nginx.conf")
        config.write_text(f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {temporary}\n{example}}}")
        with Server(program("nginx"), "-p", folder, "-e", "stderr", "-c", config, port=port) as proxy:
            yield proxy
