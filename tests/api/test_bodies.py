"""Bodies as editors save them, and bodies that cannot be read."""

import codecs
import gzip
import io
import json

import pytest

from tests.samples import KNOCKER

PRETTY = json.dumps({"hand": KNOCKER.replace("H", "♥")}, indent=2, ensure_ascii=False).replace("\n", "\r\n") + "\r\n"


@pytest.mark.parametrize(
    "body",
    [
        *(PRETTY.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        codecs.BOM_UTF16_BE + PRETTY.encode("utf-16-be"),
        PRETTY.encode().ljust(1024 * 1024),
    ],
    ids=["utf-8", "utf-8 marked", "utf-16", "utf-16-le", "utf-16-be", "utf-16-be marked", "padded to the limit"],
)
def test_every_encoding_gives_the_same_answer(post, body):
    assert post("analyze", body) == post("analyze", {"hand": KNOCKER})


@pytest.mark.parametrize("media_type", ["application/x-www-form-urlencoded", "text/plain", "multipart/form-data", None])
def test_the_content_type_is_ignored(client, media_type):
    assert client.post("/v1/analyze", data=PRETTY.encode(), content_type=media_type).json["deadwood"] == 8


@pytest.mark.parametrize(
    ("body", "line", "column", "cause"),
    [
        (b"", 1, 1, "empty"),
        (b'{\n  "hand" "7H"}', 2, 10, "expecting ':'"),
        (b"{'hand': 1}", 1, 2, "double quotes"),
        (b'{"a": {"a": "\\"a\\": NaN"},\n "\\u0061": 2}', None, None, '"a" appears twice'),
        (b'{"seed": NaN}', None, None, "no NaN"),
        (b'{"seed": -Infinity}', None, None, "no -Infinity"),
        (b'{"seed": ' + b"9" * 5000 + b"}", None, None, "more than 100 digits"),
        ('{\n"hand": "é"}'.encode("cp1252"), 2, 10, "not UTF-8"),
        (b"{} {}", 1, 4, "extra data"),
        (b"[" + b"9" * 101 + b".5, {}, -1, NaN]", None, None, "no NaN"),
        (b"[-" + b"9" * 101 + b"e]", None, None, "more than 100 digits"),
        ('{"a": 1,\n "a": 2}'.encode("utf-16"), None, None, '"a" appears twice'),
    ],
    ids=[
        *("empty", "no colon", "single quotes", "a repeated key", "NaN", "infinity", "a long number", "cp1252"),
        *("two objects", "NaN after harmless values", "a long number with half an exponent", "a repeat in UTF-16"),
    ],
)
def test_unreadable_json_is_placed(post, body, line, column, cause):
    (fault,) = post("analyze", body, 400)["errors"]
    assert (fault["code"], fault["params"].get("line"), fault["params"].get("column")) == ("invalid_json", line, column)
    assert cause in fault["detail"]


def test_depth_is_limited_to_twenty_and_brackets_in_strings_do_not_count(post, refused):
    assert refused("analyze", b"[" * 20 + b"]" * 20) == [("invalid_value", "")]
    assert (
        refused("analyze", b"[" * 21 + b"]" * 21, 400) == refused("analyze", b"[" * 100_000, 400) == [("too_deep", "")]
    )
    assert post("analyze", {"hand": "[" * 30 + KNOCKER})["deadwood"] == 8


def test_one_byte_over_a_mebibyte_is_too_large(refused):
    assert refused("analyze", PRETTY.encode().ljust(1024 * 1024 + 1), 413) == [("too_large", "")]


def test_uploads_are_bounded_by_what_has_arrived(client, monkeypatch):
    def status_of(size):
        return client.post("/v1/deal", data=b"{}".ljust(size)).status_code

    class SlowUpload(io.BytesIO):
        def read(self, size):
            meanwhile.append((status_of(1000), status_of(30_000)))
            return super().read(size)

    monkeypatch.setattr("ginrummy_app.web.body.MOST_UPLOADING", 100_000)
    meanwhile = []
    assert client.post("/v1/deal", input_stream=SlowUpload(b"{}".ljust(90_000))).status_code == 200
    assert (meanwhile[0], meanwhile[-1], status_of(90_000)) == ((200, 200), (200, 503), 200)


ZIPPED = gzip.compress(PRETTY.encode())


@pytest.mark.parametrize(
    ("coding", "body", "status", "code"),
    [
        pytest.param("gzip", ZIPPED, 200, None, id="gzip"),
        pytest.param("X-GZIP", ZIPPED, 200, None, id="its old name"),
        pytest.param("gzip", gzip.compress(PRETTY.encode().ljust(2**20)), 200, None, id="at the limit"),
        pytest.param("gzip", gzip.compress(PRETTY.encode().ljust(2**20 + 1)), 413, "too_large", id="over the limit"),
        pytest.param("gzip", ZIPPED[:-4], 400, "invalid_json", id="cut off"),
        pytest.param("gzip", ZIPPED * 2, 400, "invalid_json", id="two streams"),
        pytest.param("gzip", b"7H 8H", 400, "invalid_json", id="not gzip"),
        pytest.param("br", b"\x1b\x03", 415, "unsupported_encoding", id="another coding"),
        pytest.param("gzip, gzip", gzip.compress(ZIPPED), 415, "unsupported_encoding", id="zipped twice"),
        pytest.param("utf-8", PRETTY.encode(), 200, None, id="a character set"),
        pytest.param("gzip", PRETTY.encode(), 200, None, id="never zipped"),
    ],
)
def test_a_zipped_body(client, coding, body, status, code):
    response = client.post("/v1/analyze", data=body, headers={"Content-Encoding": coding})
    assert response.status_code == status
    assert response.json["errors"][0]["code"] == code if code else response.json["deadwood"] == 8
    assert response.headers.get("Accept-Encoding") == ("gzip" if status == 415 else None)


@pytest.mark.parametrize(
    ("route", "query", "field"),
    [("analyze", "rules=straight", "rules"), ("deal", "seed=1", "seed"), ("deal", "x=1&rules%5Bpreset%5D", "rules")],
)
def test_a_field_in_the_query_is_refused(client, route, query, field):
    response = client.post(f"/v1/{route}?{query}", json={"hand": KNOCKER} if route == "analyze" else {})
    (fault,) = response.json["errors"]
    assert (response.status_code, fault["code"], fault["params"]["nearest"]) == (422, "unknown_field", field)
    assert "query string" in fault["detail"]


def test_other_query_keys_are_ignored(client):
    response = client.post("/v1/analyze?seed=1&_=123&token=rules&%ff", json={"hand": KNOCKER})
    assert response.json["deadwood"] == 8
