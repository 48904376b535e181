"""What a hand becomes after one more card and the best discard."""

from dataclasses import dataclass

from ginrummy.deck import Card, bits_of, cards_in
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import is_big_gin, ranked_discards
from ginrummy.rules.round_rules import Table


@dataclass(frozen=True, slots=True)
class Take:
    deadwood: int
    discard: Card | None
    can_knock: bool
    gin: bool


@dataclass(frozen=True, slots=True)
class Draw:
    card: Card
    deadwood: int
    discard: Card | None


@dataclass(frozen=True, slots=True)
class Stock:
    unseen: int
    expected_deadwood: float
    knock_cards: Hand
    gin_cards: Hand
    knock_chance: float
    gin_chance: float
    improving: tuple[Draw, ...]


def take_prospects(hand: int, card: Card, table: Table) -> Take:
    after = _draw(hand, card, table, taken=card)
    return Take(after.deadwood, after.discard, after.deadwood <= table.knock_limit, after.deadwood == 0)


def stock_prospects(hand: int, unseen: int, table: Table) -> Stock:
    now = table.solver.deadwood(hand)
    draws = [_draw(hand, card, table) for card in cards_in(unseen)]
    knock_cards = Hand(bits_of(draw.card for draw in draws if draw.deadwood <= table.knock_limit))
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


def _draw(hand: int, card: Card, table: Table, taken: Card | None = None) -> Draw:
    hand |= card.bit
    if is_big_gin(hand, table):
        return Draw(card, 0, None)
    return Draw(card, *ranked_discards(hand, table.solver, taken)[0])
