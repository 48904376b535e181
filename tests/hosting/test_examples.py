"""The hosts that the docs show."""

import subprocess
import sys

import pytest

from ginrummy import PRESETS
from tests.samples import ROOT


def test_the_host_for_two_people_keeps_its_record_through_a_typo_and_an_illegal_move(server):
    command = [sys.executable, ROOT / "docs/examples/host_game.py", server.url]
    typo, out_of_turn, *hands = subprocess.check_output(command, encoding="utf-8", timeout=60).splitlines()
    assert (typo.startswith('To South: "1H"'), out_of_turn.startswith("To North: It is")) == (True, True)
    assert [len(line.partition(": ")[2].split()) for line in hands] == [10, 11]


@pytest.mark.long
@pytest.mark.parametrize("preset", PRESETS)
def test_the_example_plays_under_every_preset(server, preset):
    command = [sys.executable, ROOT / "docs/examples/play_game.py", server.url, preset]
    assert "reached the target" in subprocess.check_output(command, encoding="utf-8", timeout=600)
