"""gunicorn's gevent worker, made fair to its connections, and made to refuse bad HTTP with a problem."""

import gc
import os
import resource
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
from gunicorn.workers.ggevent import GeventWorker

from ginrummy_app.problems import busy
from ginrummy_app.server.connections import Connections, drain
from ginrummy_app.server.refusals import answer_exception, refuse
from ginrummy_app.settings import read_settings
from ginrummy_app.web.body import body_left_unread
from ginrummy_app.web.factory import SETTINGS

REPLY_SECONDS = 60
_SPARE = 128  # Room to accept newcomers while the worker is full, so as to make room for them or refuse them.
_OTHER_FILES = 64
_TICK_SECONDS = 0.1


class Worker(GeventWorker):
    def init_process(self) -> None:
        # There is a worker for each core, and the advisor's matrices are too small to gain from threads.
        for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
            os.environ.setdefault(name, "1")
        files = _allow_open_files(self.worker_connections + _SPARE + _OTHER_FILES)
        most = max(1, files - _SPARE - _OTHER_FILES)
        self._connections = Connections(most)
        self.worker_connections = most + _SPARE
        super().init_process()

    def load_wsgi(self) -> None:
        super().load_wsgi()
        app: Any = self.wsgi
        # An app that is wrapped in other middleware does not show its settings.
        self._settings = getattr(app, "extensions", {}).get(SETTINGS) or read_settings()

        def closing_on_unread_bodies(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            """gunicorn would read all the rest, to keep the connection. It ignores an app's Connection header."""
            reply: Iterable[bytes] = app(environ, start_response)
            connection = environ["gunicorn.socket"]
            if connection.request and body_left_unread(environ):
                connection.unread = True
                connection.request.force_close()
            return reply

        self.wsgi = closing_on_unread_bodies  # type: ignore[assignment]

    def run(self) -> None:
        # The collector stops every thread, and by default it walks a large body's new lists again and again.
        gc.set_threshold(20_000)
        # While a pool's thread works, a short request waits this long after each system call. The default is 5 ms.
        sys.setswitchinterval(0.001)
        gevent.spawn(self._keep_house)
        super().run()
        self._connections.report()

    def _keep_house(self) -> None:
        for tick in count():
            gevent.sleep(_TICK_SECONDS)
            if not self.alive:
                self._connections.close_idle()
            if tick % 10 == 0:
                self._connections.report()

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        connection: Any = self._connections.admit(client)
        if connection is None:
            refuse(client, self._settings, busy("The server has no room for another connection."))
            drain(client)
            return
        try:
            super().handle(listener, connection, addr)
        finally:
            self._connections.forget(connection)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        sock.serve(req)
        sock.settimeout(REPLY_SECONDS)  # A client that never reads would otherwise keep its reply in memory.
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's way to close a connection.
        sock.settimeout(None)
        sock.serve(None)
        gevent.sleep(0)  # Without this, one busy keep-alive connection can starve the others.

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        if not isinstance(exc, gevent.GreenletExit):  # The grace ran out, which is no fault of the request.
            answer_exception(client, self._settings, exc)
            client.unread = True


def _allow_open_files(wanted: int) -> int:
    """Many systems start a process with a limit of 1,024 or 256, which it may raise. Returns how many we may use."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(OSError, ValueError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (wanted if hard == resource.RLIM_INFINITY else min(wanted, hard), hard)
        )
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
