"""Every hand of a reduced deck against the naive solver, and every gin hand."""

from itertools import combinations, islice
from math import ceil, comb

from ginrummy import Rules, analyze, deadwood
from tests.naive import Naive, cards_of

GIN_HANDS = 136_694
DECKS = [
    ("A 2 3 4 5", "low"),
    ("9 10 J Q K", "low"),
    ("10 J Q K A", "high_low"),
    ("Q K A 2 3", "low"),
    ("Q K A 2 3", "high_low"),
    ("Q K A 2 3", "around"),
    ("J Q K A 2", "around"),
]


def checks(stride):
    for ranks, ace_runs in DECKS:
        naive = Naive(ace_runs)
        for size in (10, 11):
            hands = islice(combinations(cards_of(ranks.split()), size), 0, None, stride)
            title = f"Hands of {size} from {ranks}, aces {ace_runs}"
            yield title, ceil(comb(20, size) / stride), _against_naive(hands, naive, Rules(ace_runs=ace_runs))
    yield "Gin hands", ceil(GIN_HANDS / stride), _gins(stride)


def _against_naive(hands, naive, rules):
    unless_standard = None if rules == Rules() else rules  # With no rules, `deadwood` takes a path of its own.
    for hand in hands:
        analysis = analyze(hand, rules=rules)
        discards = {card: naive.deadwood(set(hand) - {card}) for card in hand} if len(hand) == 11 else {}
        kept = set(hand) - {analysis.discard}
        parts = [*(card for meld in analysis.melds for card in meld.cards), *analysis.unmatched]
        agrees = (
            deadwood(hand, rules) == deadwood(hand, unless_standard) == naive.deadwood(hand)
            and {discard.card: discard.deadwood for discard in analysis.discards} == discards
            and analysis.deadwood == naive.count(analysis.unmatched) == min([naive.deadwood(kept), *discards.values()])
            and sorted(parts) == sorted(kept)
            and all(frozenset(meld.cards) in naive.melds for meld in analysis.melds)
        )
        yield None if agrees else " ".join(hand)


def _gins(stride):
    """Longer runs split into these, so ten melded cards are always 5 + 5 or 4 + 3 + 3."""
    threes, fours, fives = ([meld for meld in Naive().melds if len(meld) == size] for size in (3, 4, 5))
    unions = {a | b for a, b in combinations(fives, 2)}
    unions |= {a | b | c for a in fours for b, c in combinations(threes, 2)}
    for hand in sorted(sorted(cards) for cards in unions if len(cards) == 10)[::stride]:
        yield None if deadwood(hand) == 0 and analyze(hand).gin else " ".join(hand)
