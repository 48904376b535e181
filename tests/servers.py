"""Real servers on loopback, for the tests and the benchmarks."""

import http.client
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.samples import ROOT

BIN = Path(sys.executable).parent
GIN_RUMMY = str(BIN / "gin-rummy")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def clean_environment(**settings):
    ours = ("GIN_RUMMY_", "PORT", "WEB_CONCURRENCY", "PROMETHEUS_", "NO_COLOR", "FORCE_COLOR")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)} | settings


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.005)
    return found


class Server:
    """A command that serves on the port that replaces {port} in its arguments and settings.

    With port=0, gunicorn picks one, which tests that run side by side cannot both pick.
    """

    def __init__(self, *command, port=None, cwd=ROOT, stdout=None, **settings):
        self.port = free_port() if port is None else port
        self._folder = tempfile.TemporaryDirectory()
        self._out, self._err = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        with self._out.open("w") as out, self._err.open("w") as err:
            self.process = subprocess.Popen(
                [str(word).replace("{port}", str(self.port)) for word in command],
                env=clean_environment(
                    **{name: value.replace("{port}", str(self.port)) for name, value in settings.items()}
                ),
                cwd=cwd,
                stdout=stdout or out,
                stderr=err,
                start_new_session=True,
            )
        try:
            wait_for(self._answers, "the server to start")
        except BaseException:
            self.stop()
            raise

    def _answers(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended at once:\n{self.stderr}")
        if not self.port:
            if not (listening := re.search(r"Listening at: \S+:(\d+) ", self.stderr)):
                return None
            self.port = int(listening[1])
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status
        except OSError:
            return None
        finally:
            connection.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def stdout(self):
        return self._out.read_text()

    @property
    def stderr(self):
        return self._err.read_text()

    def workers(self):
        """The ids of the workers that are alive, as gunicorn announced them."""
        booted = [int(line.rsplit(" ", 1)[1]) for line in self.stderr.splitlines() if "Booting worker" in line]
        return [pid for pid in booted if _alive(pid)]

    def stop(self):
        """At once: the server has a process group of its own."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._folder.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def serve(*flags, workers=1, port=0, **options):
    return Server(GIN_RUMMY, "serve", "--port", "{port}", "--workers", workers, *flags, port=port, **options)


def _alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
