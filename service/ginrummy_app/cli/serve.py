"""The `serve` command and its settings."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from importlib.util import find_spec
from typing import Any, TypeVar

import click

from ginrummy.errors import excerpt
from ginrummy_app.server.cores import usable_cores
from ginrummy_app.settings import CORS_ORIGINS, METRICS, REQUEST_LOG, parse_origins

_F = TypeVar("_F", bound=Callable[..., None])
_EXAMPLES = """\b
Examples:
  gin-rummy serve
  gin-rummy serve --host 0.0.0.0 --port 8080 --cors-origins https://example.com"""

_IN_GUNICORN = {"--connections": "worker_connections", "--keep-alive": "keepalive", "--grace": "graceful_timeout"}
_NO_GUNICORN = (
    "serve needs gunicorn, which does not run on Windows. Use Docker or WSL, "
    "or for yourself alone: python -m flask --app ginrummy_app.web run --port 8000"
)


def _whole_number(least: int, most: int) -> click.IntRange:
    kind = click.IntRange(least, most)
    kind.name = "integer"  # Or an error says "not a valid integer range".
    return kind


def _setting(flag: str, variable: str, default: object, about: str, **options: Any) -> Callable[[_F], _F]:
    names = [flag, _IN_GUNICORN[flag]] if flag in _IN_GUNICORN else [flag]
    return click.option(*names, envvar=variable, show_envvar=True, default=default, help=about, **options)


@click.command(epilog=_EXAMPLES, context_settings={"show_default": True})
@_setting("--host", "GIN_RUMMY_HOST", "127.0.0.1", "The address to bind. :: is every address, IPv4 too.")
@_setting("--port", "PORT", 8000, "0 takes a free port.", type=_whole_number(0, 65535))
@_setting(
    "--workers",
    "WEB_CONCURRENCY",
    usable_cores,
    "How many processes answer requests.",
    type=_whole_number(1, 256),
    show_default="one for each usable core",
)
@_setting("--cors-origins", CORS_ORIGINS, "*", "The pages that may call the API: *, none, or a list split by commas.")
@_setting("--connections", "GIN_RUMMY_CONNECTIONS", 10_000, "For each worker.", type=_whole_number(1, 100_000))
@_setting("--keep-alive", "GIN_RUMMY_KEEP_ALIVE", 5, "Seconds that a client may be idle.", type=_whole_number(1, 3600))
# `docker stop` waits ten seconds, and then kills.
@_setting("--grace", "GIN_RUMMY_GRACE", 8, "Seconds that requests get after SIGTERM.", type=_whole_number(0, 3600))
@_setting("--request-log/--no-request-log", REQUEST_LOG, True, "Write a JSON line for each request to standard output.")
@_setting("--metrics/--no-metrics", METRICS, False, "Serve Prometheus metrics at /metrics.")
def serve(host: str, port: int, cors_origins: str, request_log: bool, metrics: bool, **of_gunicorn: int) -> None:
    """Serve the API and the web page."""
    if sys.platform == "win32" or not find_spec("fcntl"):
        raise click.ClickException(_NO_GUNICORN)
    try:
        origins = parse_origins(cors_origins)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=f"'--cors-origins' (env var: '{CORS_ORIGINS}')") from None
    # gunicorn reads this itself when imported, and fails on a bad value that the flag has overridden.
    os.environ["WEB_CONCURRENCY"] = str(of_gunicorn["workers"])

    from ginrummy_app.server import launch
    from ginrummy_app.web import create_app

    try:
        listener = launch.listen(host, port)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise click.ClickException(f"Port {port} is already in use. Choose another with --port or PORT.") from None
        raise click.ClickException(f"Cannot listen on {excerpt(host)}, port {port}: {error}") from None
    with ExitStack() as stack:
        if metrics:
            try:
                stack.enter_context(launch.metrics_folder())
            except OSError:
                raise click.ClickException("--metrics needs to write in /dev/shm or in TMPDIR, and cannot.") from None
        app = create_app(cors_origins=origins, request_log=request_log, metrics=metrics)
        launch.serve(app, listener, **of_gunicorn)
