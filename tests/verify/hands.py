"""Holding the engine's answers for an array of hands to the second solver's."""

from functools import cache

import numpy as np

from ginrummy import Hand, Rules, analyze, deadwood, deadwood_array
from ginrummy.solver.search import solver_for
from tests.naive import Naive
from tests.verify import brute_force
from tests.verify.brute_force import BIT, bits, names
from tests.verify.check import Tally


def compare_deadwood_and_melds(hands, rules):
    least = brute_force.least_deadwood(hands, rules.ace_runs, rules.ace_value).tolist()
    in_bulk = deadwood_array(hands.astype(np.uint64), rules).tolist()
    unless_standard = None if rules == Rules() else rules  # With no rules, `deadwood` takes a path of its own.
    differences = []
    for cards, right, from_array in zip(hands.tolist(), least, in_bulk, strict=True):
        hand = Hand(cards)
        answers = {"deadwood_array": from_array, "deadwood": deadwood(hand, rules)}
        if unless_standard is None:
            answers["deadwood with no rules"] = deadwood(hand)
        for number, (melds, unmatched, stated) in enumerate(_best_laydowns(hand, rules) or [((), 0, None)]):
            answers[f"lay-down {number}"] = stated
            answers[f"the melds of lay-down {number}"] = _left_by(melds, unmatched, cards, rules)
        if wrong := {source: answer for source, answer in answers.items() if answer != right}:
            differences.append(f"{' '.join(names(cards))} leaves {right}, but got {wrong}")
    return Tally(len(hands), differences)


def _best_laydowns(hand, rules):
    """`analyze` lays down only ten, and of eleven it discards first. So other sizes go to the solver behind it."""
    if len(hand) != 10:
        laydowns = solver_for(rules.ace_runs, rules.ace_value).laydowns(hand.bits)
        return [(way.melds, way.unmatched, way.deadwood) for way in laydowns]
    analysis = analyze(hand, rules=rules)
    return [(way.melds, way.unmatched.bits, analysis.deadwood) for way in (analysis, *analysis.alternatives)]


def compare_discards(hands, rules):
    """Hands of eleven, given by name: what each discard leaves, which is best, and the melds after it."""
    kept = np.array([cards ^ BIT[card] for cards in hands.tolist() for card in names(cards)])
    distinct, places = np.unique(kept, return_inverse=True)
    least = brute_force.least_deadwood(distinct, rules.ace_runs, rules.ace_value)[places].reshape(-1, 11)
    differences = []
    for cards, counts in zip(hands.tolist(), least.tolist(), strict=True):
        right = dict(zip(names(cards), counts, strict=True))
        analysis = analyze(list(right), rules=rules)
        left = _left_by(analysis.melds, bits(analysis.unmatched), cards ^ BIT[analysis.discard], rules)
        if not (
            {discard.card: discard.deadwood for discard in analysis.discards} == right
            and analysis.deadwood == left == right[analysis.discard] == min(counts)
            and analysis.gin == (left == 0)
        ):
            differences.append(f"{' '.join(right)}: the discards leave {counts}, but got {analysis.discards}")
    return Tally(len(hands), differences)


def _left_by(melds, unmatched, cards, rules):
    """What a lay-down leaves; or None, unless its melds are real and it uses each card just once."""
    real_melds, values = _book(rules.ace_runs, rules.ace_value)
    for meld in melds:
        laid = real_melds.get(frozenset(meld.cards))
        if laid is None or laid & ~cards:
            return None
        cards ^= laid
    if cards != unmatched:
        return None
    total = 0
    while cards:
        total += values[cards & -cards]
        cards &= cards - 1
    return total


@cache
def _book(ace_runs, ace_value):
    naive = Naive(ace_runs, ace_value)
    return {meld: bits(meld) for meld in naive.melds}, {bit: naive.count([card]) for card, bit in BIT.items()}
