"""What a defender can lay off on the knocker's melds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.deck import Card, CardsLike
from ginrummy.deck.checks import distinct, read_cards
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.declared_melds import MeldLike, read_melds
from ginrummy.scoring.explain import explain_layoffs
from ginrummy.scoring.sides import PlayedDefender, played_defender
from ginrummy.solver.defense import Chain, defend, find_chains
from ginrummy.solver.melds import Meld, meld_book, melded
from ginrummy.solver.search import solver_for
from ginrummy.words import amount


@dataclass(frozen=True, slots=True)
class LayoffOption:
    card: Card
    meld: int
    after: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Layoffs:
    melds: tuple[Meld, ...]
    options: tuple[LayoffOption, ...]
    best: PlayedDefender
    deadwood_without_layoffs: int
    explanation: tuple[str, ...]


class CheckedLayoffs(NamedTuple):
    rules: Rules
    melds: tuple[Meld, ...]
    cards: int


def layoffs(melds: Iterable[MeldLike], hand: CardsLike, *, rules: RulesLike = STANDARD) -> Layoffs:
    """Every card of the defender's `hand`, whole or in part, that can go on the knocker's `melds`, and the best reply.

    >>> found = layoffs(["7H 8H 9H 10H", "KC KD KS"], "5H 6H JH QC QD QS 3D 4D 9S 10S")
    >>> [layoff.card for layoff in found.best.layoffs], found.best.deadwood
    (['6H', '5H', 'JH'], 26)
    """
    return find_layoffs(check_layoffs(Check(), melds=melds, hand=hand, rules=rules))


def check_layoffs(check: Check, *, melds: object, hand: object, rules: object = None) -> CheckedLayoffs:
    rules = read_rules(check, rules)
    laid = read_melds(check, melds, meld_book(rules.ace_runs), ("melds",))
    count = melded(laid).bit_count()
    if count > rules.hand_size + 1 and check.knows("hand_size"):
        detail = f"These melds hold {count} cards, and a hand holds {rules.hand_size + 1} at most."
        cards = [card for meld in laid for card in meld.cards]
        check.refuse("wrong_hand_size", ("melds",), detail, count=count, cards=cards)
    return check.finish(CheckedLayoffs(rules, laid, _read_part_of_a_hand(check, hand, rules.hand_size, melded(laid))))


def _read_part_of_a_hand(check: Check, given: object, size: int, elsewhere: int) -> int:
    """People often give only their unmatched cards."""
    if (cards := read_cards(check, given, ("hand",))) is None:
        return 0
    if not 1 <= len(cards) <= size and check.knows("hand_size"):
        detail = f"Expected from 1 to {size} cards, but read {len(cards)}{': ' if cards else ''}{' '.join(cards)}."
        check.refuse("wrong_hand_size", ("hand",), detail, count=len(cards), expected=[size], cards=list(cards))
    return distinct(check, cards, ("hand",), elsewhere)


def find_layoffs(checked: CheckedLayoffs) -> Layoffs:
    rules, laid, cards = checked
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


def _options(chains: list[Chain]) -> tuple[LayoffOption, ...]:
    options = [LayoffOption(card, meld, cards[:n]) for meld, cards in chains for n, card in enumerate(cards)]
    # Round the corner a card can be reached from both ends of one run; keep the shorter way.
    shortest: dict[tuple[int, int], LayoffOption] = {}
    for option in sorted(options, key=lambda option: len(option.after)):
        shortest.setdefault((option.card.bit, option.meld), option)
    return tuple(shortest[key] for key in sorted(shortest))
