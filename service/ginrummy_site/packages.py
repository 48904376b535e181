"""What the engine needs in a browser: Pyodide, from npm, and the wheels, from pip and from this checkout."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules/pyodide"  # package.json pins it.

# numpy's only wheel for Pyodide's platform is this release candidate.
NUMPY = "numpy==2.6.0rc1"

Wheels = dict[str, bytes]  # By file name.


@dataclass(frozen=True)
class Packages:
    engine: Wheels
    advisor: Wheels  # Empty if numpy could not be had.


def gather(numpy: str = NUMPY) -> Packages:
    ours = _wheels_from("hatchling", "build", "--target", "wheel", "--directory")
    marshmallow = _download("marshmallow", "--constraint", "constraints.txt")
    try:
        advisor = _download(numpy)
    except subprocess.CalledProcessError:
        advisor = {}
    return Packages(engine=marshmallow | ours, advisor=advisor)


def pyodide_version() -> str:
    return str(json.loads((PYODIDE / "package.json").read_bytes())["version"])


def _download(*requirement: str) -> Wheels:
    runtime = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{runtime['abi_version']}_{runtime['arch']}"
    for_pyodide = ["--only-binary=:all:", "--platform", platform, "--python-version", runtime["python"]]
    quietly = ["--quiet", "--disable-pip-version-check"]
    return _wheels_from("pip", "download", *requirement, "--no-deps", *for_pyodide, *quietly, "--dest")


def _wheels_from(module: str, *arguments: str) -> Wheels:
    """Runs a tool whose last argument is the folder that it writes wheels to."""
    with TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", module, *arguments, folder], cwd=ROOT, check=True, stdout=subprocess.DEVNULL
        )
        return {wheel.name: wheel.read_bytes() for wheel in Path(folder).glob("*.whl")}
