"""What a defender can lay off on the knocker's melds."""

from collections.abc import Iterable
from dataclasses import dataclass

from ginrummy.deck import Card, CardsLike
from ginrummy.deck.hand import read_hand
from ginrummy.errors import Fault, GinRummyError
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.scoring.declared_melds import MeldLike, read_melds
from ginrummy.scoring.explain import explain_layoffs
from ginrummy.scoring.sides import PlayedDefender, played_defender
from ginrummy.solver.defense import Chain, defend, find_chains
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.search import solver_for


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


def layoffs(melds: Iterable[MeldLike], hand: CardsLike, *, rules: Rules | str = STANDARD) -> Layoffs:
    """Every card of the defender's `hand` that can go on the knocker's `melds`, and the best reply.

    >>> found = layoffs(["7H 8H 9H 10H", "KC KD KS"], "5H 6H JH QC QD QS 3D 4D 9S 10S")
    >>> [layoff.card for layoff in found.best.layoffs], found.best.deadwood
    (['6H', '5H', 'JH'], 26)
    """
    rules = read_rules(rules)
    solver = solver_for(rules.ace_runs, rules.ace_value)
    faults: list[Fault] = []
    laid = read_melds(melds, solver.book, ("melds",), faults)
    count = melded(laid).bit_count()
    if count > rules.hand_size + 1:
        detail = f"These melds hold {count} cards, and a hand holds {rules.hand_size + 1} at most."
        params = {"count": count, "cards": [card for meld in laid for card in meld.cards]}
        faults.append(Fault("wrong_hand_size", ("melds",), detail, params))
    cards = read_hand(hand, (rules.hand_size,), ("hand",), faults, melded(laid))
    if faults:
        raise GinRummyError(*faults)

    closed = count >= rules.hand_size and not rules.layoff_on_gin
    open_melds = () if closed else laid
    options = _options(find_chains(open_melds, cards, solver))
    best = defend(cards, open_melds, solver)
    without = solver.deadwood(cards)
    explanation = explain_layoffs(solver, laid, best, without, closed=closed, possible=bool(options))
    return Layoffs(laid, options, played_defender(cards, best), without, explanation)


def _options(chains: list[Chain]) -> tuple[LayoffOption, ...]:
    options = [LayoffOption(card, meld, cards[:n]) for meld, cards in chains for n, card in enumerate(cards)]
    # Round the corner a card can be reached from both ends of one run; keep the shorter way.
    shortest: dict[tuple[int, int], LayoffOption] = {}
    for option in sorted(options, key=lambda option: len(option.after)):
        shortest.setdefault((option.card.bit, option.meld), option)
    return tuple(shortest[key] for key in sorted(shortest))
