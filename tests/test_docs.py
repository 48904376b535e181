"""The examples in the README and the docs are run, and their tables are held to the code."""

import doctest
import json
import os
import re
import shutil
import subprocess

import pytest

import ginrummy
from ginrummy.disputes.causes import CODES
from ginrummy.rules.options import OPTIONS
from ginrummy.turns.state import VIOLATION_CODES
from ginrummy_app.operations import OPERATIONS
from tests.samples import ROOT
from tests.servers import BIN, clean_environment

PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
SESSIONS = [
    pytest.param(command, shown, id=f"{path.stem}: {command[:40]}")
    for path, text in PAGES.items()
    for command, shown in re.findall(r"```console\n\$ (.*?)\n(.*?)```", text, re.DOTALL)
]


def output(command, server):
    if not shutil.which(program := command.split()[0], path=f"{BIN}{os.pathsep}{os.environ['PATH']}"):
        pytest.skip(f"This example needs {program}.")
    environment = clean_environment(PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}", PYTHONUTF8="1")
    command = command.replace("http://127.0.0.1:8000", server.url)
    return subprocess.check_output(command, shell=True, cwd=ROOT, env=environment, encoding="utf-8", timeout=120)


@pytest.mark.parametrize(("command", "shown"), SESSIONS)
def test_a_command_prints_what_is_shown(server, command, shown):
    read = json.loads if shown.startswith("{") else str
    assert read(output(command, server)) == read(shown)


def test_the_javascript_example_totals_the_same_game(server):
    printed = output("node docs/examples/keep_score.mjs http://127.0.0.1:8000", server)
    assert printed.endswith("= 225.\n")
    assert printed in PAGES[ROOT / "docs/score-keeping.md"]


def test_the_example_plays_a_whole_game(server):
    printed = output("python docs/examples/play_game.py http://127.0.0.1:8000", server)
    assert re.search("(North|South) reached the target of 100 and wins the game", printed)


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_python_sessions(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("rules", [option.name for option in OPTIONS] + list(ginrummy.PRESETS)),
        ("disputes", CODES),
        ("turns", VIOLATION_CODES),
        ("library", ginrummy.__all__),
        ("command-line", OPERATIONS),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_page_names_all_that_the_code_has(page, names):
    assert [name for name in names if not re.search(f"`{name}[`(]", PAGES[ROOT / f"docs/{page}.md"])] == []


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for file, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', text):
            target = (path.parent / file).resolve() if file else path
            assert target.exists(), (path.name, file)
            headings = re.findall("^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in ["", *anchors], (path.name, anchor)
