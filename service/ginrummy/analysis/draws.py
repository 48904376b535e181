"""Which draws help. It looks one draw ahead, exactly, and knows nothing about the opponent."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal

from ginrummy.analysis.explain import explain_draws
from ginrummy.analysis.prospects import Stock, Take, stock_prospects, take_prospects
from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.deck.card import WHOLE_DECK, bits_of
from ginrummy.deck.checks import check_hand, duplicate
from ginrummy.deck.notation import CardLike, CardsLike
from ginrummy.declaring import Sentences
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.rules.round_rules import FirstUpcard, check_upcard


@dataclass(frozen=True, slots=True)
class Draws:
    deadwood: Annotated[int, "The hand's deadwood now."]
    take: Annotated[Take | None, "What the face-up card does; null without `top_discard`."]
    stock: Annotated[Stock, "What a draw from the stock may do."]
    lower_deadwood: Annotated[
        Literal["take", "stock"] | None,
        "Which leaves less deadwood on average; null if equal, or without `top_discard`.",
    ]
    explanation: Sentences


@dataclass
class DrawsRequest:
    hand: Annotated[CardsLike, "Ten cards, before the draw."]
    _: KW_ONLY
    top_discard: Annotated[CardLike | None, "The face-up card that may be taken."] = None
    seen: Annotated[CardsLike, "Cards known not to be in the stock."] = ()
    first_upcard: Annotated[FirstUpcard, "The card turned up at the deal. It counts as seen."] = None
    rules: RulesLike = STANDARD


@answers(DrawsRequest)
def draws(request: DrawsRequest) -> Draws:
    """Weigh the face-up card against the stock, with every card not `seen` equally likely.

    >>> outlook = draws("7H 8H 9H 10H KC KD KS AS 2C 5C", top_discard="6H")
    >>> outlook.take.deadwood, outlook.stock.unseen, outlook.lower_deadwood
    (3, 41, 'take')
    """
    check, rules, top = Check(), request.rules, request.top_discard
    cards = check_hand(check, request.hand, (rules.hand_size,), ("hand",))
    round_rules = check_upcard(check, rules, request.first_upcard, judging=True, scoring=False)
    if top and top.bit & cards:
        check.add(duplicate(top, ("top_discard",)))
    known = [top, *request.seen]
    if not rules.eleven_card_deal:  # Then it only names the knock card, and may be anywhere.
        known.append(round_rules.first_upcard)
    unseen = WHOLE_DECK & ~cards & ~bits_of(card for card in known if card)
    if not unseen:
        check.refuse("invalid_value", ("seen",), "Every card has been seen, so there is no stock to draw from.")
    check.stop_if_failed()

    deadwood = round_rules.solver.deadwood(cards)
    stock = stock_prospects(cards, unseen, round_rules)
    take = take_prospects(cards, top, round_rules) if top else None
    lower: Literal["take", "stock"] | None = None
    if take and take.deadwood != stock.expected_deadwood:  # A whole quotient is exact in floating point.
        lower = "take" if take.deadwood < stock.expected_deadwood else "stock"
    return Draws(deadwood, take, stock, lower, explain_draws(round_rules, deadwood, top, take, stock, lower))
