"""Starting gunicorn on a socket of our own."""

import socket
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication

_SHARED_MEMORY = Path("/dev/shm")


def listen(host: str, port: int) -> socket.socket:
    """Bound here because gunicorn retries a busy port for five seconds, and then says little."""
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    return socket.create_server(address, family=family, backlog=2048)


def serve(app: WSGIApplication, listener: socket.socket, *, workers: int, keep_alive: int, grace: int) -> None:
    """Serve until a signal stops the server."""
    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "ginrummy_app.server.worker.Worker",
        "keepalive": keep_alive,
        "graceful_timeout": grace,
        "proc_name": "gin-rummy",
        # These two let it run with no writable home or temporary folder.
        "control_socket_disable": True,
        "worker_tmp_dir": str(_SHARED_MEMORY) if _SHARED_MEMORY.is_dir() else None,
    }

    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return app

    Server().run()
