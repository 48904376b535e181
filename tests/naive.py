"""A second solver that shares nothing with the engine: a card is a string, and it tries everything."""

from functools import lru_cache
from itertools import combinations

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
RUN_ORDER = {"low": RANKS, "high_low": [*RANKS, "A"], "around": RANKS + RANKS}


def cards_of(ranks):
    return [card for card in DECK if card[:-1] in ranks]


class Naive:
    def __init__(self, ace_runs="low", ace_value=1):
        order = RUN_ORDER[ace_runs]
        sets = [frozenset(cards) for rank in RANKS for size in (3, 4) for cards in combinations(cards_of([rank]), size)]
        runs = [
            frozenset(rank + suit for rank in order[start:end])
            for suit in "CDHS"
            for start in range(len(order))
            for end in range(start + 3, len(order) + 1)
        ]
        self.melds = {*sets, *runs}
        self.melds_with = {card: [meld for meld in self.melds if card in meld and len(meld) <= 11] for card in DECK}
        self.values = {"A": ace_value, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 11)}
        self._least = lru_cache(maxsize=1_000_000)(self._search)

    def count(self, cards):
        return sum(self.values[card[:-1]] for card in cards)

    def deadwood(self, cards):
        return self._least(tuple(sorted(cards)))

    def _search(self, cards):
        """The first card is either unmatched or in one of its melds."""
        if not cards:
            return 0
        held = set(cards)
        rests = [
            tuple(card for card in cards if card not in meld) for meld in self.melds_with[cards[0]] if meld <= held
        ]
        return min([self.count(cards[:1]) + self._least(cards[1:]), *map(self._least, rests)])

    def laydowns(self, cards):
        """Every way to lay melds from these cards, as (melds, unmatched)."""
        if not cards:
            yield [], set()
            return
        cards = set(cards)
        first = min(cards)
        for melds, unmatched in self.laydowns(cards - {first}):
            yield melds, unmatched | {first}
        for meld in self.melds_with[first]:
            if meld <= cards:
                for melds, unmatched in self.laydowns(cards - meld):
                    yield [meld, *melds], unmatched

    def defenses(self, knocker_melds, cards):
        """Every hand that can be left after laying off, one card at a time."""
        todo = [(tuple(map(frozenset, knocker_melds)), frozenset(cards))]
        seen = set(todo)
        while todo:
            melds, left = todo.pop()
            for index, meld in enumerate(melds):
                for card in left:
                    state = ((*melds[:index], meld | {card}, *melds[index + 1 :]), left - {card})
                    if meld | {card} in self.melds and state not in seen:
                        seen.add(state)
                        todo.append(state)
        return {left for _, left in seen}

    def best_defense(self, knocker_melds, cards):
        return min(map(self.deadwood, self.defenses(knocker_melds, cards)))


def result(knocker, defender, rules):
    """The outcome, winner and points of two counts."""
    if knocker > rules.knock_limit:
        return "illegal_knock", None, 0
    if knocker == 0:
        return "gin", "knocker", defender + rules.gin_bonus
    if knocker < defender:
        return "knock", "knocker", defender - knocker
    if knocker > defender or rules.tie_undercuts:
        return "undercut", "defender", knocker - defender + rules.undercut_bonus
    return "tie", None, 0
