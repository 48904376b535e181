"""What a hand is worth, whether it may knock, and what to discard."""

from dataclasses import dataclass

from ginrummy.analysis.explain import explain_hand
from ginrummy.deck import Card, CardLike, CardsLike
from ginrummy.deck.hand import Hand, not_held, read_card, read_hand
from ginrummy.errors import Fault, GinRummyError
from ginrummy.rules.laydowns import is_big_gin, layoff_openings, ranked_discards, ranked_laydowns
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.rules.round_rules import read_table
from ginrummy.solver.melds import Meld


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card
    deadwood: int
    can_knock: bool
    gin: bool


@dataclass(frozen=True, slots=True)
class Alternative:
    melds: tuple[Meld, ...]
    unmatched: Hand
    layoff_openings: Hand


@dataclass(frozen=True, slots=True)
class Analysis:
    hand: Hand
    melds: tuple[Meld, ...]
    unmatched: Hand
    deadwood: int
    knock_limit: int
    can_knock: bool
    gin: bool
    big_gin: bool
    discard: Card | None
    discards: tuple[Discard, ...]
    layoff_openings: Hand
    alternatives: tuple[Alternative, ...]
    explanation: tuple[str, ...]


def analyze(
    hand: CardsLike,
    *,
    rules: Rules | str = STANDARD,
    first_upcard: CardLike | None = None,
    taken: CardLike | None = None,
) -> Analysis:
    """The best melds of ten cards, or the best discard from eleven. `taken` may not be discarded.

    >>> analysis = analyze("7H 8H 9H 10H KC KD KS AS 2C 5C")
    >>> [str(meld) for meld in analysis.melds], analysis.deadwood, analysis.can_knock
    (['KC KD KS', '7H 8H 9H 10H'], 8, True)
    """
    rules = read_rules(rules)
    faults: list[Fault] = []
    cards = read_hand(hand, (rules.hand_size, rules.hand_size + 1), ("hand",), faults)
    table = read_table(rules, first_upcard, faults, judging=True, scoring=False)
    taken_card = read_card(taken, ("taken",), faults)
    if taken_card and cards and not taken_card.bit & cards:
        faults.append(not_held(taken_card, ("taken",)))
    if faults:
        raise GinRummyError(*faults)

    limit = table.knock_limit
    discards: tuple[Discard, ...] = ()
    big_gin = False
    if cards.bit_count() > rules.hand_size:
        ranked = ranked_discards(cards, table.solver, taken_card)
        discards = tuple([Discard(card, left, left <= limit, left == 0) for left, card in ranked])
        big_gin = is_big_gin(cards, table)
    discard = discards[0].card if discards and not big_gin else None

    best, *others = ranked_laydowns(cards ^ discard.bit if discard else cards, cards, table)
    openings = layoff_openings(best, cards, table)
    return Analysis(
        hand=Hand(cards),
        melds=best.melds,
        unmatched=Hand(best.unmatched),
        deadwood=best.deadwood,
        knock_limit=limit,
        can_knock=best.deadwood <= limit,
        gin=best.deadwood == 0,
        big_gin=big_gin,
        discard=discard,
        discards=discards,
        layoff_openings=Hand(openings),
        alternatives=tuple(
            [Alternative(way.melds, Hand(way.unmatched), Hand(layoff_openings(way, cards, table))) for way in others]
        ),
        explanation=explain_hand(table, best, others, openings, discard, taken_card, big_gin),
    )
