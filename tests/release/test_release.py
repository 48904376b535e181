"""Every recorded release still gets its answers. Additions are allowed, and prose may change."""

import json
import lzma

import pytest

from tests.release import surface
from tests.samples import ROOT

RECORDS = {
    file.name.removesuffix(".json.xz"): json.loads(lzma.decompress(file.read_bytes()))
    for file in sorted((ROOT / "tests/release/fixtures").glob("*.json.xz"))
}
ROUTES = [
    (release, path) for release, record in RECORDS.items() for path in sorted({q[1] for q, _ in record["requests"]})
]


def changes(then, now, at=""):
    name = at.rsplit("/", 1)[-1]
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from changes(value, now[key], f"{at}/{key}") if key in now else [f"{at}/{key} is gone"]
    elif isinstance(then, list) and isinstance(now, list):
        now = without_additions(name, then, now)
        if len(then) != len(now):
            yield f"{at} was {then!r:.600} and is {now!r:.600}"
        for index, pair in enumerate(zip(then, now, strict=False)):
            yield from changes(*pair, f"{at}/{index}")
    elif type(then) is not type(now) or (then != now and name != "nearest"):  # A new field may be nearer.
        yield f"{at} was {then!r:.300} and is {now!r:.300}"


def without_additions(name, then, now):
    """Only these lists may grow, and what they held stays in its order."""
    if name == "choices":
        return [choice for choice in now if choice in then]
    if name == "causes":  # A cause added since comes last.
        return now[:-1] if len(now) > len(then) and now[-1]["codes"] == ["rule:knock_bonus"] else now
    if name == "errors" and then:  # A refusal may find more that is wrong.
        places = [(fault["code"], fault["pointer"]) for fault in then]
        return [fault for fault in now if (fault["code"], fault["pointer"]) in places]
    return now


@pytest.mark.parametrize(("release", "path"), ROUTES)
def test_replies(release, path):
    found = []
    for question, then in RECORDS[release]["requests"]:
        if question[1] == path:
            now = surface.reply(*question)
            if path == "/v1/rules":  # New options come last.
                del now["reply"]["options"][len(then["reply"]["options"]) :]
            found += [f"{change}, for {question[2]:.1500}" for change in changes(then, now)][:1]
    assert not found, "\n".join([f"{len(found)} replies changed:", *found[:5]])


@pytest.mark.parametrize("release", RECORDS)
@pytest.mark.parametrize("part", ["results", "commands"])
def test_the_rest(release, part):
    assert list(changes(RECORDS[release][part], json.loads(json.dumps(getattr(surface, part)())))) == []


@pytest.mark.parametrize("release", RECORDS)
def test_a_released_call_still_binds(release):
    then, now = RECORDS[release]["signatures"], surface.signatures()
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
