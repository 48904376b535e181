"""Shuffling and dealing, and checking a deal that was made elsewhere."""

import hashlib
import random
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.deck import DECK, Card, bits_of
from ginrummy.deck.checks import duplicate, read_cards, read_hand
from ginrummy.deck.hand import Hand
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.rules.round_rules import read_round_rules, rules_of_round
from ginrummy.turns.state import RoundState
from ginrummy.values import missing_field, whole_number

LARGEST_SEED = 2**53 - 1  # The largest integer that JavaScript holds exactly.


@dataclass(frozen=True, slots=True)
class Deal:
    dealer_hand: Hand
    non_dealer_hand: Hand
    first_upcard: Card
    stock: tuple[Card, ...]


class CheckedDeal(NamedTuple):
    rules: Rules
    seed: int | None


def deal(*, seed: int | None = None, rules: RulesLike = STANDARD) -> Deal:
    """Deal a round. A seed gives the same deal for ever; without one, the operating system shuffles.

    >>> dealt = deal(seed=1)
    >>> len(dealt.dealer_hand), len(dealt.stock), dealt == deal(seed=1)
    (10, 31, True)
    """
    return deal_cards(check_deal(Check(), seed=seed, rules=rules))


def check_deal(check: Check, *, seed: object = None, rules: object = None) -> CheckedDeal:
    return check.finish(CheckedDeal(read_rules(check, rules), read_seed(check, seed)))


def read_seed(check: Check, seed: object) -> int | None:
    return check.optional(whole_number, seed, ("seed",), 0, LARGEST_SEED)


def deal_cards(checked: CheckedDeal) -> Deal:
    rules, seed = checked
    if seed is None:
        deck = random.SystemRandom().sample(DECK, len(DECK))
    else:
        # Stored seeds depend on every character of this key. It owes nothing to Python's own generator.
        deck = sorted(DECK, key=lambda card: hashlib.sha256(f"gin-rummy:{seed}:{card}".encode()).digest())
    dealt = 2 * rules.hand_size
    return Deal(
        dealer_hand=Hand(bits_of(deck[1:dealt:2])),
        non_dealer_hand=Hand(bits_of(deck[0 : dealt + rules.eleven_card_deal : 2])),
        first_upcard=deck[-1 if rules.eleven_card_deal else dealt],
        stock=tuple(deck[dealt + 1 :]),
    )


def read_deal(
    check: Check, rules: Rules, dealer_hand: object, non_dealer_hand: object, first_upcard: object, stock: object
) -> RoundState:
    """The round before its first move."""
    size, eleven = rules.hand_size, rules.eleven_card_deal
    if first_upcard is None and not eleven and check.knows("eleven_card_deal"):
        check.misread(missing_field("first_upcard"))
    dealer = read_hand(check, dealer_hand, (size,), ("dealer_hand",))
    non_dealer = read_hand(check, non_dealer_hand, (size + eleven,), ("non_dealer_hand",), dealer)
    dealt = dealer | non_dealer
    round_rules = read_round_rules(check, rules, first_upcard, judging=eleven, scoring=eleven)
    upcard = round_rules.first_upcard
    if eleven:
        if not (rules.upcard_sets_limit or rules.spades_double):  # No rule reads it, so no player has seen it.
            round_rules = rules_of_round(rules)
    elif check.knows("eleven_card_deal"):
        if upcard and upcard.bit & dealt:
            check.add(duplicate(upcard, ("first_upcard",)))
        dealt |= upcard.bit if upcard else 0
    order = None if stock is None else read_cards(check, stock, ("stock",))
    if order is not None and (upcard or eleven):
        read_hand(check, order, (len(DECK) - 2 * size - 1,), ("stock",), dealt)
    return RoundState.dealt(round_rules, dealer, non_dealer, order)
