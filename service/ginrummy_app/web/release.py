"""One release of the page: its files, and the service worker that keeps them for use with no network."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

Files = Mapping[str, bytes]  # By address, relative to the page.

PAGE = "./"


def page_files(static: Path) -> dict[str, bytes]:
    """All that the page loads. The API reference is not part of it."""
    files = {PAGE: (static / "index.html").read_bytes()}
    for path in sorted(static.rglob("*")):
        name = path.relative_to(static).as_posix()
        if path.is_file() and name not in ("index.html", "sw.js") and not name.startswith(("docs/", ".")):
            files[f"static/{name}"] = path.read_bytes()
    return files


def service_worker(static: Path, *, files: Files, downloads: Files, on_demand: Files) -> bytes:
    """The script, with every file's hash in front of it, so that a change to any file makes a new worker.

    `downloads` are the engine's large files, which only the static site has. Those `on_demand` wait for a first use.
    """
    groups = {"files": files, "downloads": downloads, "onDemand": on_demand}
    listed = {name: {address: integrity(each[address]) for address in each} for name, each in groups.items()}
    release = {"digest": integrity(json.dumps(listed).encode()), **listed}
    return f"const RELEASE = {json.dumps(release)};\n".encode() + (static / "sw.js").read_bytes()


def integrity(content: bytes) -> str:
    """The hash as a browser's `integrity` option takes it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
