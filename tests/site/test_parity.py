"""The engine in a browser gives the server's replies, byte for byte. It is embedded here as an app would embed it."""

import json
import re

import pytest

from ginrummy_app.operations import OPERATIONS
from ginrummy_app.web import create_app
from tests.samples import ROOT
from tests.site.seeded import seeded_requests

MALFORMED = ["", "{", "[]", '{"hand": 1, "hand": 2}', '{"hand": NaN}', '{"hand": "\\ud83c"}', "[" * 50]

SEND_ALL = """async requests => {
    const { startEngine } = await import("./client.js");
    const engine = startEngine();
    const replies = [];
    for (const [path, body] of requests) {
        const response = await engine.send(path, body ?? undefined);
        replies.push([response.status, await response.text()]);
    }
    return replies;
}"""


@pytest.fixture(scope="module")
def seeded():
    return seeded_requests()


def examples_and_cases():
    for operation in OPERATIONS.values():
        for example in operation.examples.values():
            yield operation.path, example
    for file in sorted(ROOT.glob("tests/cases/*.jsonl")):
        for line in file.read_text(encoding="utf-8").splitlines():
            case = json.loads(line)
            yield case["path"], case["body"]


def is_random(path, request):
    """A deal with no seed differs each time."""
    return path in ("/v1/deal", "/v1/play/game") and isinstance(request, dict) and request.get("seed") is None


def test_every_operation_has_seeded_requests(seeded):
    assert {name for name, _ in seeded} == set(OPERATIONS)


def test_the_browser_replies_as_the_server_does(page, seeded):
    requests = [(OPERATIONS[name].path, json.dumps(request)) for name, request in seeded]
    requests += [(path, json.dumps(request)) for path, request in examples_and_cases() if not is_random(path, request)]
    requests += [("/v1/analyze", body) for body in MALFORMED]
    requests += [("/v1/rules", None), ("/healthz", None)]

    page.goto("static/engine/NOTICE.txt")
    in_browser = page.evaluate(SEND_ALL, requests)

    server = create_app(request_log=False).test_client()
    for (path, body), (status, text) in zip(requests, in_browser, strict=True):
        response = server.get(path) if body is None else server.post(path, data=body)
        assert (status, text) == (response.status_code, response.text), f"{path} {body}"


def test_the_manuals_example_of_embedding(page):
    [example] = re.findall("```js\n(.*?)```", (ROOT / "docs/static-site.md").read_text(encoding="utf-8"), re.DOTALL)
    page.goto("static/")
    with page.expect_console_message(lambda message: message.text == "200 18"):
        page.add_script_tag(content=example, type="module")
