"""The engine against the naive solver, under each ace rule."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy import Defender, Knocker, analyze, deadwood, draws, layoffs, score
from tests.naive import DECK, result
from tests.strategies import ACE_RULES, dense_cards, dense_rounds, naive_for, round_rules

pytestmark = pytest.mark.parametrize("ace_runs", ACE_RULES)


def a_hand(data, ace_runs, extra=0):
    rules = data.draw(round_rules(ace_runs))
    return rules, naive_for(ace_runs, rules.ace_value), data.draw(dense_cards(rules.hand_size + extra))


def melded(melds):
    return [card for meld in melds for card in meld.cards]


@given(st.data())
def test_deadwood_is_the_least_and_the_parts_add_up_to_the_hand(ace_runs, data):
    rules, naive, hand = a_hand(data, ace_runs)
    analysis = analyze(hand, rules=rules)
    assert deadwood(hand, rules) == analysis.deadwood == naive.deadwood(hand)
    assert deadwood(hand) == naive_for("low", 1).deadwood(hand)
    for way in (analysis, *analysis.alternatives):
        assert sorted([*melded(way.melds), *way.unmatched]) == sorted(hand)
        assert all(frozenset(meld.cards) in naive.melds for meld in way.melds)
        assert naive.count(way.unmatched) == analysis.deadwood


@given(st.data())
def test_every_equal_arrangement_is_listed_and_the_fewest_openings_come_first(ace_runs, data):
    rules, naive, hand = a_hand(data, ace_runs)
    analysis = analyze(hand, rules=rules)
    ways = [analysis, *analysis.alternatives]
    expected = {
        frozenset(melds)
        for melds, unmatched in naive.laydowns(hand)
        if naive.count(unmatched) == analysis.deadwood
        and not any(a | b in naive.melds for a in melds for b in melds if a != b)
    }
    assert {frozenset(frozenset(meld.cards) for meld in way.melds) for way in ways} == expected
    assert len(ways) == len(expected)
    for way in ways:
        fits = {card for card in DECK for meld in way.melds if frozenset([*meld.cards, card]) in naive.melds}
        assert set(way.layoff_openings) == (fits - set(hand) if analysis.deadwood or rules.layoff_on_gin else set())
    assert len(analysis.layoff_openings) == min(len(way.layoff_openings) for way in ways)


@given(st.data())
def test_each_discard_is_solved_on_its_own(ace_runs, data):
    rules, naive, hand = a_hand(data, ace_runs, extra=1)
    analysis = analyze(hand, rules=rules)
    expected = {card: naive.deadwood(set(hand) - {card}) for card in hand}
    assert {discard.card: discard.deadwood for discard in analysis.discards} == expected
    assert analysis.deadwood == expected[analysis.discard] == min(expected.values())
    assert sorted([*melded(analysis.melds), *analysis.unmatched, analysis.discard]) == sorted(hand)
    assert deadwood(hand, rules) == naive.deadwood(hand)


@given(st.data())
def test_the_defense_is_the_best_with_the_fewest_layoffs_in_a_playable_order(ace_runs, data):
    rules, knocker, defender = data.draw(dense_rounds(ace_runs))
    rules = replace(rules, layoff_on_gin=True)
    naive = naive_for(ace_runs, rules.ace_value)
    melds, _ = data.draw(st.sampled_from(sorted(naive.laydowns(knocker), key=lambda way: sorted(map(sorted, way[0])))))
    found = layoffs([sorted(meld) for meld in melds], defender, rules=rules)
    best, hands_left = found.best, naive.defenses(melds, defender)
    assert (best.deadwood, len(best.layoffs)) == min(
        (naive.deadwood(left), len(defender) - len(left)) for left in hands_left
    )
    assert {option.card for option in found.options} == {card for left in hands_left for card in set(defender) - left}
    assert sorted([*melded(best.melds), *best.unmatched, *(layoff.card for layoff in best.layoffs)]) == sorted(defender)
    melds = list(melds)
    for layoff in best.layoffs:
        melds[layoff.meld] |= {layoff.card}
        assert melds[layoff.meld] in naive.melds


@given(st.data())
def test_a_round_and_its_other_laydowns(ace_runs, data):
    rules, knocker, defender = data.draw(dense_rounds(ace_runs))
    naive = naive_for(ace_runs, rules.ace_value)

    def played(melds, count):
        open_melds = melds if count <= rules.knock_limit and (count or rules.layoff_on_gin) else []
        return result(count, naive.best_defense(open_melds, defender), rules)

    def gain(outcome):
        return -outcome[2] if outcome[1] == "defender" else outcome[2]

    scored = score(knocker, defender, rules=rules)
    least = naive.deadwood(knocker)
    ruling = played([meld.cards for meld in scored.knocker.melds], least)
    assert (scored.outcome, scored.winner, scored.points) == ruling

    ways = [(melds, naive.count(unmatched)) for melds, unmatched in naive.laydowns(knocker)]
    legal = [(count, played(melds, count)) for melds, count in ways if count <= rules.knock_limit]
    others = {other for count, other in legal if count == least or gain(other) > gain(ruling)} - {ruling}
    listed = [(other.outcome, other.winner, other.points) for other in scored.other_laydowns]
    assert set(listed) <= others
    assert list(map(gain, listed)) == sorted(map(gain, others), reverse=True)[:5]


@settings(max_examples=50)
@given(st.data())
def test_a_replys_sides_score_the_same_when_sent_back(ace_runs, data):
    rules, knocker, defender = data.draw(dense_rounds(ace_runs))
    scored = score(knocker, defender, rules=rules)
    for way in (scored, *scored.other_laydowns):
        again = score(way.knocker, way.defender, rules=rules)
        assert (again.points, again.knocker, again.defender) == (way.points, way.knocker, way.defender)
        assert (again.assumed, again.best_defense) == ((), None)
    counts = score(Knocker(deadwood=scored.knocker.deadwood), Defender(deadwood=scored.defender.deadwood), rules=rules)
    assert (counts.outcome, counts.points) == (scored.outcome, scored.points)


@settings(max_examples=50)
@given(st.data())
def test_the_order_of_cards_changes_nothing(ace_runs, data):
    rules, knocker, defender = data.draw(dense_rounds(ace_runs))
    shuffled = data.draw(st.permutations(knocker)), data.draw(st.permutations(defender))
    assert score(*shuffled, rules=rules) == score(knocker, defender, rules=rules)
    assert analyze(shuffled[0], rules=rules) == analyze(knocker, rules=rules)


@given(st.data())
def test_draws_are_counted_exactly(ace_runs, data):
    rules, naive, hand = a_hand(data, ace_runs)
    unseen = data.draw(st.lists(st.sampled_from(sorted(set(DECK) - set(hand))), min_size=1, max_size=4, unique=True))
    stock = draws(hand, seen=[card for card in DECK if card not in unseen], rules=rules).stock
    after = {card: min(naive.deadwood({*hand, card} - {thrown}) for thrown in (*hand, card)) for card in unseen}
    assert stock.expected_deadwood == pytest.approx(sum(after.values()) / len(unseen))
    assert set(stock.knock_cards) == {card for card in unseen if after[card] <= rules.knock_limit}
    assert stock.gin_chance == list(after.values()).count(0) / len(unseen)
    improving = {card: left for card, left in after.items() if left < naive.deadwood(hand)}
    assert {draw.card: draw.deadwood for draw in stock.improving} == improving
