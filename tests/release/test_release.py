"""Every recorded release still gets its answers. Additions are allowed, and prose and estimates may change."""

import json
import lzma
from functools import cache

import pytest

from tests.release import surface
from tests.release.changes import changed_shapes, changes
from tests.release.lifted import is_lifted
from tests.samples import ROOT

PARTS = {
    "1.0.0": ["results", "commands"],
    "1.1.0": ["results", "commands", "members", "spec", "runs"],
}
ROUTES_WITH_ESTIMATES = ["/v1/advice", "/v1/play", "/v1/review"]


@cache
def record_of(release):
    return json.loads(lzma.decompress((ROOT / f"tests/release/fixtures/{release}.json.xz").read_bytes()))


def reply_changes(question, then, now):
    _, path, body = question
    if path == "/v1/rules":  # New options come last.
        del now["reply"]["options"][len(then["reply"]["options"]) :]
    if then["status"] == 422:
        standing = [fault for fault in then["reply"]["errors"] if not is_lifted(fault, path, json.loads(body))]
        if not standing:
            return [] if now["status"] in (200, 422) else [f"the status is {now['status']}"]
        then = then | {"reply": then["reply"] | {"errors": standing}}
    elif then["status"] == 200 and path == "/v1/play" and json.loads(body).get("computer"):
        # The computer may move otherwise, and the views follow its moves.
        then = then | {"reply": {field: then["reply"][field] for field in ("violation", "rules")}}
    return list(changes(then, now))


@pytest.mark.parametrize("release", PARTS)
def test_replies(release):
    answers = [(question, then, surface.reply(*question)) for question, then in record_of(release)["requests"]]
    found = [
        f"{question[1]}: {change}, for {question[2]:.1500}"
        for question, then, now in answers
        for change in reply_changes(question, then, now)[:1]
    ]
    for path in ROUTES_WITH_ESTIMATES:
        pairs = [(then, now) for question, then, now in answers if question[1] == path and then["status"] == 200]
        shapes = changed_shapes([then for then, _ in pairs], [now for _, now in pairs])
        found += [f"{path}: {change}" for change in shapes]
    assert not found, "\n".join([f"{len(found)} replies changed:", *found[:10]])


@pytest.mark.parametrize(("release", "part"), [(release, part) for release in PARTS for part in PARTS[release]])
def test_the_rest(release, part):
    now = json.loads(json.dumps(getattr(surface, part)()))
    assert list(changes(record_of(release)[part], now)) == []


@pytest.mark.parametrize("release", PARTS)
def test_a_released_call_still_binds(release):
    then, now = record_of(release)["signatures"], surface.signatures()
    for name, parameters in now.items():
        for parameter, about in parameters.items():
            released = then.get(name, {parameter: about}).get(parameter)
            assert released or not about["required"], f"{name} newly requires {parameter}"
            if released and released["required"]:  # It may become optional.
                about |= {"required": True, "default": None}
    assert list(changes(then, now)) == []


@pytest.mark.parametrize(
    ("now", "count"),
    [({"a": [1], "b": 2}, 0), ({"a": [2]}, 1), ({"a": [True]}, 1), ({"a": [1, 1]}, 1), ({"a": None}, 1), ({}, 1)],
    ids=["addition", "value", "type", "length", "null", "removal"],
)
def test_the_guard_sees_every_change_but_an_addition(now, count):
    assert len(list(changes({"a": [1]}, now))) == count


@pytest.mark.parametrize(
    ("best", "count"),
    [({"loss": 2.5, "new": 1}, 0), ({"loss": "2.5"}, 1), ({"loss": None}, 1), ({}, 1)],
    ids=["value", "type", "null", "removal"],
)
def test_an_estimate_may_change_but_its_shape_may_not(best, count):
    then, now = {"decisions": [{"best": {"loss": 1.0}}]}, {"decisions": [{"best": best}]}
    assert len([*changes(then, now), *changed_shapes([then], [now])]) == count
