"""Starting gunicorn on a socket of our own."""

import os
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

from ginrummy_app.server.hooks import post_request
from ginrummy_app.settings import METRICS_FOLDER

_REPLY_SECONDS = 60
_SHARED_MEMORY = Path("/dev/shm")


def listen(host: str, port: int) -> socket.socket:
    """Bound here because gunicorn retries a busy port for five seconds, and then says little."""
    family, _, _, _, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
    both = address[0] == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Or a client that never reads would keep its reply in memory.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _REPLY_SECONDS * 1000)
    return listener


@contextmanager
def metrics_folder() -> Iterator[None]:
    """A new folder for the workers' counts. It must be named before prometheus_client is imported."""
    os.environ[METRICS_FOLDER] = folder = tempfile.mkdtemp(prefix="gin-rummy-metrics-", dir=_scratch())
    owner = os.getpid()
    try:
        yield
    finally:
        if os.getpid() == owner:  # Workers are forked inside the block, and leave through it too.
            shutil.rmtree(folder, ignore_errors=True)


def _scratch() -> str | None:
    return str(_SHARED_MEMORY) if os.access(_SHARED_MEMORY, os.W_OK) else None


def serve(app: WSGIApplication, listener: socket.socket, **chosen: int) -> None:
    """Serve until a signal stops the server. The `chosen` settings go by gunicorn's names."""
    settings = {
        "bind": f"fd://{listener.detach()}",
        **chosen,
        "worker_class": "ginrummy_app.server.worker.Worker",
        "post_request": post_request,
        "proc_name": "gin-rummy",
        # These two let it run with no writable home or temporary folder.
        "control_socket_disable": True,
        "worker_tmp_dir": _scratch(),
    }

    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return app

    Server().run()
