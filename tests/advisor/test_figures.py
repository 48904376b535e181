"""What the figures may and may not depend on, and when they are sure."""

import gc
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from ginrummy import Hand, Rules, advice
from ginrummy.advisor.advice import evaluate, luck_of
from ginrummy.advisor.equity import Race
from ginrummy.advisor.options import option_for, shown_chance
from ginrummy.advisor.policy import rank
from ginrummy.advisor.seen import unseen_in
from ginrummy.advisor.suits import Renaming
from ginrummy.deck.card import cards_in
from tests.advisor.positions import positions_under

GIN = "2c 3c 4c 7d 7h 7s qs js ks 10s"
RENAMINGS = [Renaming(suits) for suits in permutations(range(4))]


def figures(evaluation, renaming=RENAMINGS[0]):
    found = {}
    for move in evaluation.moves:
        option = option_for(evaluation, move)
        outs = option.outs and renaming.cards(option.outs.bits)
        named = option.action, option.card and renaming.card(option.card)
        found[named] = option.expected_points, option.win_chance, option.danger, option.undercut_chance, outs or None
    return found, round(evaluation.opponent.deadwood, 6)


@pytest.mark.parametrize("table", ["eaai", "oklahoma", "round the corner"])
def test_the_names_of_the_suits_change_nothing(table):
    random, positions = Random(table), positions_under(table)
    positions = [*positions[:40], *positions[-3:]]
    renamings = [random.choice(RENAMINGS[1:]) for _ in positions]
    renamed = [renaming.position(position) for renaming, position in zip(renamings, positions, strict=True)]
    for before, after, renaming in zip(evaluate(positions), evaluate(renamed), renamings, strict=True):
        assert figures(before, renaming) == figures(after)


def test_nor_do_they_change_a_draws_luck():
    position, renaming = positions_under("standard")[4], RENAMINGS[17]
    cards = cards_in(unseen_in(position))[::9]
    renamed = [(renaming.position(position), renaming.card(card)) for card in cards]
    assert luck_of([(position, card) for card in cards]) == luck_of(renamed)


@pytest.mark.parametrize("stock_count", [None, 3])
def test_cards_that_nothing_tells_apart_have_the_same_figures(stock_count):
    given = advice("kc kd 5c 5d 6c 6d 2h 3h 4h 9s as", stock_count=stock_count)
    points = {option.card: option.expected_points for option in given.options}
    assert [points[f"{rank}C"] for rank in "K56"] == [points[f"{rank}D"] for rank in "K56"]


def test_a_spade_upcard_doubles_the_round_and_does_nothing_else():
    hand = "2c 3c 4c 7d 7h 7s qs js qh 9d as"
    plain, doubled = (advice(hand, first_upcard="ks", rules={"spades_double": double}) for double in (False, True))
    expected = [2 * option.expected_points for option in plain.options]
    assert [option.expected_points for option in doubled.options] == pytest.approx(expected, abs=0.02)


def test_gin_and_big_gin_are_worth_their_bonus_and_the_opponents_deadwood():
    given = advice(f"{GIN} 9s", rules="modern")
    big_gin, gin, *_ = (option.expected_points for option in given.options)
    assert (big_gin, gin) == pytest.approx((31 + given.opponent.expected_deadwood, big_gin - 6), abs=0.06)


@pytest.mark.parametrize(("mine", "theirs", "target"), [(80, 95, 101), (100, 0, 101), (99_990, 0, 100_000)])
def test_only_a_sure_win_is_certain(mine, theirs, target):
    given = advice(f"{GIN} 9d", my_score=mine, opponent_score=theirs, rules=Rules(target=target))
    assert [(option.action, option.card) for option in given.options if option.win_chance == 1] == [("knock", "9D")]


def test_one_point_from_the_game_it_knocks_though_every_chance_rounds_alike():
    assert advice("2c 3c 4c 7h 8h 9h kc kd ks 2s jc", my_score=100, opponent_score=0).move.action == "knock"


@pytest.mark.parametrize(("chance", "shown"), [(0.99996, 0.999), (1e-9, 0.001), (0.12345, 0.123), (1, 1), (0, 0)])
def test_an_estimate_is_never_rounded_to_a_certainty(chance, shown):
    assert shown_chance(chance) == shown


def test_a_card_that_melds_with_known_cards_is_a_sure_danger():
    given = advice("2c 3c 4c 7d 7h 7s qs js qh 9d as", opponent_known="9c 9h")
    assert [option.card for option in given.options if option.danger == 1] == ["9D"]


def test_where_a_rule_picks_the_move_it_is_named_and_no_figure_is_bent():
    position = positions_under("standard")[1]._replace(hand=Hand.parse(f"{GIN} 9d").bits, taken=None, discard_pile=())
    [evaluation] = evaluate([position])
    gin, waiting = evaluation.best, evaluation.move("discard", evaluation.best.card)
    overrated = replace(waiting, utility=gin.utility + 1)
    assert rank(position, [overrated, gin]) == ([gin, overrated], "gin")
    assert rank(position, [replace(waiting, utility=gin.utility - 1), gin])[1] is None


def test_a_card_that_has_gone_round_is_left_whatever_its_figures():
    position = positions_under("standard")[0]
    top = position.discard_pile[-1]
    [evaluation] = evaluate([position])
    draw = evaluation.move("draw", None)
    idle_take = replace(evaluation.move("take", top), utility=draw.utility + 1, deadwood=draw.deadwood, goes_out=False)
    assert rank(position, [draw, idle_take]) == ([idle_take, draw], None)
    assert rank(position._replace(opponent_discards=(top, top)), [draw, idle_take]) == (
        [draw, idle_take],
        "going_round",
    )


def test_the_tables_of_earlier_rules_are_not_kept():
    for target in range(500, 520):
        advice("2c 3c 4c 7d 7h 7s qs js qh 9d as", rules={"target": target})
    assert sum(isinstance(each, Race) for each in gc.get_objects()) <= 4
