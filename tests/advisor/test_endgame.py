"""Where the other hand can be listed, no figure is one that the rules do not allow."""

from itertools import combinations
from random import Random

import pytest

from ginrummy import advice
from ginrummy.advisor.advice import evaluate
from ginrummy.advisor.policy import move_for
from ginrummy.advisor.seen import is_in_sight, unseen_in
from ginrummy.deck.card import bits_of, cards_in
from ginrummy.scoring.points import count_points
from ginrummy.solver.defense import least_deadwood
from ginrummy.turns.moves import Move
from ginrummy.turns.state import RoundState
from tests.advisor.positions import TABLES, positions_under

MELDED = "7h 8h 9h 10h kc kd ks 2c 3c 4c"


def option(given, action, card=None):
    return next(option for option in given.options if option.action == action and card in (None, option.card))


def possible_hands(position):
    hidden = position.round_rules.rules.hand_size - position.opponent_known.bit_count()
    return [position.opponent_known | bits_of(cards) for cards in combinations(cards_in(unseen_in(position)), hidden)]


def knock_tallies(position, move, melds):
    round_rules, solver = position.round_rules, position.round_rules.solver
    mine = solver.laid(move.kept, melds).deadwood
    open_melds = melds if round_rules.allows_layoffs(mine) else ()
    return [
        count_points(round_rules, mine, least_deadwood(hand, open_melds, solver), move.action == "big_gin")
        for hand in possible_hands(position)
    ]


def last_turns(table, random):
    """From rounds that are played to the end of the stock, some with a game that one round may win."""
    for seed in range(3):
        for position in positions_under(table, seed):
            if position.stock_count <= 3:
                target = position.round_rules.rules.target
                scores = random.choice([(None, None), (target - 1, 0), (target - 20, target - 5)])
                yield position._replace(my_score=scores[0], opponent_score=scores[1])


@pytest.mark.parametrize("table", TABLES)
def test_a_knock_lies_within_what_the_possible_hands_give_and_a_sure_win_is_taken(table):
    positions = [position for position in last_turns(table, Random(table)) if position.stock_count == 2]
    assert positions
    for evaluation in evaluate(positions):
        position = evaluation.position
        for move in evaluation.moves:
            if move.action not in ("knock", "big_gin"):
                continue
            tallies = knock_tallies(position, move, move_for(evaluation, move).melds)
            gains = [tally.knocker_gain for tally in tallies]
            assert min(gains) - 1e-6 <= move.expected_points <= max(gains) + 1e-6
            undercuts = {tally.outcome == "undercut" for tally in tallies}
            assert {True: {True}, False: {False}}.get(move.undercut_chance, {True, False}) == undercuts
            if position.my_score and min(gains) >= position.round_rules.rules.target - position.my_score:
                assert move.win_chance == evaluation.best.win_chance == 1
            elif min(gains) <= 0:
                assert move.win_chance != 1


def reachable_points(state, seat):
    """Every result that some legal play leads to."""
    if state.phase == "over":
        showdown = state.showdown()
        return {showdown.played.tally.knocker_gain * (1 if state.turn == seat else -1) if showdown else 0}
    moves = state.legal_moves()
    if state.phase == "discard" and state.stock.bit_count() == 2:  # Every discard is the same dead hand.
        moves = [move for move in moves if move.action != "discard"] + moves[-1:]
    if state.phase == "draw":  # Takes could go on for ever, and the positions chosen have no use for them.
        moves = [Move("draw", card) for card in cards_in(state.stock)]
    return set().union(*(reachable_points(state.apply(move), seat) for move in moves))


@pytest.mark.parametrize(
    "table",
    [
        "straight",
        "seven cards",
        *(pytest.param(table, marks=pytest.mark.long) for table in ("standard", "oklahoma", "round the corner")),
    ],
)
def test_the_last_draw_lies_within_what_the_rules_allow(table):
    positions = [p for p in last_turns(table, Random(1)) if p.phase == "draw" and p.stock_count == 3][:2]
    assert positions
    for evaluation in evaluate(positions):
        position, points = evaluation.position, set()
        for hand in possible_hands(position):
            stock = unseen_in(position) & ~hand
            state = RoundState(position.round_rules, hand, position.hand, position.discard_pile, stock, None, "draw")
            points |= reachable_points(state, "non_dealer")
        assert min(points) <= evaluation.move("draw", None).expected_points <= max(points)


