import json

import pytest
from click.testing import CliRunner

from ginrummy_app.cli import main, rounds
from ginrummy_app.operations import OPERATIONS
from ginrummy_app.web.body import LARGEST_BODY
from tests.logs.made_up import DEAL, EAAI, HISTORY, kaggle, numbers, only_round

TWO_ROUNDS = EAAI + EAAI.replace("1\t21", "1\t42")


def run(log, *arguments, command="replay"):
    return CliRunner().invoke(main, [command, "--file", "-", *arguments], input=str(log), catch_exceptions=False)


def replies(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_each_round_has_a_heading():
    result = run(TWO_ROUNDS)
    assert (result.exit_code, result.stderr, result.stdout.count("scores 21")) == (0, "", 2)
    assert "Round 2, from line 26: Player 0 (0 points) deals to Player 1 (21 points)\n" in result.stdout


def test_json_is_the_routes_reply_on_one_line_for_each_round():
    first, second = replies(run(TWO_ROUNDS, "--json"))
    assert second["log"] == {
        **{"round": 2, "line": 26, "dealer": "Player 0", "non_dealer": "Player 1"},
        **{"dealer_score": 0, "non_dealer_score": 21, "warnings": []},
    }
    del first["log"]
    assert first == json.loads(json.dumps(OPERATIONS["replay"].answer(only_round(EAAI).request)))


def test_a_damaged_round_does_not_stop_the_rest_but_sets_the_status():
    log = EAAI.replace("draws AC", "draws A?") + EAAI
    result = run(log)
    assert (result.exit_code, result.stderr) == (1, 'Error: Line 13: "A?" is not a card.\n')
    assert "Round 2," in result.stdout
    [fault] = json.loads(run(log, "--json").stderr)["errors"]
    assert (fault["code"], fault["params"]) == ("invalid_log", {"line": 13})


def test_a_changed_rule_keeps_the_logs_others():
    result = run(kaggle(), "--rule", "knock_bonus=10", "--json")
    [reply] = replies(result)
    assert (result.exit_code, reply["score"]["points"], reply["rules"]["may_discard_taken"]) == (0, 31, True)
    assert "21 points to Player 0, but under the rules given the round scores 31" in result.stderr


def test_a_move_that_only_the_rules_given_forbid_is_an_answer():
    result = run(EAAI, "--rules", "standard", "--json")
    assert (result.exit_code, replies(result)[0]["violation"]["move"]) == (0, 0)
    assert result.stderr.startswith("Warning: Line 5: Player 1 cannot pass.")


def test_the_rules_given_may_allow_what_the_logs_own_forbid():
    history = numbers(f"{DEAL} take knock 9C 789TH KKK pass pass pass")
    assert run(history).exit_code == 1
    assert replies(run(history, "--rule", "knock_limit=11", "--json"))[0]["outcome"] == "knock"


def test_a_bare_list_takes_its_hand_size_from_the_rules_given():
    history = numbers("7H 8H 9H TH KC KD KS  5H 6H JH QC QD QS 3D  8C take knock 8C 789TH KKK pass QQQ pass")
    assert replies(run(history, "--rule", "hand_size=7", "--json"))[0]["score"]["points"] == 25 + 24


@pytest.mark.parametrize("log", [EAAI, HISTORY], ids=["eaai", "list"])
def test_a_bad_rule_is_refused_once(log):
    result = run(f"{log}{log}", "--rule", "knock_limit=many")
    assert (result.exit_code, result.stderr.count("Error"), result.stdout) == (1, 1, "")
    assert "/rules/knock_limit" in result.stderr


def test_a_log_may_be_larger_than_a_request_but_has_a_limit(monkeypatch):
    assert run(kaggle() + " " * LARGEST_BODY).exit_code == 0
    monkeypatch.setattr(rounds, "LARGEST_LOG", 100)
    assert "MiB at most" in run(EAAI).stderr


def test_a_review_is_given_the_scores_where_the_log_has_them():
    for log, has_scores in ((EAAI, True), (HISTORY, False)):
        [reply] = replies(run(log, "--json", command="review"))
        assert (reply["outcome"], len(reply["decisions"])) == ("knock", 8)
        assert (reply["decisions"][0]["win_loss"] is not None) == has_scores
