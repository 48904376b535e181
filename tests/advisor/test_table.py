"""The batch table is a second form of the rules, so it is held to `RoundState`, move by move."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks.arena.batch_play import table_of
from benchmarks.arena.table import deal_round, points_for
from ginrummy import PRESETS, Rules
from ginrummy.advisor.batch.arrays import NO_CARD, count, integers, select
from ginrummy.advisor.batch.positions import BatchRules
from ginrummy.advisor.batch.showdown import Knocks
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.limits import bonuses_of
from ginrummy.deck.card import DECK, WHOLE_DECK, bits_of
from ginrummy.rules.round_rules import rules_of_round
from ginrummy.solver.defense import least_deadwood
from ginrummy.turns.moves import LegalMove
from tests.advisor.positions import TABLES
from training.dealing import deal_table

KINDS = ["knock", "gin", "big_gin", "undercut"]
RULES = TABLES | {
    "offering the last discard": Rules(last_discard_knock=True, upcard_offer=True),
    "short hands and big gin": replace(PRESETS["modern"], hand_size=7, layoff_on_gin=True, ace_runs="around"),
    "ties in short hands": Rules(hand_size=7, knock_limit=20),
}


def some_move(state, random, patience):
    """Mostly for the least deadwood, so that hands get good, and with every kind of move now and then."""
    moves = state.legal_moves()
    if state.phase != "discard":
        solver, top = state.round_rules.solver, moves[0].card
        melds = top and solver.meldable(state.hand(state.turn) | top.bit) & top.bit
        return moves[0] if random.random() < (0.8 if melds else 0.2) else moves[-1]
    discards = [move for move in moves if move.action == "discard"]
    if state.taken and state.round_rules.rules.may_discard_taken and random.random() < 0.3:
        return LegalMove("discard", state.taken)
    return moves[0] if moves[0].action == "big_gin" or random.random() > patience else discards[0]


def assert_same(table, states):
    def arrays(record):
        return [part for field in record for part in (arrays(field) if isinstance(field, tuple) else [field.tolist()])]

    expected = table_of(states)
    # After the take, a position no longer says that the card was on offer.
    is_offer = table.seen.is_offer & (table.seen.taken == 0)
    assert arrays(table._replace(seen=table.seen._replace(is_offer=is_offer))) == arrays(expected)


def play_both(rules, rounds):
    """Gives the outcomes that came up."""
    random = Random(repr(rules))
    states = [deal_round(rules, random) for _ in range(rounds)]
    patience = {state.stock_order: random.choice([0, 0.8, 1]) for state in states}
    solver, table, outcomes = batch_solver(states[0].round_rules.solver), table_of(states), set()
    while states:
        movers = [state.turn for state in states]
        if states[0].phase != "discard":
            moves = [some_move(state, random, 0) for state in states]
            states = [state.apply(move) for state, move in zip(states, moves, strict=True)]
            table = table.pick_up(np.array([move.action == "take" for move in moves]))
        discarding = np.array([state.phase == "discard" for state in states])
        if discarding.any():
            assert_same(select(table, discarding), [state for state in states if state.phase == "discard"])

        moves = [state.phase == "discard" and some_move(state, random, patience[state.stock_order]) for state in states]
        states = [state.apply(move) if move else state for state, move in zip(states, moves, strict=True)]
        thrown = np.array([place_of(move.card) if move and move.card else NO_CARD for move in moves])
        ended = table.end_turn(solver, thrown, np.array([bool(move) and move.action != "discard" for move in moves]))

        assert ended.goes_on.tolist() == [state.phase != "over" for state in states]
        points = ended.results.points(integers(bonuses_of(rules)))
        for state, mover, scored, kind in zip(states, movers, points, ended.results.kind, strict=True):
            assert scored * state.round_rules.multiplier == points_for(mover, state)
            if state.phase == "over":
                outcome = state.showdown().played.tally.outcome if state.knocker else "dead"
                assert outcome in ("dead", "tie", KINDS[kind])
                outcomes.add(outcome)
        states, table = [state for state in states if state.phase != "over"], ended.table
        if states:
            assert_same(table, states)
    return outcomes


@pytest.mark.parametrize("name", RULES)
def test_every_state_and_score_is_the_engines(name):
    assert len(play_both(RULES[name], 16)) > 1


@pytest.mark.long
def test_so_too_in_enough_rounds_to_meet_every_outcome():
    assert set().union(*(play_both(rules, 250) for rules in RULES.values())) == {*KINDS, "tie", "dead"}


@pytest.mark.parametrize("ace_runs", ["low", "high_low", "around"])
def test_the_best_defense_is_the_engines(ace_runs):
    """Hands from a few neighboring ranks, where layoffs chain and compete with the defender's melds."""
    random, solver = Random(ace_runs), rules_of_round(Rules(ace_runs=ace_runs)).solver
    laydowns, defenders = [], []
    for _ in range(1500):
        lowest = random.randrange(13)
        cards = random.sample([card for card in DECK if (card.rank - lowest) % 13 < 7], 20)
        laydowns.append(random.choice(solver.laydowns(bits_of(cards[:10]))))
        defenders.append(bits_of(cards[10:]))
    knocks = Knocks.laid(solver, laydowns, np.zeros(len(laydowns), bool))
    expected = [least_deadwood(hand, way.melds, solver) for hand, way in zip(defenders, laydowns, strict=True)]
    assert batch_solver(solver).defended(integers(defenders), knocks.runs, knocks.fourths).tolist() == expected


def test_a_deal_gives_out_each_card_once():
    rules = BatchRules.of([rules_of_round(Rules(hand_size=size)) for size in (7, 10)])
    table = deal_table(rules, np.array([True, False]), np.random.default_rng(1))
    for column, size in enumerate((7, 10)):
        stock = bits_of(DECK[card] for card in table.stock[: table.seen.stock_count[column], column])
        parts = integers([table.seen.hand[column], table.other_hand[column], table.seen.top[column], stock])
        assert (count(parts).tolist(), parts.sum()) == ([size, size, 1, 51 - 2 * size], WHOLE_DECK)
