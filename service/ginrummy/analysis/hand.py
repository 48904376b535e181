"""What a hand is worth, whether it may knock, and what to discard."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from ginrummy.analysis.explain import explain_hand
from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.deck.card import Card
from ginrummy.deck.checks import check_hand, not_held
from ginrummy.deck.hand import Hand
from ginrummy.deck.notation import CardLike, CardsLike
from ginrummy.declaring import Sentences
from ginrummy.rules.laydowns import is_big_gin, layoff_openings, ranked_laydowns
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.rules.round_rules import FirstUpcard, RoundRules, check_upcard
from ginrummy.solver.melds import Meld
from ginrummy.solver.preference import ranked_discards


@dataclass(frozen=True, slots=True)
class Discard:
    card: Annotated[Card, "The card thrown."]
    deadwood: Annotated[int, "The least deadwood of the cards kept."]
    can_knock: Annotated[bool, "Whether that is within the knock limit."]
    gin: Annotated[bool, "Whether that is 0."]


@dataclass(frozen=True, slots=True)
class Alternative:
    melds: Annotated[tuple[Meld, ...], "The melds of this arrangement."]
    unmatched: Annotated[Hand, "The cards that it leaves over."]
    layoff_openings: Annotated[Hand, "The cards that could be put straight onto its melds."]


@dataclass(frozen=True, slots=True)
class Analysis:
    """A hand at its best. With eleven cards, it describes the ten kept after the best discard."""

    hand: Annotated[Hand, "All the cards sent, in list order."]
    melds: Annotated[
        tuple[Meld, ...], "The melds that leave the least deadwood; among equals, those with the fewest openings."
    ]
    unmatched: Annotated[Hand, "The cards kept and not melded."]
    deadwood: Annotated[int, "What the unmatched cards count."]
    knock_limit: Annotated[int, "The most deadwood that may knock in this round."]
    can_knock: Annotated[bool, "Whether the deadwood is within that limit."]
    gin: Annotated[bool, "Whether there is no deadwood. True on big gin too."]
    big_gin: Annotated[bool, "Whether all eleven cards meld, under rules that play big gin."]
    discard: Annotated[Card | None, "The best discard; null with ten cards, or on big gin."]
    discards: Annotated[
        tuple[Discard, ...], "Every permitted discard: least deadwood, then higher rank, then spades to clubs."
    ]
    layoff_openings: Annotated[
        Hand, "The cards outside the hand that the opponent could put straight onto these melds."
    ]
    alternatives: Annotated[tuple[Alternative, ...], "The other arrangements with the same deadwood."]
    explanation: Sentences


@dataclass
class HandAlone:
    """A hand to analyze, without the rules."""

    hand: Annotated[CardsLike, "Ten cards, or eleven before the discard."]
    _: KW_ONLY
    first_upcard: FirstUpcard = None
    taken: Annotated[
        CardLike | None, "The card just taken from the discard pile, which most rules keep in the hand."
    ] = None


@dataclass(kw_only=True)
class AnalyzeRequest(HandAlone):
    rules: RulesLike = STANDARD


@answers(AnalyzeRequest)
def analyze(request: AnalyzeRequest) -> Analysis:
    """The best melds of ten cards, or the best discard from eleven. `taken` may not be discarded.

    >>> analysis = analyze("7H 8H 9H 10H KC KD KS AS 2C 5C")
    >>> [str(meld) for meld in analysis.melds], analysis.deadwood, analysis.can_knock
    (['KC KD KS', '7H 8H 9H 10H'], 8, True)
    """
    return analyze_hand(request, request.rules)


def analyze_hand(asked: HandAlone, rules: Rules) -> Analysis:
    check = Check()
    cards = check_hand(check, asked.hand, (rules.hand_size, rules.hand_size + 1), ("hand",))
    round_rules = check_upcard(check, rules, asked.first_upcard, judging=True, scoring=False)
    if asked.taken and cards and not asked.taken.bit & cards:
        check.add(not_held(asked.taken, ("taken",)))
    check.stop_if_failed()

    limit, taken_card = round_rules.knock_limit, round_rules.may_not_discard(asked.taken)
    discards, big_gin = discard_choices(cards, round_rules, asked.taken), is_big_gin(cards, round_rules)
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


def discard_choices(cards: int, round_rules: RoundRules, taken: Card | None) -> tuple[Discard, ...]:
    """Empty before the draw."""
    if cards.bit_count() <= round_rules.rules.hand_size:
        return ()
    ranked = ranked_discards(cards, round_rules.solver, round_rules.may_not_discard(taken))
    return tuple([Discard(card, left, left <= round_rules.knock_limit, left == 0) for left, card in ranked])
