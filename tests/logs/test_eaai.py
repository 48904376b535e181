import re

import pytest

from ginrummy.errors import Fault
from tests.logs.made_up import EAAI, damage, only_round, played, read

LINES = EAAI.splitlines(keepends=True)
DEAD = "The draw pile was reduced to two cards without knocking, so the hand is cancelled.\n"


def with_totals(first, second):
    return EAAI.replace("0\t0\n1\t21", f"0\t{first}\n1\t{second}")


def test_a_round_becomes_a_request_as_it_was_laid_down():
    logged = only_round(EAAI)
    assert [(move["player"], move["action"], move.get("card")) for move in logged.request["moves"]] == [
        *[("non_dealer", "pass", None), ("dealer", "pass", None)],
        *[("non_dealer", "draw", "5C"), ("non_dealer", "discard", "9C")],
        *[("dealer", "take", "9C"), ("dealer", "discard", "10S")],
        *[("non_dealer", "draw", "AC"), ("non_dealer", "knock", "5C")],
    ]
    assert logged.request["rules"] == {"preset": "eaai"}
    assert (logged.players, logged.warnings) == ({"dealer": "Player 0", "non_dealer": "Player 1"}, ())
    assert (played(EAAI).score.points, played(EAAI).score.assumed) == (21, ())


def test_a_missed_layoff_stays_missed():
    log = EAAI.replace(LINES[19], "").replace("25 deadwood with [", "35 deadwood with [JH, ").replace("21", "31")
    assert (played(log).score.points, only_round(log).warnings) == (31, ())


def test_gin():
    log = "".join(LINES[:4]).replace("AS, 2C, 9C", "6C, 7C, AS") + (
        "Player 1 draws 8C.\nPlayer 1 discards AS.\n"
        "Player 1 goes gin with melds [[7H, 8H, 9H, TH], [KC, KD, KS], [6C, 7C, 8C]].\nPlayer 0 melds [].\n"
        "Player 0 has 77 deadwood with [5H, 6H, JH, QC, QD, QS, 3D, 4D, 9S, TS]\n"
        "Player 1 scores the gin bonus of 25 plus opponent deadwood 77 for 102 total points.\n"
    )
    assert (played(log).outcome, played(log).score.points, only_round(log).warnings) == ("gin", 102, ())


def test_a_dead_hand_must_have_spent_the_stock():
    start = "".join(LINES[:6])
    seen = re.findall(r"\b\w[CDHS]\b", start)
    stock = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS" if rank + suit not in seen]
    turns = [f"Player {n % 2} draws {card}.\nPlayer {n % 2} discards {card}.\n" for n, card in enumerate(stock, 1)]
    assert played(start + "".join(turns[:29]) + DEAD).outcome == "dead"
    assert re.match("Line 61: .* 4 cards in the stock", damage(start + "".join(turns[:27]) + DEAD))


def test_a_forfeit_ends_the_round_where_it_stood():
    log = "".join(LINES[:10]) + "Player 0 discards 9C illegally and forfeits.\n"
    assert only_round(log).warnings[0].startswith("Line 11: Player 0 forfeits")
    assert (played(log).phase, played(log).turn) == ("discard", "dealer")


def test_logs_run_together_and_each_round_has_the_scores_before_it():
    game = EAAI + with_totals(0, 42) + "Player 1 wins.\n1 games played in 5 ms.\nGames Won: P0:0, P1:1."
    rounds = read(game + EAAI.rstrip() + EAAI)
    assert [logged.line for logged in rounds] == [1, 26, 53, 77]
    assert [logged.scores["non_dealer_score"] for logged in rounds] == [0, 21, 0, 0]
    assert not any(logged.warnings for logged in rounds)


def test_totals_that_skip_are_reported():
    _, second = read(EAAI + with_totals(30, 42))
    assert second.scores == {"dealer_score": 30, "non_dealer_score": 21}
    assert second.warnings[0].startswith("Line 48: The totals, 30 and 42, do not follow from 0 and 21")


