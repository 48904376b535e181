import json
import shlex
import subprocess
import sys

import pytest

from ginrummy import Card, __version__
from ginrummy_app.cli.commands import COMMANDS
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.web import create_app
from tests.cli.running import run
from tests.samples import DEFENDER, KNOCKER, ROUND

EXAMPLES = [
    pytest.param(operation, request, id=f"{operation.name}: {title}")
    for operation in OPERATIONS.values()
    for title, request in operation.examples.items()
]


@pytest.fixture(scope="module")
def client():
    return create_app(request_log=False).test_client()


def symbols(cards):
    return " ".join(Card(card).symbol for card in cards)


def batch_facts(reply):
    for result in reply["results"]:
        yield f"deadwood {result['analysis']['deadwood']}," if result["analysis"] else result["errors"][0]["detail"]


# What people must be shown of a reply that has no explanation of its own.
FACTS = {
    "spreadsheet": lambda reply: (sheet["date"] for sheet in reply["sheets"]),
    "batch": batch_facts,
    "cards": lambda reply: [symbols(reply["cards"]), *(error["detail"] for error in reply["errors"])],
    "deal": lambda reply: [symbols(reply[field]) for field in ("dealer_hand", "non_dealer_hand", "stock")],
    "dispute": lambda reply: [*reply["ruling"]["explanation"], *(claim["verdict"] for claim in reply["claims"])],
    "play": lambda reply: [
        Card(card).symbol for view in reply["views"].values() if view["legal_moves"] for card in view["hand"]
    ],
    "play_game": lambda reply: [
        Card(card).symbol for each in reply["views"] if each["view"]["legal_moves"] for card in each["view"]["hand"]
    ],
    "replay": lambda reply: [symbols(reply[field]) for field in ("dealer_hand", "non_dealer_hand", "discard_pile")],
}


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


def test_cards_shows_what_it_read_and_what_it_could_not():
    result = run("cards", "789h", "zz", "7h")
    assert (result.exit_code, result.stdout.splitlines()[:2]) == (0, ["4 cards", "7♥ 8♥ 9♥ 7♥"])
    assert 'Not read: "zz"' in result.stdout


def test_every_operation_has_a_command_and_an_example():
    assert set(COMMANDS) == {name for name, operation in OPERATIONS.items() if operation.examples}


@pytest.mark.parametrize(("operation", "sent"), EXAMPLES)
def test_every_operation_takes_its_request_and_prints_the_apis_reply(client, tmp_path, operation, sent):
    reply = client.post(operation.path, json=sent).json
    assert json.loads(run(operation.name, "--file", "-", "--json", stdin=json.dumps(sent)).stdout) == reply
    file = tmp_path / "request.json"
    file.write_text(json.dumps(sent), encoding="utf-16")
    readable = run(operation.name, "--file", str(file))
    facts = reply["explanation"] if "explanation" in reply else list(FACTS[operation.name](reply))
    assert (readable.exit_code, any(facts)) == (0, True)
    assert [fact for fact in facts if fact not in readable.stdout] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_the_help_run(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    examples = run(name, "--help").stdout.partition("Examples:\n")[2].splitlines()
    assert len(examples) == len(COMMANDS[name].examples) + 1
    contents = {"--each": KNOCKER, "--file": json.dumps(next(iter(OPERATIONS[name].examples.values())))}
    for example in examples:
        _, *arguments = shlex.split(example)
        for flag in contents.keys() & set(arguments):
            (tmp_path / arguments[arguments.index(flag) + 1]).write_text(contents[flag])
        result = run(*arguments)
        assert (result.exit_code, result.stderr, bool(result.stdout)) == (0, "", True), example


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
        (["score", "--knocker", KNOCKER], 1, '"defender" is required'),
        (["game", "--file", "no-such-file"], 2, "no-such-file"),
        (["game", "--file", "-"], 1, "it is empty"),
    ],
)
def test_errors_go_to_stderr(arguments, status, words):
    result = run(*arguments, stdin="")
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    "contents",
    [f"id,hand\n1,{KNOCKER}\n", f"{KNOCKER}\n" * 40_000, '{"hand": "7h"}\r\n{"hand": "8h"}\r\n'],
    ids=["csv", "over the limit", "json lines"],
)
def test_a_file_of_hands_given_to_file_is_pointed_to_each(contents):
    result = run("analyze", "--file", "-", stdin=contents)
    assert (result.exit_code, "--each" in result.stderr) == (1, True)


def test_only_serving_imports_flask():
    code = "import sys; from ginrummy_app.cli import main; main(['deal'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"marshmallow", "flask", "gunicorn", "gevent", "apispec"} & set(loaded) == {"marshmallow"}
