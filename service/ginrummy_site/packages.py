"""What the engine needs in a browser: Pyodide, from npm, and the wheels, from pip and from this checkout."""

import io
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDE = ROOT / "node_modules/pyodide"  # package.json pins it.
ONNX = ROOT / "node_modules/onnxruntime-web/dist"
GRAPH = "ginrummy/photos/cards.onnx"

# The older numpy in Pyodide's lock file is only on Pyodide's own site. From this release on, pip can fetch the wheel.
NUMPY = "numpy==2.6.0"


@dataclass(frozen=True)
class Packages:
    """Each group of files is by name."""

    pyodide_version: str
    scripts: dict[str, bytes]  # Pyodide's JavaScript.
    runtime: dict[str, bytes]  # What those scripts fetch.
    engine: dict[str, bytes]  # Archives, to unpack in this order.
    advisor: dict[str, bytes]  # numpy's wheel.
    onnx_script: bytes
    reader: dict[str, bytes]  # What reads photos: the runtime, and then the graph.


def gather() -> Packages:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        _run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder)
        _drop_the_graph(next(folder.glob("*.whl")))
        _download(folder, "marshmallow", "python-dateutil", "--constraint", "constraints.txt")
        _download(folder / "advisor", NUMPY)
        _run("node", HERE / "in_pyodide.mjs", HERE / "bytecode.py", cwd=folder)
        return Packages(
            pyodide_version=json.loads((PYODIDE / "package.json").read_bytes())["version"],
            # They end in .js, because some hosts have no media type for .mjs.
            scripts={f"{name}.js": (PYODIDE / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")},
            runtime=_read(PYODIDE, "pyodide.asm.wasm", "pyodide-lock.json") | _read(folder, "python_stdlib.zip"),
            engine=_read(folder, "*.whl", "bytecode.zip"),
            advisor=_read(folder / "advisor", "*.whl"),
            onnx_script=(ONNX / "ort.wasm.bundle.min.mjs").read_bytes(),
            reader=_read(ONNX, "ort-wasm-simd-threaded.wasm") | _read(ROOT / "service", GRAPH),
        )


def _drop_the_graph(wheel: Path) -> None:
    """It is fetched apart, so that the first ruling need not wait for it."""
    with ZipFile(io.BytesIO(wheel.read_bytes())) as whole, ZipFile(wheel, "w") as lighter:
        for member in whole.infolist():
            if member.filename != GRAPH:
                lighter.writestr(member, whole.read(member))


def _download(folder: Path, *requirement: str) -> None:
    runtime = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{runtime['abi_version']}_{runtime['arch']}"
    for_pyodide = ["--only-binary=:all:", "--platform", platform, "--python-version", runtime["python"]]
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    _run(*pip, "download", *requirement, "--no-deps", *for_pyodide, "--dest", folder)


def _run(*command: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def _read(folder: Path, *patterns: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for pattern in patterns for path in sorted(folder.glob(pattern))}
