"""Which draws help. It looks one draw ahead, exactly, and knows nothing about the opponent."""

from dataclasses import dataclass
from typing import Literal

from ginrummy.analysis.explain_draws import explain_draws
from ginrummy.analysis.prospects import Stock, Take, stock_prospects, take_prospects
from ginrummy.deck import WHOLE_DECK, CardLike, CardsLike, bits_of
from ginrummy.deck.hand import duplicate, read_card, read_cards, read_hand
from ginrummy.errors import Fault, GinRummyError
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.rules.round_rules import read_table


@dataclass(frozen=True, slots=True)
class Draws:
    deadwood: int
    take: Take | None
    stock: Stock
    lower_deadwood: Literal["take", "stock"] | None
    explanation: tuple[str, ...]


def draws(
    hand: CardsLike,
    *,
    top_discard: CardLike | None = None,
    seen: CardsLike = (),
    rules: Rules | str = STANDARD,
    first_upcard: CardLike | None = None,
) -> Draws:
    """Weigh the face-up card against the stock, with every card not `seen` equally likely.

    >>> outlook = draws("7H 8H 9H 10H KC KD KS AS 2C 5C", top_discard="6H")
    >>> outlook.take.deadwood, outlook.stock.unseen, outlook.lower_deadwood
    (3, 41, 'take')
    """
    rules = read_rules(rules)
    faults: list[Fault] = []
    cards = read_hand(hand, (rules.hand_size,), ("hand",), faults)
    table = read_table(rules, first_upcard, faults, judging=True, scoring=False)
    top = read_card(top_discard, ("top_discard",), faults)
    if top and top.bit & cards:
        faults.append(duplicate(top, ("top_discard",)))
    known = (*(read_cards(seen, ("seen",), faults) or ()), top, table.first_upcard)
    unseen = WHOLE_DECK & ~cards & ~bits_of(card for card in known if card)
    if not unseen:
        faults.append(Fault("invalid_value", ("seen",), "Every card has been seen, so there is no stock to draw from."))
    if faults:
        raise GinRummyError(*faults)

    deadwood = table.solver.deadwood(cards)
    stock = stock_prospects(cards, unseen, table)
    take = take_prospects(cards, top, table) if top else None
    lower: Literal["take", "stock"] | None = None
    if take and take.deadwood != stock.expected_deadwood:  # A whole quotient is exact in floating point.
        lower = "take" if take.deadwood < stock.expected_deadwood else "stock"
    return Draws(deadwood, take, stock, lower, explain_draws(table, deadwood, top, take, stock, lower))