def test_a_hand_with_no_way_to_win_expects_nothing():
    hand = "2c 4c 6c 8d 10d qd 9h jh ks 7s"
    given = advice(hand, discard_pile="5d", stock_count=3, first_upcard="5d", rules="straight")
    assert option(given, "draw").expected_points == 0
    assert option(given, "take").expected_points <= 0
    after_drawing = advice(f"{hand} ac", stock_count=3, rules="straight")
    assert max(option.expected_points for option in after_drawing.options) <= 0


def test_a_last_draw_that_cannot_knock_leaves_the_game_even():
    given = advice("2c 4c 6c 8d 10d qd 9h jh ks 7s", discard_pile="5d", stock_count=3, my_score=50, opponent_score=50)
    assert (given.move.action, given.options[0].expected_points, given.options[0].win_chance) == ("draw", 0, 0.5)


def test_a_knock_against_a_known_hand_is_exact():
    known = "ac ad ah 5d 5h 5s 8c 9c 10c 2h"
    given = advice("2c 3c 4c 7d 7h 7s qs js ks 9d kh", opponent_known=known, my_score=0, opponent_score=90)
    knock = option(given, "knock", "KH")
    assert (knock.undercut_chance, knock.expected_points, knock.win_chance) == (1, -32, 0)
    assert (given.opponent.expected_deadwood, option(given, "discard", "KH").danger) == (2, 0)


def test_a_known_hand_is_faced_with_the_lay_down_that_blocks_it():
    """2♥ serves either meld, and either way the deadwood is 4. On the run, they would lay off 4♥ and 5♥."""
    known = "4h 5h 7d 8d 9d qs qd qh 6s 8s"
    given = advice("2c 2d 2h ah 3h 8c 9c 10c jc qc ks", opponent_known=known, my_score=100, opponent_score=0)
    assert "2C 2D 2H" in map(str, given.move.melds)
    assert (given.options[0].expected_points, given.options[0].win_chance) == (19, 1)


@pytest.mark.parametrize("stock_count", [None, 4])
def test_two_ways_to_the_same_gin_have_the_same_figures(stock_count):
    given = advice(MELDED, discard_pile="jh", stock_count=stock_count, my_score=20, opponent_score=60)
    take, draw = given.options
    assert (take.action, take.expected_points, take.win_chance) == ("take", draw.expected_points, draw.win_chance)
    assert take.expected_points == pytest.approx(25 + given.opponent.expected_deadwood, abs=0.06)


@pytest.mark.parametrize("stock_count", [None, 4])
def test_a_draw_to_a_melded_hand_may_make_big_gin(stock_count):
    given = advice(MELDED, discard_pile="qd", stock_count=stock_count, rules="modern")
    assert 25.2 < option(given, "draw").expected_points - given.opponent.expected_deadwood < 28


def test_a_sample_of_hands_is_never_sure_but_for_what_the_rules_say():
    given = advice("2c 3c 4c 7h 8h 9h kc kd ks as jc", stock_count=2, my_score=100, opponent_score=0)
    assert 0.5 < given.options[0].win_chance < 1
    assert 0 < given.options[0].undercut_chance < 1
    gin = advice(f"{MELDED} qd", stock_count=2, my_score=90, opponent_score=0)
    assert (gin.options[0].win_chance, gin.options[0].undercut_chance) == (1, 0)


def test_the_end_is_in_sight_by_the_stock_or_by_the_known_cards():
    start = positions_under("standard")[0]
    known = bits_of(cards_in(unseen_in(start))[:8])
    assert not is_in_sight(start)
    assert is_in_sight(start._replace(stock_count=5))
    assert is_in_sight(start._replace(opponent_known=known))


def test_at_the_last_offer_a_card_that_allows_no_knock_is_passed():
    rules = {"last_discard_knock": True}
    given = advice("2c 3c 4c 8h 9h kd qs 5s 6d ac", discard_pile="2d", phase="offer", stock_count=2, rules=rules)
    assert [(option.action, option.expected_points) for option in given.options] == [("pass", 0), ("take", 0)]
