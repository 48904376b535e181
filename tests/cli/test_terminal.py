import json
import os
import pty
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from ginrummy_app.cli import main
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.views.text import table
from tests.cli.running import on_a_terminal, run
from tests.samples import KNOCKER
from tests.servers import GIN_RUMMY, clean_environment

needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no /dev/full.")
DISK_FULL = "Error: Reading or writing failed: No space left on device.\n"


def sheet_of(name, winner=None):
    sheet = {"players": [name, "South"], "rounds": [{"winner_name": winner or name, "final_points": 5}]}
    return run("game", "--file", "-", stdin=json.dumps(sheet))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\x1b[2J[red]", "\\x1b[2J[red]"),
        ("a\x9bb\x07", "a\\x9bb\\x07"),
        ("a\u202eb\u2066c", "a\\u202eb\\u2066c"),
        ("a\u2028b\nc", "a\\u2028b\\nc"),
    ],
    ids=["escape", "controls", "bidi", "line breaks"],
)
def test_a_name_cannot_act_on_the_terminal(name, shown):
    output = sheet_of(name).stdout
    assert shown in output
    assert name not in output


@pytest.mark.parametrize(
    "name", ["North\xa0East", "شمال\u200cشرق", "👩\u200d🚀", "北\u3000東", "\U0001fa77"], ids=ascii
)
def test_a_name_with_a_special_space_or_a_joiner_prints_as_it_is(name):
    assert name in sheet_of(name).stdout
    assert name in sheet_of("West", winner=name).stderr


def test_columns_line_up_with_wide_characters_and_accents():
    rows = [("北東", "a"), ("Zoe\u0308", "b"), ("South", "c")]
    assert list(table(rows)) == ["北東   a", "Zoe\u0308    b", "South  c"]


def test_a_terminal_gets_color_and_a_progress_bar_while_the_answers_go_elsewhere(tmp_path):
    (tmp_path / "hands.txt").write_text(f"{KNOCKER}\n" * 3)
    ours, theirs = pty.openpty()
    command = [GIN_RUMMY, "analyze", "--each", tmp_path / "hands.txt"]
    answers = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, check=True).stdout
    assert (b"Analyzing" in os.read(ours, 1000), answers.count(b"may knock")) == (True, 3)
    os.close(ours)
    os.close(theirs)
    assert "\x1b[1m7♥" in on_a_terminal("analyze", KNOCKER)
    plain = on_a_terminal("analyze", KNOCKER, NO_COLOR="1")
    assert ("7♥ 8♥" in plain, "\x1b" in plain) == (True, False)


def test_suits_are_letters_where_symbols_cannot_be_written(monkeypatch, tmp_path):
    with (tmp_path / "out").open("w", encoding="cp1252") as out:
        monkeypatch.setattr(sys, "stdout", out)
        main(["analyze", KNOCKER], standalone_mode=False)
    assert "KC KD KS" in (tmp_path / "out").read_text("cp1252")


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    (tmp_path / "hands.txt").write_text(f"{KNOCKER}\n" * 20_000)
    command = [GIN_RUMMY, "analyze", "--each", tmp_path / "hands.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"1: deadwood 8")
        process.stdout.close()
        assert process.stderr.read() == b""


@needs_a_full_disk
@pytest.mark.parametrize("name", [*OPERATIONS, "rules", "--help"])
def test_a_full_disk_gives_a_sentence_in_every_command(capsys, monkeypatch, tmp_path, name):
    arguments = [name]
    if name in OPERATIONS:
        (tmp_path / "request.json").write_text(json.dumps(next(iter(OPERATIONS[name].examples.values()))))
        arguments += ["--file", str(tmp_path / "request.json")]
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        with pytest.raises(SystemExit, match="1"):
            main(arguments)
    assert capsys.readouterr().err == DISK_FULL


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        pytest.param("deal --json >/dev/full", DISK_FULL, marks=needs_a_full_disk),
        (
            "analyze --each - <&-",
            "Error: Standard input is closed, so there is nothing to read. Name a file instead.\n",
        ),
        ("deal >&-", "Error: Standard output is closed, so there is nowhere to write the answer.\n"),
        ("analyze --each - 2>&-", ""),
    ],
    ids=["full", "no input", "no output", "nowhere for errors"],
)
def test_nothing_follows_the_sentence_as_python_exits(rest, said):
    command = ["sh", "-c", f"{shlex.quote(GIN_RUMMY)} {rest}"]
    done = subprocess.run(command, input="zz", capture_output=True, text=True, env=clean_environment())
    assert (done.returncode, done.stdout, done.stderr) == (1, "", said)
