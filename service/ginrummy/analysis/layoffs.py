"""What a defender can lay off on the knocker's melds."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.deck.card import Card
from ginrummy.deck.checks import distinct
from ginrummy.deck.notation import CardsLike
from ginrummy.declaring import Sentences
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.scoring.declared_melds import MeldsLike, check_melds
from ginrummy.scoring.explain import explain_layoffs
from ginrummy.scoring.sides import PlayedDefender, played_defender
from ginrummy.solver.defense import Chain, defend, find_chains
from ginrummy.solver.melds import Meld, meld_book, melded
from ginrummy.solver.search import solver_for
from ginrummy.words import amount


@dataclass(frozen=True, slots=True)
class LayoffOption:
    card: Annotated[Card, "The defender's card."]
    meld: Annotated[int, "The index of the meld that takes it."]
    after: Annotated[tuple[Card, ...], "The cards that must go on first, in order."]


@dataclass(frozen=True, slots=True)
class Layoffs:
    melds: Annotated[tuple[Meld, ...], "The knocker's melds, in the order given."]
    options: Annotated[
        tuple[LayoffOption, ...], "Every card that can be laid off. One that fits two melds appears twice."
    ]
    best: Annotated[PlayedDefender, "The melds and layoffs with the least deadwood; among equals, the fewest layoffs."]
    deadwood_without_layoffs: Annotated[int, "The defender's least deadwood with no layoffs."]
    explanation: Sentences


@dataclass
class LayoffsRequest:
    melds: Annotated[MeldsLike, "The knocker's melds, as laid. Ten cards or more are gin."]
    hand: Annotated[CardsLike, "The defender's cards: the whole hand, or only some of it, such as the unmatched ones."]
    _: KW_ONLY
    rules: RulesLike = STANDARD


@answers(LayoffsRequest)
def layoffs(request: LayoffsRequest) -> Layoffs:
    """Every card of the defender's `hand`, whole or in part, that can go on the knocker's `melds`, and the best reply.

    >>> found = layoffs(["7H 8H 9H 10H", "KC KD KS"], "5H 6H JH QC QD QS 3D 4D 9S 10S")
    >>> [layoff.card for layoff in found.best.layoffs], found.best.deadwood
    (['6H', '5H', 'JH'], 26)
    """
    rules, (laid, cards) = request.rules, _checked(request)
    solver = solver_for(rules.ace_runs, rules.ace_value)
    closed = melded(laid).bit_count() >= rules.hand_size and not rules.layoff_on_gin
    open_melds = () if closed else laid
    options = _options(find_chains(open_melds, cards, solver))
    best = defend(cards, open_melds, solver)
    without = solver.deadwood(cards)
    explanation = explain_layoffs(solver, laid, best, without, closed=closed, possible=bool(options))
    if cards.bit_count() < rules.hand_size:
        part = f"That counts only the {amount(cards.bit_count(), 'card')} given, out of a hand of {rules.hand_size}."
        explanation = (*explanation, part)
    return Layoffs(laid, options, played_defender(cards, best), without, explanation)


def _checked(request: LayoffsRequest) -> tuple[tuple[Meld, ...], int]:
    check, size, hand = Check(), request.rules.hand_size, request.hand
    laid = check_melds(check.within("melds"), request.melds, meld_book(request.rules.ace_runs))
    if (count := melded(laid).bit_count()) > size + 1:
        detail = f"These melds hold {count} cards, and a hand holds {size + 1} at most."
        cards = [card for meld in laid for card in meld.cards]
        check.refuse("wrong_hand_size", ("melds",), detail, count=count, cards=cards)
    if not 1 <= len(hand) <= size:  # People often give only their unmatched cards.
        detail = f"Expected from 1 to {size} cards, but read {len(hand)}{': ' if hand else ''}{' '.join(hand)}."
        check.refuse("wrong_hand_size", ("hand",), detail, count=len(hand), expected=[size], cards=list(hand))
    return check.finish((laid, distinct(check, hand, ("hand",), melded(laid))))


def _options(chains: list[Chain]) -> tuple[LayoffOption, ...]:
    options = [LayoffOption(card, meld, cards[:n]) for meld, cards in chains for n, card in enumerate(cards)]
    # Round the corner a card can be reached from both ends of one run; keep the shorter way.
    shortest: dict[tuple[int, int], LayoffOption] = {}
    for option in sorted(options, key=lambda option: len(option.after)):
        shortest.setdefault((option.card.bit, option.meld), option)
    return tuple(shortest[key] for key in sorted(shortest))
