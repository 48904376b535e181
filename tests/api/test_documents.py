"""The page's files, the spec and the rules: their types, their ETags, and their links under a path prefix."""

import gzip
import json
import re
from base64 import b64encode
from hashlib import sha256
from urllib.parse import urljoin

import pytest

from ginrummy_app.web import documents

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def static(tmp_path, monkeypatch):
    for name in ("index.html", "sw.js", "js/main.js", "manifest.webmanifest", "docs/start.js"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"// {name}")
    monkeypatch.setattr(documents, "STATIC", tmp_path)
    return tmp_path


@pytest.mark.parametrize("path", ["/", "/v1/rules", "/openapi.json", "/openapi.yaml", "/docs/swagger-ui.css"])
def test_a_document_is_zipped_and_not_sent_twice(client, path):
    plain, zipped = client.get(path), client.get(path, headers=GZIP)
    assert (gzip.decompress(zipped.data), zipped.content_encoding) == (plain.data, "gzip")
    assert {"Accept-Encoding", "Origin"} <= set(plain.vary)
    again = client.get(path, headers=GZIP | {"If-None-Match": zipped.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    assert client.get(path, headers={"If-None-Match": '"stale"'}).data == plain.data


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/sw.js", "text/javascript"),
        ("/static/js/main.js", "text/javascript"),
        ("/static/manifest.webmanifest", "application/manifest+json"),
    ],
)
def test_the_pages_files_have_their_types_and_are_always_checked(client, static, path, media_type):
    response = client.get(path)
    assert (response.mimetype, response.headers["Cache-Control"]) == (media_type, "no-cache")


def test_the_service_worker_lists_the_pages_files_and_changes_with_any(client, static):
    def release():
        first, script = client.get("/sw.js").text.split("\n")
        assert script == "// sw.js"
        return json.loads(first.removeprefix("const RELEASE = ").removesuffix(";"))

    before = release()
    assert list(before["files"]) == ["./", "static/js/main.js", "static/manifest.webmanifest", "v1/rules"]
    for address, integrity in before["files"].items():
        served = client.get(urljoin("/", address)).data
        assert integrity == f"sha256-{b64encode(sha256(served).digest()).decode()}"
    assert release() == before
    (static / "js/main.js").write_text("// js/MAIN.js")
    assert release()["digest"] != before["digest"]


@pytest.mark.parametrize("path", ["/", "/docs", "/docs/"])
def test_links_hold_under_a_path_prefix(client, path):
    links = re.findall(r'(?:href|src)="([^"#]+)"', client.get(path).text)
    assert len(links) >= 3
    for link in links:
        address = urljoin(f"/gin{path}", link)
        assert address.startswith("/gin/")
        assert client.head(address.removeprefix("/gin")).status_code == 200, link
