"""Running the command in this process, or in one of its own where the test is about its streams."""

import os
import pty
import subprocess
from contextlib import suppress

from click.testing import CliRunner

from ginrummy_app.cli import main
from tests.servers import GIN_RUMMY, clean_environment


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False, env={"FORCE_COLOR": None})


def on_a_terminal(*arguments, **settings):
    ours, theirs = pty.openpty()
    environment = clean_environment(TERM="xterm", **settings)
    with subprocess.Popen([GIN_RUMMY, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    return shown.decode()
