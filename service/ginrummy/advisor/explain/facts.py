"""Exact facts about a hand and the cards seen. A *combination* is two cards that a third would meld."""

from functools import cache, reduce
from itertools import combinations
from operator import or_

from ginrummy.advisor.evaluation import MoveValue
from ginrummy.advisor.seen import unseen_in
from ginrummy.analysis.prospects import take_prospects
from ginrummy.deck.card import Card, bits_of, cards_in
from ginrummy.solver.melds import Meld, MeldBook
from ginrummy.turns.moves import Phase
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position, phase_after_discard


@cache
def _thirds(book: MeldBook) -> dict[int, int]:
    """For each combination, the cards that would complete it."""
    thirds: dict[int, int] = {}
    for meld in book.melds.values():
        if len(meld.cards) == 3:
            for card in meld.cards:
                thirds[meld.bits ^ card.bit] = thirds.get(meld.bits ^ card.bit, 0) | card.bit
    return thirds


def combinations_in(position: Position, cards: int) -> dict[int, int]:
    """Each combination among these cards, with the cards that would complete it."""
    thirds = _thirds(position.round_rules.solver.book)
    pairs = (first.bit | second.bit for first, second in combinations(cards_in(cards), 2))
    return {pair: thirds[pair] for pair in pairs if pair in thirds}


def combinations_with(position: Position, card: Card, cards: int) -> dict[int, int]:
    """Each combination of this card with one of those, with the cards that would complete it."""
    thirds = _thirds(position.round_rules.solver.book)
    return {pair: thirds[pair] for other in cards_in(cards) if (pair := other.bit | card.bit) in thirds}


def thirds_of(combinations: dict[int, int]) -> int:
    return reduce(or_, combinations.values(), 0)


def partners_among(position: Position, card: Card, cards: int, available: int) -> int:
    """Those of the cards that would make a meld with this one and an `available` third."""
    pairs = combinations_with(position, card, cards)
    return sum(pair ^ card.bit for pair, thirds in pairs.items() if thirds & available)


def opponent_may_hold(position: Position) -> int:
    known = position.opponent_known
    return known if known.bit_count() == position.round_rules.rules.hand_size else known | unseen_in(position)


def meld_with(position: Position, card: Card, cards: int) -> Meld | None:
    """The card's meld, if laying these cards for the least deadwood needs the card in one."""
    solver = position.round_rules.solver
    best = solver.laydowns(cards)[0]
    if best.deadwood == solver.deadwood(cards ^ card.bit) + solver.card_value(card):
        return None
    return next(meld for meld in best.melds if meld.bits & card.bit)


def finishing_cards(position: Position, kept: int, limit: int) -> int:
    """The unseen cards that would bring a hand that is over this limit within it."""
    round_rules, solver = position.round_rules, position.round_rules.solver
    within_reach = limit + max(solver.values)  # No discard sheds more than the highest card counts.
    near = (card for card in cards_in(unseen_in(position)) if solver.deadwood(kept | card.bit) <= within_reach)
    return bits_of(card for card in near if take_prospects(kept, card, round_rules).deadwood <= limit)


def own_draws_left(position: Position) -> int:
    """How many more cards this player will draw, if both players keep drawing from the stock."""
    drawable = position.stock_count - CARDS_NEVER_DRAWN
    return (drawable + (position.phase == "draw")) // 2


def phase_after(position: Position, move: MoveValue) -> Phase:
    """After a move that plays on. A draw's own discard is not yet known."""
    if move.goes_out or move.thrown is None:
        return "over" if move.action == "pass" and position.stock_count <= CARDS_NEVER_DRAWN else "draw"
    taken = move.card if move.action == "take" else position.taken
    both_threw_back = position.opponent_threw_back and move.thrown is taken
    rules = position.round_rules.rules
    return phase_after_discard(rules, position.stock_count, took=bool(taken), both_threw_back=both_threw_back)


def ends_round(position: Position, move: MoveValue) -> bool:
    """Whether the move leaves a dead hand, or at most one last offer."""
    return phase_after(position, move) != "draw"
