"""The hosts that the docs show."""

import re
import subprocess
import sys

import pytest

from ginrummy import PRESETS
from tests.hosting.games import ask
from tests.samples import ROOT


def test_the_host_for_two_people():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/turns.md").read_text(encoding="utf-8"), re.DOTALL)
    sent = []
    host = {"ask": lambda _, request: ask("play_game", request), "send": lambda *message: sent.append(message)}
    exec(code, host)
    host["on_move"]("North", {"action": "take", "name": "South"})
    assert (sent[0][0], sent[0][1]["code"]) == ("North", "out_of_turn")
    sent.clear()
    host["on_move"]("South", {"action": "take"})
    assert [(name, len(message["view"]["hand"])) for name, message in sent] == [("North", 10), ("South", 11)]


@pytest.mark.long
@pytest.mark.parametrize("preset", PRESETS)
def test_the_example_plays_under_every_preset(server, preset):
    command = [sys.executable, ROOT / "docs/examples/play_game.py", server.url, preset]
    assert "reached the target" in subprocess.check_output(command, encoding="utf-8", timeout=600)
