"""`make client`: generate a Python client from openapi.yaml, type-check a program against it, and run that."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.samples import ROOT
from tests.servers import BIN, serve

PROGRAM = Path(__file__).with_name("program.py")

with tempfile.TemporaryDirectory() as folder:
    package = Path(folder, "gin_rummy_client")
    settings = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": folder, "MYPYPATH": folder}

    def run(*command):
        subprocess.run(command, cwd=folder, env=os.environ | settings, check=True, timeout=300)

    generate = "generate", "--meta", "none", "--fail-on-warning", "--output-path", package
    run("openapi-python-client", *generate, "--path", ROOT / "openapi.yaml")
    if numbered := [file.name for file in package.glob("models/*.py") if re.search(r"type_\d", file.name)]:
        sys.exit(f"The generator had to invent classes for unions: {', '.join(numbered)}")
    run("mypy", "--strict", "--follow-imports", "silent", PROGRAM)
    with serve() as server:
        run(sys.executable, PROGRAM, server.url)
