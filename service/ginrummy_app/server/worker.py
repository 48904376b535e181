"""gunicorn's gevent worker, with the settings of its process."""

import gc
import logging
import resource
import sys
from contextlib import suppress

from gunicorn.workers.ggevent import GeventWorker

from ginrummy_app.web.pools import LONG_WORK

_OTHER_FILES = 64


class Worker(GeventWorker):
    def run(self) -> None:
        # The collector stops every thread, and by default it walks a large body's new lists again and again.
        gc.set_threshold(20_000)
        # While a pool's thread works, a short request waits this long after each system call. The default is 5 ms.
        sys.setswitchinterval(0.001)
        _allow_open_files(self.worker_connections + _OTHER_FILES)
        # Its warnings quote malformed requests, which may hold cards and names; and any client could fill a pipe.
        logging.getLogger("gunicorn.error").setLevel(logging.ERROR)
        LONG_WORK.is_stopping = lambda: not self.alive
        super().run()


def _allow_open_files(wanted: int) -> None:
    """Many systems start a process with a limit of 1,024 or 256, which it may raise."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(OSError, ValueError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
