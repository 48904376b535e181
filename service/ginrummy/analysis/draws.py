"""Which draws help. It looks one draw ahead, exactly, and knows nothing about the opponent."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ginrummy.analysis.explain import explain_draws
from ginrummy.analysis.prospects import Stock, Take, stock_prospects, take_prospects
from ginrummy.checking import Check
from ginrummy.deck import WHOLE_DECK, Card, CardLike, CardsLike, bits_of
from ginrummy.deck.checks import duplicate, read_card, read_cards, read_hand
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.rules.round_rules import RoundRules, read_round_rules


@dataclass(frozen=True, slots=True)
class Draws:
    deadwood: int
    take: Take | None
    stock: Stock
    lower_deadwood: Literal["take", "stock"] | None
    explanation: tuple[str, ...]


class CheckedDraws(NamedTuple):
    round_rules: RoundRules
    cards: int
    top: Card | None
    unseen: int


def draws(
    hand: CardsLike,
    *,
    top_discard: CardLike | None = None,
    seen: CardsLike = (),
    rules: RulesLike = STANDARD,
    first_upcard: CardLike | None = None,
) -> Draws:
    """Weigh the face-up card against the stock, with every card not `seen` equally likely.

    >>> outlook = draws("7H 8H 9H 10H KC KD KS AS 2C 5C", top_discard="6H")
    >>> outlook.take.deadwood, outlook.stock.unseen, outlook.lower_deadwood
    (3, 41, 'take')
    """
    return weigh_draws(
        check_draws(Check(), hand=hand, top_discard=top_discard, seen=seen, rules=rules, first_upcard=first_upcard)
    )


def check_draws(
    check: Check,
    *,
    hand: object,
    top_discard: object = None,
    seen: object = None,
    rules: object = None,
    first_upcard: object = None,
) -> CheckedDraws:
    rules = read_rules(check, rules)
    cards = read_hand(check, hand, (rules.hand_size,), ("hand",))
    round_rules = read_round_rules(check, rules, first_upcard, judging=True, scoring=False)
    top = read_card(check, top_discard, ("top_discard",))
    if top and top.bit & cards:
        check.add(duplicate(top, ("top_discard",)))
    known = [top, *(() if seen is None else read_cards(check, seen, ("seen",)) or ())]
    if not rules.eleven_card_deal:  # Then it only names the knock card, and may be anywhere.
        known.append(round_rules.first_upcard)
    unseen = WHOLE_DECK & ~cards & ~bits_of(card for card in known if card)
    if not unseen:
        check.refuse("invalid_value", ("seen",), "Every card has been seen, so there is no stock to draw from.")
    return check.finish(CheckedDraws(round_rules, cards, top, unseen))


def weigh_draws(checked: CheckedDraws) -> Draws:
    round_rules, cards, top, unseen = checked
    deadwood = round_rules.solver.deadwood(cards)
    stock = stock_prospects(cards, unseen, round_rules)
    take = take_prospects(cards, top, round_rules) if top else None
    lower: Literal["take", "stock"] | None = None
    if take and take.deadwood != stock.expected_deadwood:  # A whole quotient is exact in floating point.
        lower = "take" if take.deadwood < stock.expected_deadwood else "stock"
    return Draws(deadwood, take, stock, lower, explain_draws(round_rules, deadwood, top, take, stock, lower))
