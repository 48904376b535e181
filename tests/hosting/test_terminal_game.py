"""`gin-rummy play` as a game at a terminal."""

import os
import pty
import re
import subprocess

import click
import pytest

from ginrummy_app.cli.features.terminal_game import play_at_terminal
from tests.cli.running import run
from tests.servers import GIN_RUMMY, clean_environment


@pytest.fixture
def session(monkeypatch, capsys):
    """Plays with `answer(question, all that was shown)` as the player, and gives all that was shown."""

    def play(rules, answer):
        shown = ""

        def prompt(question, **_):
            nonlocal shown
            shown += capsys.readouterr().out
            return "beginner" if question == "Level" else answer(question, shown)

        monkeypatch.setattr(click, "prompt", prompt)
        play_at_terminal(rules)
        return shown + capsys.readouterr().out

    return play


def test_a_whole_game_from_what_is_shown(session):
    def answer(question, shown):
        if "(k)" in question:
            return "K"
        if question.startswith("Discard"):
            return re.findall(r"Unmatched .*?(\S+) \(deadwood", shown)[-1]
        return "d" if "(d)" in question else "pass" if "(p)" in question else ""

    shown = session({"preset": "oklahoma", "target": 1}, answer)
    assert re.search(r"The first upcard is \S+\. (Knock with \d+ or less|Only gin goes out)", shown)
    assert re.search("the (knocker|defender) scores", shown)
    assert "reached the target of 1 " in shown


def test_questions_and_slips_cost_no_turn(session):
    typed = iter(["help", "pile", "s", "", "fold\x1b", "pass", "knock zz", "draw", "draw", "quit"])
    shown = session("standard", lambda *_: next(typed))
    expected = [
        "Draw from the stock.",
        "top card last",
        "Boxes",
        r'"fold\x1b" is no card or command',
        '"pass" is not allowed now',
        '"zz"',
        "You draw ",
        '"draw" is not allowed now',
        "You left the game.",
    ]
    assert [text for text in expected if text not in shown] == []


def test_a_hint_names_a_move(session):
    typed = iter(["h", "q"])
    assert re.search(r"31 cards\n(Take|Draw) ", session("standard", lambda *_: next(typed)))


def test_it_is_a_game_only_at_a_terminal():
    assert "Usage:" in run("play").output
    ours, theirs = pty.openpty()
    with subprocess.Popen([GIN_RUMMY, "play"], stdin=theirs, stdout=theirs, env=clean_environment()) as game:
        os.write(ours, b"\nquit\n")
        assert game.wait(timeout=60) == 0
    assert "Round 1" in os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
