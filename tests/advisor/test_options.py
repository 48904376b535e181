"""What holds for every position, whatever the weights."""

from itertools import filterfalse
from random import Random

import pytest

from benchmarks.arena.players import advisor
from benchmarks.arena.table import deal_round, play_out
from ginrummy import Hand, advice, analyze
from ginrummy.advisor.advice import luck_of
from ginrummy.advisor.evaluate import evaluate
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.levels import LEVELS, move_at
from ginrummy.advisor.options import option_for
from ginrummy.advisor.seen import is_in_sight, pile_of, unseen_in
from ginrummy.deck.card import cards_in
from tests.advisor.positions import TABLES, positions_under


@pytest.mark.parametrize("table", TABLES)
def test_the_options_are_the_legal_moves_best_first(table):
    positions = positions_under(table)
    for evaluation in evaluate([*filterfalse(is_in_sight, positions), *positions[-2:]]):
        position, options = evaluation.position, [option_for(evaluation, move) for move in evaluation.moves]
        assert sorted((o.action, o.card) for o in options) == sorted((m.action, m.card) for m in position.legal_moves())
        merits = [o.expected_points if position.my_score is None else o.win_chance for o in options]
        merits = merits[1:] if evaluation.override else merits
        assert merits == sorted(merits, reverse=True)
        for option in options:
            assert (option.win_chance is None) == (position.my_score is None)
            assert all(
                0 <= chance <= 1 for chance in (option.win_chance, option.danger, option.undercut_chance) if chance
            )
            assert (option.danger is None) == (option.outs is None) == (option.action != "discard")
            assert (option.undercut_chance is None) == (option.action != "knock")
            if option.deadwood is not None:
                moved = sum(card.bit for card in {option.card, option.then_discard} if card)
                kept = position.hand if option.card and option.card is option.then_discard else position.hand ^ moved
                assert option.deadwood == position.round_rules.solver.deadwood(kept)
            if option.outs:
                assert not option.outs.bits & ~unseen_in(position)
        if any(option.action in ("knock", "big_gin") and not option.deadwood for option in options):
            assert all(move_at(evaluation, level).melds is not None for level in LEVELS)
            assert options[0].deadwood == 0


@pytest.mark.long
@pytest.mark.parametrize("table", TABLES)
def test_every_level_plays_a_round_to_its_end(table):
    deals = [deal_round(TABLES[table], Random(f"{table} {number}")) for number in range(2)]
    levels = Random(table).sample(LEVELS, 2)
    finished = play_out(deals, {"dealer": advisor(levels[0]), "non_dealer": advisor(levels[1])})
    assert all(state.phase == "over" and len(state.history) < 300 for state in finished)


def test_a_position_is_weighed_alike_in_any_company():
    positions = [position for table in ("oklahoma", "round the corner") for position in positions_under(table)[::12]]

    def options(evaluations):
        return [[option_for(evaluation, move) for move in evaluation.moves] for evaluation in evaluations]

    alone = [evaluate([position])[0] for position in positions]
    assert options(evaluate(positions)) == options(alone) == options(evaluate(positions[::-1])[::-1])


def test_the_order_of_cards_changes_nothing_and_the_level_only_the_move():
    random = Random(1)
    for position in positions_under("eaai")[:48:6]:
        replies = [
            advice(
                random.sample(cards_in(position.hand), position.hand.bit_count()),
                opponent_known=random.sample(cards_in(position.opponent_known), position.opponent_known.bit_count()),
                discard_pile=position.discard_pile,
                opponent_discards=position.opponent_discards,
                level=level,
            )
            for level in ("club", "club", "expert")
        ]
        assert replies[0] == replies[1]
        assert len({(reply.options, reply.opponent, reply.explanation) for reply in replies}) == 1


def test_the_chances_of_the_unseen_cards_add_up_to_the_hidden_hand():
    for evaluation in evaluate(positions_under("standard")[:30]):
        position = evaluation.position
        assert sum(evaluation.opponent.held) == pytest.approx(10, abs=0.1)
        assert not any(evaluation.opponent.held[place_of(card)] for card in cards_in(position.hand | pile_of(position)))


def test_a_card_that_has_gone_round_is_taken_only_for_a_gain():
    hand, twice = "8h 9c kc kd ks qc qd qs 2s ad", {"discard_pile": "9h", "opponent_discards": "9h 9h"}
    for level in LEVELS:
        assert advice(hand, **twice, level=level).move.action == "draw"
        assert advice("7h 8h kc kd ks 2c 3c 4c qd js", **twice, level=level).move.action == "take"


def test_weaker_levels_differ_from_the_expert_but_break_no_melds_for_nothing():
    evaluations = [
        w
        for w in evaluate([*filterfalse(is_in_sight, positions_under("standard") + positions_under("eaai"))])
        if w.position.phase == "discard"
    ]
    slips = {
        level: [(w, move) for w in evaluations if (move := move_at(w, level)) != move_at(w, "expert")]
        for level in LEVELS
    }
    assert 0 < len(slips["club"]) <= len(slips["beginner"])
    for evaluation, move in slips["beginner"]:
        analysis = analyze(Hand(evaluation.position.hand ^ move.card.bit))
        assert analysis.can_knock or analysis.deadwood <= evaluation.position.round_rules.solver.deadwood(
            evaluation.position.hand
        )


def test_luck_is_high_for_the_card_that_melds_and_near_zero_on_average():
    position = positions_under("standard")[0]._replace(
        hand=Hand.parse("7h 8h kc kd ks 2c 3c 4c 5c js").bits, discard_pile=()
    )
    cards = cards_in(unseen_in(position))
    luck = dict(zip(cards, luck_of([(position, card) for card in cards]), strict=True))
    assert set(sorted(luck, key=luck.get)[-2:]) == {"6H", "9H"}
    assert abs(sum(luck.values()) / len(luck)) < 1
