"""The `serve` command and its settings."""

import errno
import os
import sys
from contextlib import ExitStack
from importlib.util import find_spec

import click

from ginrummy.errors import excerpt
from ginrummy_app.server.cores import usable_cores
from ginrummy_app.settings import CORS_ORIGINS, METRICS, REQUEST_LOG, parse_origins

_EXAMPLES = """\b
Examples:
  gin-rummy serve
  gin-rummy serve --host 0.0.0.0 --port 8080 --cors-origins https://example.com"""

_NO_GUNICORN = (
    "serve needs gunicorn, which does not run on Windows. Use Docker or WSL, "
    "or for yourself alone: python -m flask --app ginrummy_app.web run --port 8000"
)


def _whole_number(least: int, most: int) -> click.IntRange:
    kind = click.IntRange(least, most)
    kind.name = "integer"  # Or an error says "not a valid integer range".
    return kind


@click.command(epilog=_EXAMPLES, context_settings={"show_default": True})
@click.option(
    "--host",
    envvar="GIN_RUMMY_HOST",
    show_envvar=True,
    default="127.0.0.1",
    help="The address to bind. :: is every address, IPv4 too.",
)
@click.option(
    "--port", envvar="PORT", show_envvar=True, default=8000, type=_whole_number(0, 65535), help="0 takes a free port."
)
@click.option(
    "--workers",
    envvar="WEB_CONCURRENCY",
    show_envvar=True,
    default=usable_cores,
    show_default="one for each usable core",
    type=_whole_number(1, 256),
    help="How many processes answer requests.",
)
@click.option(
    "--cors-origins",
    envvar=CORS_ORIGINS,
    show_envvar=True,
    default="*",
    metavar="ORIGINS",
    help="The web pages that may call the API: *, none, or a list split by commas.",
)
@click.option(
    "--connections",
    envvar="GIN_RUMMY_CONNECTIONS",
    show_envvar=True,
    default=10_000,
    type=_whole_number(1, 100_000),
    help="How many connections each worker holds.",
)
@click.option(
    "--keep-alive",
    envvar="GIN_RUMMY_KEEP_ALIVE",
    show_envvar=True,
    default=5,
    type=_whole_number(1, 3600),
    help="Seconds that a connection may be idle, or take over its headers.",
)
@click.option(
    "--grace",
    envvar="GIN_RUMMY_GRACE",
    show_envvar=True,
    default=8,  # `docker stop` waits ten seconds, and then kills.
    type=_whole_number(0, 3600),
    help="Seconds that running requests get to finish after SIGTERM.",
)
@click.option(
    "--request-log/--no-request-log",
    envvar=REQUEST_LOG,
    show_envvar=True,
    default=True,
    help="Write one JSON line for each request to standard output.",
)
@click.option(
    "--metrics/--no-metrics",
    envvar=METRICS,
    show_envvar=True,
    default=False,
    help="Serve Prometheus metrics at /metrics.",
)
def serve(
    host: str,
    port: int,
    workers: int,
    cors_origins: str,
    connections: int,
    keep_alive: int,
    grace: int,
    request_log: bool,
    metrics: bool,
) -> None:
    """Serve the API and the web page."""
    if sys.platform == "win32" or not find_spec("fcntl"):
        raise click.ClickException(_NO_GUNICORN)
    try:
        origins = parse_origins(cors_origins)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=f"'--cors-origins' (env var: '{CORS_ORIGINS}')") from None
    # gunicorn reads this itself when imported, and fails on a bad value that the flag has overridden.
    os.environ["WEB_CONCURRENCY"] = str(workers)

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
        launch.serve(app, listener, workers=workers, connections=connections, keep_alive=keep_alive, grace=grace)
