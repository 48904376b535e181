"""What a hand becomes after one more card and the best discard."""

from dataclasses import dataclass
from typing import Annotated

from ginrummy.deck.card import Card, bits_of, cards_in
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import is_big_gin
from ginrummy.rules.round_rules import RoundRules
from ginrummy.solver.preference import ranked_discards


@dataclass(frozen=True, slots=True)
class Take:
    deadwood: Annotated[int, "The deadwood after taking the card and making the best other discard."]
    discard: Annotated[Card | None, "That discard; null on big gin."]
    can_knock: Annotated[bool, "Whether the hand could then knock."]
    gin: Annotated[bool, "Whether it would be gin."]


@dataclass(frozen=True, slots=True)
class Draw:
    card: Annotated[Card, "The card drawn."]
    deadwood: Annotated[int, "The deadwood after the best discard."]
    discard: Annotated[Card | None, "That discard; null on big gin."]


@dataclass(frozen=True, slots=True)
class Stock:
    unseen: Annotated[int, "How many cards could be drawn, each as likely as any other."]
    expected_deadwood: Annotated[float, "The mean deadwood after one draw and the best discard."]
    knock_cards: Annotated[Hand, "The draws after which the hand may knock, those for gin included."]
    gin_cards: Annotated[Hand, "The draws that give gin."]
    knock_chance: Annotated[float, "The chance of a card that lets the hand knock, from 0 to 1."]
    gin_chance: Annotated[float, "The chance of gin, from 0 to 1."]
    improving: Annotated[tuple[Draw, ...], "The draws that lower the deadwood, in list order."]


def take_prospects(hand: int, card: Card, round_rules: RoundRules) -> Take:
    after = _draw(hand, card, round_rules, taken=round_rules.may_not_discard(card))
    return Take(after.deadwood, after.discard, after.deadwood <= round_rules.knock_limit, after.deadwood == 0)


def stock_prospects(hand: int, unseen: int, round_rules: RoundRules) -> Stock:
    now = round_rules.solver.deadwood(hand)
    draws = [_draw(hand, card, round_rules) for card in cards_in(unseen)]
    knock_cards = Hand(bits_of(draw.card for draw in draws if draw.deadwood <= round_rules.knock_limit))
    gin_cards = Hand(bits_of(draw.card for draw in draws if draw.deadwood == 0))
    return Stock(
        unseen=len(draws),
        expected_deadwood=sum(draw.deadwood for draw in draws) / len(draws),
        knock_cards=knock_cards,
        gin_cards=gin_cards,
        knock_chance=len(knock_cards) / len(draws),
        gin_chance=len(gin_cards) / len(draws),
        improving=tuple(draw for draw in draws if draw.deadwood < now),
    )


def _draw(hand: int, card: Card, round_rules: RoundRules, taken: Card | None = None) -> Draw:
    hand |= card.bit
    if is_big_gin(hand, round_rules):
        return Draw(card, 0, None)
    return Draw(card, *ranked_discards(hand, round_rules.solver, taken)[0])
