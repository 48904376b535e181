"""`gin-rummy play` as a game at a terminal."""

import os
import pty
import re
import subprocess

import click
import pytest

from ginrummy_app.cli import terminal_game
from ginrummy_app.cli.call import Call
from ginrummy_app.operations import OPERATIONS
from tests.cli.running import run
from tests.servers import GIN_RUMMY, clean_environment


@pytest.fixture
def session(monkeypatch, capsys, tmp_path):
    """Plays with `answer(question, all that was shown)` as the player, and gives all that was shown."""

    def play(rules, answer, ask_level=False):
        shown = ""

        def prompt(question, **_):
            nonlocal shown
            shown += capsys.readouterr().out
            return "beginner" if question.startswith("Level") and not ask_level else answer(question, shown)

        monkeypatch.setattr(click, "prompt", prompt)
        monkeypatch.setattr(click, "get_app_dir", lambda name: tmp_path / name)
        monkeypatch.setattr(terminal_game, "at_a_terminal", lambda: True)
        terminal_game.play_here_or_answer(Call(OPERATIONS["play"], {}, {}, None, None, rules, {}, as_json=False))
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
    assert re.search("Your worst move: |None of your moves", shown)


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


def test_the_first_prompt_takes_help_and_a_game_that_is_left_goes_on_where_it_was(session):
    typed = iter(["help", "club", "d", "Q", "quit"])
    left = session("standard", lambda *_: next(typed), ask_level=True)
    assert re.search("Show the score sheet.*For a queen, add its suit.*It is saved", left, re.DOTALL)
    asked = []
    resumed = session("standard", lambda question, _: asked.append(question) or ("y" if len(asked) == 1 else "quit"))
    assert [question[:14] for question in asked] == ["Go on with the", "Discard a card"]
    assert re.findall("Unmatched.*", resumed)[-1] == re.findall("Unmatched.*", left)[-1]


def test_a_saved_game_that_cannot_be_read_is_put_aside(session, tmp_path):
    (tmp_path / "gin-rummy").mkdir()
    (tmp_path / "gin-rummy/game.json").write_text("{")
    assert "cannot be read" in session("standard", lambda *_: "quit")
    assert [path.read_text() for path in tmp_path.glob("*/unreadable*")] == ["{"]


def test_a_hint_names_a_move(session):
    typed = iter(["h", "q"])
    assert re.search(r"31 cards\n(Take|Draw) ", session("standard", lambda *_: next(typed)))


def test_it_is_a_game_only_at_a_terminal(tmp_path):
    assert "Usage:" in run("play").output
    homeless = clean_environment(HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path))
    ours, theirs = pty.openpty()
    with subprocess.Popen([GIN_RUMMY, "play"], stdin=theirs, stdout=theirs, env=homeless) as game:
        os.write(ours, b"\nquit\n")
        assert game.wait(timeout=60) == 0
    assert "Round 1" in os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
