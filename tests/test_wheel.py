"""The built wheel, installed and used away from the checkout."""

import subprocess
import sys
import sysconfig
import venv

import requests

from tests.samples import KNOCKER, ROOT
from tests.servers import Server

STATIC = ROOT / "service/ginrummy_app/web/static"


def test_the_wheel_has_the_commands_the_page_and_the_spec(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    home = tmp_path / "installed"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-index", "--no-deps"]
    subprocess.run([*pip, *tmp_path.glob("*.whl")], check=True)
    # This lends it our dependencies, so that no network is needed. It does not follow their link to the checkout.
    (site_packages,) = home.glob("lib/*/site-packages")
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    where = subprocess.check_output(
        [home / "bin/python", "-c", "import ginrummy_app as a; print(a.__file__)"], cwd=home
    )
    assert where.decode().startswith(str(site_packages.resolve()))

    command = home / "bin/gin-rummy"
    assert b"Deadwood 8" in subprocess.check_output([command, "analyze", KNOCKER], cwd=home)
    with Server(command, "serve", "--port", "{port}", "--workers", "1", cwd=home) as server:

        def get(path):
            response = requests.get(server.url + path, timeout=30)
            assert response.ok, path
            return response.content

        assert get("/openapi.yaml") == (ROOT / "openapi.yaml").read_bytes()
        assert get("/") == (STATIC / "index.html").read_bytes()
        assert b"swagger-ui-bundle.js" in get("/docs")
        assert b"SwaggerUIBundle" in get("/docs/swagger-ui-bundle.js")
        for file in STATIC.rglob("*.*"):
            assert get(f"/static/{file.relative_to(STATIC)}") == file.read_bytes()
