"""What a hand is worth, whether it may knock, and what to discard."""

from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.analysis.explain import explain_hand
from ginrummy.checking import Check
from ginrummy.deck import Card, CardLike, CardsLike
from ginrummy.deck.checks import not_held, read_card, read_hand
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import is_big_gin, layoff_openings, ranked_laydowns
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.rules.round_rules import RoundRules, read_round_rules
from ginrummy.solver.melds import Meld
from ginrummy.solver.preference import ranked_discards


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


class CheckedHand(NamedTuple):
    round_rules: RoundRules
    cards: int
    taken: Card | None


def analyze(
    hand: CardsLike,
    *,
    rules: RulesLike = STANDARD,
    first_upcard: CardLike | None = None,
    taken: CardLike | None = None,
) -> Analysis:
    """The best melds of ten cards, or the best discard from eleven. `taken` may not be discarded.

    >>> analysis = analyze("7H 8H 9H 10H KC KD KS AS 2C 5C")
    >>> [str(meld) for meld in analysis.melds], analysis.deadwood, analysis.can_knock
    (['KC KD KS', '7H 8H 9H 10H'], 8, True)
    """
    return analyze_hand(check_hand(Check(), hand=hand, rules=rules, first_upcard=first_upcard, taken=taken))


def check_hand(
    check: Check, *, hand: object, rules: object = None, first_upcard: object = None, taken: object = None
) -> CheckedHand:
    rules = read_rules(check, rules)
    cards = read_hand(check, hand, (rules.hand_size, rules.hand_size + 1), ("hand",))
    round_rules = read_round_rules(check, rules, first_upcard, judging=True, scoring=False)
    card = read_card(check, taken, ("taken",))
    if card and cards and not card.bit & cards:
        check.add(not_held(card, ("taken",)))
    return check.finish(CheckedHand(round_rules, cards, card))


def analyze_hand(checked: CheckedHand) -> Analysis:
    round_rules, cards, taken = checked
    taken_card = round_rules.may_not_discard(taken)
    limit = round_rules.knock_limit
    discards: tuple[Discard, ...] = ()
    big_gin = False
    if cards.bit_count() > round_rules.rules.hand_size:
        ranked = ranked_discards(cards, round_rules.solver, taken_card)
        discards = tuple([Discard(card, left, left <= limit, left == 0) for left, card in ranked])
        big_gin = is_big_gin(cards, round_rules)
    discard = discards[0].card if discards and not big_gin else None

    best, *others = ranked_laydowns(cards ^ discard.bit if discard else cards, cards, round_rules)
    openings = layoff_openings(best, cards, round_rules)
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
            [
                Alternative(way.melds, Hand(way.unmatched), Hand(layoff_openings(way, cards, round_rules)))
                for way in others
            ]
        ),
        explanation=explain_hand(round_rules, best, others, openings, discard, taken_card, big_gin),
    )
