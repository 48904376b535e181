"""Requests with their known answers, sent to a real gunicorn.

A reply must hold everything in a case's `expect`. Objects may have more keys, and {"$has": X} is a list with such an X.
"""

import json

import pytest
import requests

from tests.samples import ROOT

CASES = [
    pytest.param(json.loads(line), id=f"{file.stem} {number}: {json.loads(line)['name']}")
    for file in sorted((ROOT / "tests/cases").glob("*.jsonl"))
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
]


def holds(reply, expected):
    match expected:
        case {"$has": item}:
            return any(holds(candidate, item) for candidate in reply or ())
        case dict():
            return isinstance(reply, dict) and all(
                key in reply and holds(reply[key], expected[key]) for key in expected
            )
        case list():
            return isinstance(reply, list) and len(reply) == len(expected) and all(map(holds, reply, expected))
        case float():
            return reply == pytest.approx(expected, abs=0.001)
    return type(reply) is type(expected) and reply == expected


@pytest.fixture(scope="module")
def session():
    with requests.Session() as session:
        session.trust_env = False  # Looking for proxy settings takes longer than most answers.
        yield session


@pytest.mark.parametrize("case", CASES)
def test_case(server, session, check_reply, case):
    response = session.post(server.url + case["path"], json=case["body"], timeout=30)
    assert response.status_code == case["status"], response.text
    assert holds(response.json(), case["expect"]), f"{case['name']}: {response.text}"
    check_reply(case["path"], response.status_code, response.headers["Content-Type"], response.json())
