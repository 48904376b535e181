"""Bodies as editors save them, and bodies that cannot be read."""

import codecs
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
    ids=len,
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
        (b'{"a": {"a": "\\"a\\": NaN"},\n "\\u0061": 2}', 2, 2, '"a" appears twice'),
        (b'{"seed": NaN}', 1, 10, "no NaN"),
        (b'{"seed": -Infinity}', 1, 10, "no -Infinity"),
        (b'{"seed": ' + b"9" * 5000 + b"}", 1, 10, "more than 100 digits"),
        ('{\n"hand": "é"}'.encode("cp1252"), 2, 10, "not UTF-8"),
        (b"{} {}", 1, 4, "extra data"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unreadable_json_is_placed(post, body, line, column, cause):
    (fault,) = post("analyze", body, 400)["errors"]
    assert (fault["code"], fault["params"]) == ("invalid_json", {"line": line, "column": column})
    assert cause in fault["detail"]


def test_depth_is_limited_to_twenty_and_brackets_in_strings_do_not_count(post, refused):
    assert refused("analyze", b"[" * 20 + b"]" * 20) == [("invalid_value", "")]
    assert refused("analyze", b"[" * 21 + b"]" * 21, 400) == refused("analyze", b"[" * 1000, 400) == [("too_deep", "")]
    assert post("analyze", {"hand": "[" * 30 + KNOCKER})["deadwood"] == 8


def test_one_byte_over_a_mebibyte_is_too_large(refused):
    assert refused("analyze", PRETTY.encode().ljust(1024 * 1024 + 1), 413) == [("too_large", "")]
