"""Compiles the modules that the engine imports as it starts. Compiling them in the browser doubles the time to start.

Bytecode belongs to one version of Python, so `in_pyodide.mjs` runs this in Pyodide's own. It reads the wheels in the
working folder, and writes two archives there.
"""

import importlib
import py_compile
import sys
import sysconfig
from importlib.util import cache_from_source
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def main() -> None:
    installed = Path(sysconfig.get_path("purelib")).resolve()
    for wheel in sorted(Path().glob("*.whl")):
        ZipFile(wheel).extractall(installed)
    importlib.invalidate_caches()
    importlib.import_module("ginrummy_app.in_browser")
    imported = {Path(file) for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))}

    _write_archive("bytecode.zip", _caches_for(installed, imported))
    _write_archive("python_stdlib.zip", _standard_library(imported))


def _caches_for(installed: Path, imported: set[Path]) -> dict[str, bytes]:
    """The `__pycache__` files to unpack over the wheels."""
    sources = [path for path in sorted(imported) if path.is_relative_to(installed)]
    return {cache_from_source(path.relative_to(installed)): _compiled(path.read_bytes(), path) for path in sources}


def _standard_library(imported: set[Path]) -> dict[str, bytes]:
    """Python reads no `__pycache__` in a zip file, so here the bytecode takes its source's place."""
    location = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    library = ZipFile(location)
    files = {}
    for name in library.namelist():
        if location / name in imported:
            files[f"{name}c"] = _compiled(library.read(name), location / name)
        else:
            files[name] = library.read(name)
    return files


def _compiled(source: bytes, shown_as: Path) -> bytes:
    with TemporaryDirectory() as folder:
        module, compiled = Path(folder, "module.py"), Path(folder, "module.pyc")
        module.write_bytes(source)
        py_compile.compile(
            str(module),
            cfile=str(compiled),
            dfile=str(shown_as),
            doraise=True,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,  # Unpacking gives a file a new time.
        )
        return compiled.read_bytes()


def _write_archive(name: str, files: dict[str, bytes]) -> None:
    """With no dates, so that a build of the same code has the same hash, and is not downloaded again."""
    with ZipFile(name, "w") as archive:
        for member, content in files.items():
            archive.writestr(ZipInfo(member), content, ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    main()
