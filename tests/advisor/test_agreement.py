"""Advice agrees with itself: from one move to the next, between its figures, and between them and its sentences."""

import random
import re
from dataclasses import astuple
from functools import cache
from itertools import pairwise

import pytest

import ginrummy
from benchmarks.arena.table import deal_round
from ginrummy import PRESETS, advice, review, to_data
from ginrummy.words import rounded


@cache
def rounds_played():
    """Each position of a few rounds at 0–54, with its advice."""
    rounds = []
    for seed in range(6):
        state, turns = deal_round(PRESETS["eaai"], random.Random(seed)), []
        while state.phase != "over":
            position = state.position(*((0, 54) if state.turn == "dealer" else (54, 0)))
            turns.append((position, advice(**to_data(position.written_out()), rules="eaai")))
            state = state.apply(turns[-1][1].move)
        rounds.append(turns)
    return rounds


def every_turn():
    return [turn for turns in rounds_played() for turn in turns]


def test_after_a_take_it_discards_what_it_said():
    hand, table = "9C 5D 10D JD 5H 10H QH 4S 5S 9S", {"opponent_discards": "QD", "first_upcard": "10D", "rules": "eaai"}
    table |= {"my_score": 0, "opponent_score": 0}
    take = next(each for each in advice(hand, discard_pile="8H QD", **table).options if each.action == "take")
    assert advice(f"{hand} QD", discard_pile="8H", taken="QD", **table).move.card == take.then_discard
    takes = [pair for turns in rounds_played() for pair in pairwise(turns) if pair[0][1].move.action == "take"]
    assert len(takes) > 10
    assert [before.options[0].then_discard for (_, before), _ in takes] == [after.move.card for _, (_, after) in takes]


def test_win_chances_differ_by_enough_to_show_or_the_points_decide():
    ties = 0
    for _, advised in every_turn():
        for better, worse in pairwise(advised.options[advised.options[0].endings.my_gin == 1 :]):
            ties += (is_a_tie := better.win_chance == worse.win_chance)
            assert better.expected_points >= worse.expected_points if is_a_tie else better.win_chance > worse.win_chance
            assert is_a_tie or better.win_chance - worse.win_chance > 0.0008
    assert ties


def test_the_endings_add_up_and_are_those_that_the_move_allows():
    for option in (option for _, advised in every_turn() for option in advised.options):
        endings = option.endings
        assert (sum(astuple(endings)), min(astuple(endings)) >= 0) == (pytest.approx(1), True)
        if option.action == "knock" and option.deadwood:
            assert endings.my_knock + option.undercut_chance == pytest.approx(1)
        elif option.action == "knock":
            assert endings.my_gin == 1


def test_a_review_has_the_figures_that_advice_has():
    state = start = deal_round(PRESETS["straight"], random.Random(3))
    moves = []
    while state.phase != "over":  # It only throws back what it draws, so the round runs to the end of the stock.
        drawn = state.phase == "discard" and state.history[-1].card
        moves.append({"action": "discard", "card": drawn} if drawn else to_data(state.legal_moves()[-1]))
        state = state.apply(ginrummy.Move(**moves[-1]))
    hands = {f"{seat}_hand": ginrummy.Hand(start.hand(seat)) for seat in ("dealer", "non_dealer")}
    cards = {"first_upcard": start.discard_pile[0], "stock": start.stock_order}
    for decision in review(**hands, **cards, moves=moves, rules="straight").decisions[-10:]:
        assert advice(**to_data(decision.position), rules="straight").options[0] == decision.best


def test_passing_up_a_knock_is_said_first():
    passed_up = [
        advised.explanation
        for _, advised in every_turn()
        if advised.move.action == "discard" and any(option.action in ("knock", "big_gin") for option in advised.options)
    ]
    assert passed_up
    for instruction, reason, *_ in passed_up:
        assert instruction.startswith("Do not knock: discard")
        assert not re.search(r"is undercut (by no|under|1?\d%)", reason)


def test_no_reason_argues_against_itself():
    for position, advised in every_turn():
        said = " ".join(advised.explanation)
        assert not re.search(r"is riskier than \S+: the opponent threw", said)
        for taken, pairs in re.findall(r"Taking (\S+) adds ([^.]*?), which", said):
            assert "combinations" in pairs or all(taken in pair for pair in re.split(", | and ", pairs))
        if figure := re.search(r"win the game ([\d.]+%)", said):
            assert figure[1] == f"{rounded(100 * advised.options[0].win_chance)}%", position