def test_a_score_that_differs_is_reported():
    assert only_round(EAAI.replace("21", "22")).warnings == (
        "Line 22: The log gives 22 points to Player 1, but the round scores 21 points to Player 1.",
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        pytest.param("draws 5C", "draws 5X", 7, '"5X" is not a card', id="bad card"),
        pytest.param("draws 5C", "draws QS", 7, "Player 1 cannot draw QS", id="card in the other hand"),
        pytest.param("draws 5C", "draws 5D", 9, "5D (from line 7)", id="another card"),
        pytest.param("draws 5C", "draws 8C", 7, "must draw from the stock", id="upcard taken after two passes"),
        pytest.param("discards TS", "discards 2D", 11, "Player 0 cannot discard 2D", id="not held"),
        pytest.param("discards TS", "discards 9C", 11, "just taken", id="thrown back"),
        pytest.param("[5H, 6H, JH, QC", "[5H, JH, QC", 1, "9", id="short hand"),
        pytest.param("2C, 9C]", "2C, QS]", 2, "QS is dealt for the second time", id="dealt twice"),
        pytest.param("card is 8C", "card is KC", 4, "KC", id="upcard dealt twice"),
        pytest.param("melds [[7H, 8H, 9H, TH]", "melds [[7H, 8H, TH]", 16, "not a meld", id="knocker's meld"),
        pytest.param("melds [[QC, QD, QS]]", "melds [[QC, QD, JH]]", 17, "not a meld", id="defender's meld"),
        pytest.param("off JH", "off 9S", 20, "cannot be laid off", id="layoff"),
        pytest.param("0 draws 9C.", "0 \x1b[2Jdances.", 10, r"\x1b[2Jdances", id="no such sentence"),
    ],
)
def test_damage_has_its_line_and_cause(old, new, line, cause):
    detail = damage(EAAI.replace(old, new, 1))
    assert detail.startswith(f"Line {line}: ")
    assert cause in detail


def test_damage_spoils_only_its_own_round():
    first, fault, third = read(EAAI + "".join(LINES[1:]) + with_totals(0, 63))
    assert (first.line, fault.params["line"], third.line) == (1, 26, 50)
    assert (third.scores["non_dealer_score"], third.warnings) == (42, ())


def test_no_missing_line_is_misread():
    for index, line in enumerate(LINES):
        [result] = read("".join(LINES[:index] + LINES[index + 1 :]))[-1:]
        if line.endswith((" deadwood.\n", "Score\n")):  # It only repeats the hand, or heads the totals.
            assert result.request == only_round(EAAI).request
        else:
            assert index <= result.params["line"] <= index + 3, line


CHATTER = ["thinking...\n", "Player 0 wants 9C.\n", "[1, 0, 1]\n", '{"depth": 3}\n', "1 7\n"]


@pytest.mark.parametrize("chatter", CHATTER)
def test_what_a_player_printed_is_passed_over(chatter):
    before_the_totals = LINES[:-2]
    log = "".join(chatter + line for line in before_the_totals) + "".join(LINES[-2:]) + chatter
    first, second = read(log + log)
    assert (first.line, first.request, first.warnings) == (2, only_round(EAAI).request, ())
    assert (second.request, second.warnings) == (first.request, ())


def test_a_missing_move_is_found_among_such_lines():
    for index in range(4, 22):
        if not LINES[index].endswith(" deadwood.\n"):
            assert damage("".join([*LINES[:index], "thinking...\n", *LINES[index + 1 :]]))


def test_no_changed_card_is_misread():
    for card in re.finditer(r"\b\w[CDHS]\b", EAAI):
        [result] = read(EAAI[: card.start()] + "2H" + EAAI[card.end() :])
        assert isinstance(result, Fault) or result.request == only_round(EAAI).request


def test_no_truncation_is_misread():
    for end in range(len("Player 0 is dealt"), EAAI.index("\nPlayer\tScore"), 3):
        assert damage(EAAI[:end]).startswith(f"Line {len(EAAI[:end].splitlines())}: ")
    assert only_round(EAAI[:-2]).warnings
