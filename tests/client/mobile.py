"""`make mobile-clients`: generate clients with openapi-generator, and run as much of each as can be run.

It needs `java`, `dart` and `kotlinc`, and no Dart or Maven package. To try one language, name it as an argument.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.resources import files
from os import pathsep
from pathlib import Path

from tests.samples import ROOT
from tests.servers import serve

HERE = Path(__file__).parent
GENERATOR = files("openapi_generator_cli") / "openapi-generator.jar"


def run(program, *arguments, **options):
    if not shutil.which(program):
        sys.exit(f"{program} is not on the PATH. docs/clients.md says how to install it.")
    subprocess.run([program, *map(str, arguments)], check=True, timeout=900, **options)


def generate(language, folder, *options):
    """With the options that docs/clients.md gives."""
    paths = "--input-spec", ROOT / "openapi.yaml", "--output", folder
    command = "generate", "--generator-name", language, "--model-name-prefix", "Gin", *paths, *options
    run("java", "-Dlog.level=error", "-jar", GENERATOR, *command, stdout=subprocess.DEVNULL)


def refuse_models(models, pattern, fault):
    assert models, "No model was generated."
    if names := [model.name for model in models if re.search(pattern, model.read_text(encoding="utf-8"))]:
        sys.exit(f"These generated models {fault}: {', '.join(names)}")


def dart(folder, url):
    """The generated code is run unchanged, on stand-ins for the four packages that it imports."""
    generate("dart", folder)
    libraries = {"openapi": folder / "lib"}
    for stand_in in HERE.glob("dart/stand_ins/*.dart"):
        libraries[stand_in.stem] = folder / stand_in.stem
        libraries[stand_in.stem].mkdir()
        shutil.copy(stand_in, libraries[stand_in.stem])
    packages = [{"name": name, "rootUri": f"{path.as_uri()}/"} for name, path in libraries.items()]
    (folder / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}), encoding="utf-8")
    run("dart", "--enable-asserts", f"--packages={folder / 'packages.json'}", HERE / "dart/program.dart", url)


def kotlin(folder, url):
    """Only the models are compiled and run, on the copy of Jackson that is inside the generator."""
    generate("kotlin", folder, "--additional-properties", "serializationLibrary=jackson")
    models = list(folder.glob("src/main/**/models/*.kt"))
    refuse_models(models, r"\) : kotlin\.collections\.HashMap", "are maps")
    program = folder / "program.jar"
    run("kotlinc", "-nowarn", "-include-runtime", "-classpath", GENERATOR, "-d", program, *models, HERE / "program.kt")
    run("java", "-classpath", f"{program}{pathsep}{GENERATOR}", "ProgramKt", url)


def swift(folder, url):
    """It is only generated, since CI has no Swift compiler."""
    generate("swift6", folder)
    models = list(folder.glob("Sources/**/Models/*.swift"))
    refuse_models(models, r"var additionalProperties", "are maps")
    print(f"The Swift client was generated, with {len(models)} models.")


if __name__ == "__main__":
    LANGUAGES = {language.__name__: language for language in (dart, kotlin, swift)}
    with serve() as server:
        for name in sys.argv[1:] or LANGUAGES:
            with tempfile.TemporaryDirectory() as temporary:
                LANGUAGES[name](Path(temporary), server.url)
