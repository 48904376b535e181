import json
import os
import pty
import shlex
import subprocess
import sys
import tracemalloc
from contextlib import redirect_stdout, suppress

import pytest
import requests
from click.testing import CliRunner

from ginrummy import __version__
from ginrummy_app.cli import main
from ginrummy_app.cli.features import COMMANDS
from ginrummy_app.operations import OPERATIONS
from tests.samples import DEFENDER, KNOCKER, ROUND
from tests.servers import GIN_RUMMY, clean_environment


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False, env={"FORCE_COLOR": None})


def on_a_terminal(*arguments, **settings):
    ours, theirs = pty.openpty()
    environment = clean_environment(TERM="xterm", **settings)
    with subprocess.Popen([GIN_RUMMY, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    return shown.decode()


def test_analyze():
    lines = run("analyze", *KNOCKER.lower().split()).stdout.splitlines()
    assert lines[:2] == ["Deadwood 8, may knock", "Melds            K♣ K♦ K♠ | 7♥ 8♥ 9♥ 10♥"]


def test_score_by_cards_and_by_count_under_chosen_rules():
    assert "the knocker scores 18" in run("score", "--knocker", KNOCKER, "--defender", DEFENDER).stdout
    counts = "score", "--knocker", "9", "--defender", "5", "--rules", "classic"
    assert "the defender scores 14" in run(*counts).stdout
    assert "the defender scores 19" in run(*counts, "--rule", "undercut_bonus=15").stdout


def test_rules_and_version():
    assert "oklahoma" in run("rules").stdout
    assert json.loads(run("rules", "--json").stdout)["default"] == "standard"
    assert __version__ in run("--version").stdout


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_operation_takes_its_request_and_prints_the_apis_reply(server, tmp_path, name):
    for request in OPERATIONS[name].examples.values():
        reply = requests.post(server.url + OPERATIONS[name].path, json=request, timeout=30).json()
        assert json.loads(run(name, "--file", "-", "--json", stdin=json.dumps(request)).stdout) == reply
        file = tmp_path / "request.json"
        file.write_text(json.dumps(request), encoding="utf-16")
        readable = run(name, "--file", str(file))
        assert (readable.exit_code, readable.stdout.count("\n") > 1) == (0, True)
        assert all(sentence in readable.stdout for sentence in reply.get("explanation", ()))


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_the_help_run(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hands.txt").write_text(KNOCKER)
    for example in COMMANDS[name].examples:
        assert example in run(name, "--help").stdout
        assert run(name, *shlex.split(example)).exit_code == 0


def test_flags_change_the_rules_of_a_file():
    request = json.dumps(ROUND | {"rules": "classic"})
    rules = json.loads(run("score", "--file", "-", "--rule", "knock_limit=5", "--json", stdin=request).stdout)["rules"]
    assert (rules["gin_bonus"], rules["knock_limit"]) == (20, 5)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["analyze", "1h"], 1, "AH or 10H"),
        (["analyze", "1h", "--json"], 1, '"code": "invalid_card"'),
        (["analyze", KNOCKER, "--rule", "knock_limt=5"], 1, '"knock_limit"'),
        (["analyze", KNOCKER, "--rule", "knock_limit"], 2, "FIELD=VALUE"),
        (["analyze", "--each", "-", "--rules", "texas"], 1, "texas"),
        (["score", "--knocker", KNOCKER], 1, "defender"),
        (["game", "--file", "no-such-file"], 2, "no-such-file"),
        (["game", "--file", "-"], 1, "line 1"),
    ],
)
def test_errors_go_to_stderr(arguments, status, words):
    result = run(*arguments, stdin="")
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def test_a_name_cannot_act_on_the_terminal():
    sheet = {"players": ["\x1b[2J[red]", "South"], "rounds": [{"winner_name": "\x1b[2J[red]", "final_points": 5}]}
    shown = run("game", "--file", "-", stdin=json.dumps(sheet)).stdout
    assert "\\x1b[2J[red]" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_reports_a_bad_line_by_its_number_and_goes_on(tmp_path, encoding):
    lines = [KNOCKER.replace("H", "♥"), "7H 8H", "", "x" * 50_000, json.dumps({"hand": f"{KNOCKER} 6H"}), DEFENDER]
    file = tmp_path / "hands.txt"
    file.write_bytes("\r\n".join(lines).encode(encoding))
    result = run("analyze", "--each", str(file), "--json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(answer["line"], answer["deadwood"]) for answer in answers] == [(1, 8), (5, 3), (6, 47)]
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == ["Line 2", "Line 4"]
    assert result.exit_code == 1


def test_each_uses_no_more_memory_for_more_lines(tmp_path):
    def peak(count):
        file = tmp_path / "hands.txt"
        file.write_text(f"{KNOCKER}\n" * count)
        tracemalloc.start()
        with (tmp_path / "out").open("w") as out, redirect_stdout(out), pytest.raises(SystemExit):
            main(["analyze", "--each", str(file)])
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len((tmp_path / "out").read_text().splitlines()) == count
        return most

    assert peak(5000) < peak(500) + 100_000


def test_a_terminal_gets_color_and_a_progress_bar(tmp_path):
    assert "\x1b[" in on_a_terminal("analyze", KNOCKER)
    assert "\x1b" not in on_a_terminal("analyze", KNOCKER, NO_COLOR="1")
    (tmp_path / "hands.txt").write_text(f"{KNOCKER}\n" * 3)
    shown = on_a_terminal("analyze", "--each", tmp_path / "hands.txt")
    assert ("Analyzing" in shown, shown.count("may knock")) == (True, 3)


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    (tmp_path / "hands.txt").write_text(f"{KNOCKER}\n" * 20_000)
    command = [GIN_RUMMY, "analyze", "--each", tmp_path / "hands.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"1: deadwood 8")
        process.stdout.close()
        assert process.stderr.read() == b""


def test_suits_are_letters_where_symbols_cannot_be_written():
    environment = clean_environment(PYTHONIOENCODING="cp1252")
    assert b"KC KD KS" in subprocess.check_output([GIN_RUMMY, "analyze", KNOCKER], env=environment)


def test_only_serving_imports_flask():
    code = "import sys; from ginrummy_app.cli import main; main(['deal'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"marshmallow", "flask", "gunicorn", "gevent", "apispec"} & set(loaded) == {"marshmallow"}
