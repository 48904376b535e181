"""The examples in the README and the docs are run, and their tables are held to the code."""

import doctest
import json
import os
import re
import subprocess

import pytest

import ginrummy
from ginrummy.disputes.causes import CODES
from ginrummy.rules.options import OPTIONS
from ginrummy.turns.state import VIOLATION_CODES
from ginrummy_app.cli import main
from ginrummy_app.operations import OPERATIONS
from tests.samples import ROOT
from tests.servers import BIN, clean_environment

URL = "http://127.0.0.1:8000"
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
# A command goes on over the lines that are indented by four spaces.
SESSIONS = [
    pytest.param(command, shown, id=f"{path.stem}: {command[:50]}")
    for path, text in PAGES.items()
    for command, shown in re.findall(r"```console\n\$ (.*?)\n(?! {4})(.*?)```", text, re.DOTALL)
]


def output(command, server):
    environment = clean_environment(PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}", PYTHONUTF8="1")
    command = command.replace(URL, server.url)
    return subprocess.check_output(command, shell=True, cwd=ROOT, env=environment, encoding="utf-8", timeout=120)


def excerpt(reply, shown):
    """The reply, less the fields that a page leaves out by ending an object with `...`."""
    if isinstance(shown, list) and isinstance(reply, list) and len(shown) == len(reply):
        return list(map(excerpt, reply, shown))
    if isinstance(shown, dict) and isinstance(reply, dict):
        if "..." in shown:
            reply = {name: value for name, value in reply.items() if name in shown} | {"...": None}
        return {name: excerpt(value, shown.get(name)) for name, value in reply.items()}
    return reply


@pytest.mark.parametrize(("command", "shown"), SESSIONS)
def test_a_command_prints_what_is_shown(server, command, shown):
    printed = output(command, server)
    if shown.startswith("{"):
        shown = json.loads(shown.replace(", ...}", ', "...": null}'))
        printed = excerpt(json.loads(printed), shown)
    assert printed == shown


@pytest.mark.long  # It needs Node, which `make test` does not.
def test_the_javascript_example_totals_the_same_game(server):
    printed = output(f"node docs/examples/keep_score.mjs {URL}", server)
    assert printed.endswith("= 225.\n")
    assert printed in PAGES[ROOT / "docs/score-keeping.md"]


@pytest.mark.parametrize("path", [path for path, text in PAGES.items() if ">>> " in text], ids=lambda path: path.stem)
def test_a_python_session_gives_what_is_shown(server, path):
    session = doctest.DocTestParser().get_doctest(PAGES[path].replace(URL, server.url), {}, path.name, str(path), 0)
    results = doctest.DocTestRunner(verbose=False).run(session)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize(("page", "name"), [("score-keeping", "game"), ("turns", "play_game"), ("review", "review")])
def test_the_sample_requests_are_accepted(page, name):
    requests = re.findall(r"```json\n(.*?)```", PAGES[ROOT / f"docs/{page}.md"], re.DOTALL)
    assert {OPERATIONS[name].answer(json.loads(request)).get("violation") for request in requests} == {None}


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("rules", [option.name for option in OPTIONS] + list(ginrummy.PRESETS)),
        ("disputes", CODES),
        ("turns", VIOLATION_CODES),
        ("library", ginrummy.__all__),
        ("command-line", list(main.commands)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_page_names_all_that_the_code_has(page, names):
    assert [name for name in names if not re.search(f"`{name}[`(]", PAGES[ROOT / f"docs/{page}.md"])] == []


def test_every_make_target_says_what_it_does():
    assert re.findall(r"\n\n([a-z-]+):", (ROOT / "Makefile").read_text()) == []


def test_the_api_page_lists_every_route():
    text = PAGES[ROOT / "docs/api.md"]
    assert [operation.path for operation in OPERATIONS.values() if f"{operation.path}`" not in text] == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", PAGES[ROOT / "README.md"], re.MULTILINE)
    assert sorted(listed) == sorted(path.name for path in ROOT.glob("docs/*.md"))


def anchors_of(path):
    headings = re.findall("^#+ (.*)", PAGES.get(path, ""), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_lead_somewhere():
    broken = []
    for path, text in PAGES.items():
        for file, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', text):
            target = (path.parent / file).resolve() if file else path
            if not target.exists() or anchor not in ["", *anchors_of(target)]:
                broken.append(f"{path.name}: {file}#{anchor}")
    assert broken == []
