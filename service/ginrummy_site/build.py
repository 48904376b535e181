"""The site's files: the server's own page, told to use the engine, and that engine beside it."""

import json
import re
import shutil
from pathlib import Path

from ginrummy_app.operations.about import list_rules
from ginrummy_app.web.release import PAGE, Files, integrity, page_files, service_worker
from ginrummy_site.packages import ROOT, Packages

STATIC = ROOT / "service/ginrummy_app/web/static"
ENGINE = "static/engine/"
MANIFEST = "static/manifest.webmanifest"
ONNX_SCRIPT = "onnxruntime.js"

# A static host sends no policy, so the page carries its own. Pyodide cannot start without 'wasm-unsafe-eval'.
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'"
)
NOTICE = """\
This folder includes Pyodide {version}, under the Mozilla Public License 2.0. Part of its library is compiled.
Its source, and the licenses of what it contains, such as CPython, are at https://github.com/pyodide/pyodide.
It also includes onnxruntime-web, by Microsoft, under the MIT License. Each wheel holds its own license.
"""


def site_files(packages: Packages) -> Files:
    pyodide = f"pyodide-{packages.pyodide_version}/"
    engine = _under(pyodide, packages.runtime) | packages.engine
    listing = {"pyodide": pyodide, "engine": _listed(engine), "advisor": _listed(packages.advisor)}
    listing |= {"onnx": ONNX_SCRIPT, "reader": _listed(packages.reader)}

    # The service worker fetches the page's files. The page fetches the large downloads itself, to show its progress.
    page = page_files(STATIC)
    page[PAGE] = _for_the_site(page[PAGE].decode()).encode()
    # An icon on the home screen must open on a host with no index for folders too.
    page[MANIFEST] = page[MANIFEST].replace(b'url": "../', b'url": "../index.html')
    page["static/rules.json"] = json.dumps(list_rules()).encode()
    page[f"{ENGINE}downloads.json"] = json.dumps(listing, indent=2).encode()
    page[f"{ENGINE}NOTICE.txt"] = NOTICE.format(version=packages.pyodide_version).encode()
    page |= _under(ENGINE + pyodide, packages.scripts)
    page[ENGINE + ONNX_SCRIPT] = packages.onnx_script
    downloads, on_demand = _under(ENGINE, engine | packages.advisor), _under(ENGINE, packages.reader)
    worker = service_worker(STATIC, files=page, downloads=downloads, on_demand=on_demand)
    return page | downloads | on_demand | {"sw.js": worker}


def write_site(files: Files, folder: Path) -> None:
    """Replaces the folder, so that nothing of an earlier release is left in it."""
    if folder.exists():
        shutil.rmtree(folder)
    for address, content in files.items():
        path = folder / ("index.html" if address == PAGE else address)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _listed(files: Files) -> list[dict[str, object]]:
    return [{"name": name, "size": len(content), "integrity": integrity(content)} for name, content in files.items()]


def _under(folder: str, files: Files) -> dict[str, bytes]:
    return {folder + name: content for name, content in files.items()}


def _for_the_site(html: str) -> str:
    """Adds the policy and the tag that `shared/engine.js` looks for, and drops the link to the server's reference."""
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    marker = '<meta name="gin-rummy-site" content="">'
    html = _replace_one(html, '<meta charset="utf-8">', rf"\g<0>{policy}{marker}")
    return _replace_one(html, '<a href="docs">.*?</a>', "")


def _replace_one(html: str, pattern: str, replacement: str) -> str:
    changed, count = re.subn(pattern, replacement, html)
    if count != 1:
        raise ValueError(f"index.html must have {pattern} once, and has it {count} times.")
    return changed
