"""Shuffling and dealing, and checking a deal that was made elsewhere."""

import hashlib
import random
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check, conflict
from ginrummy.deck import DECK, Card, bits_of
from ginrummy.deck.checks import duplicate, read_cards, read_hand
from ginrummy.deck.hand import Hand
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.rules.round_rules import read_round_rules, rules_of_round
from ginrummy.turns.moves import Seat
from ginrummy.turns.state import RoundState
from ginrummy.values import missing_field, unless_empty, whole_number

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


def read_start(
    check: Check,
    rules: Rules,
    *,
    hosted: bool = False,
    seed: object = None,
    dealer_hand: object = None,
    non_dealer_hand: object = None,
    first_upcard: object = None,
    stock: object = None,
) -> RoundState | None:
    """The round before its first move, from a seed or from a deal.

    A `hosted` round needs the whole deal. Any other may leave out the stock, and with it one of the hands.
    """
    lists = {"dealer_hand": dealer_hand, "non_dealer_hand": non_dealer_hand, "stock": stock}
    given = [name for name, cards in lists.items() if unless_empty(cards) is not None]
    if seed is not None:
        refuse_beside(check, "A seed stands for the whole deal", **lists, first_upcard=first_upcard)
        seed = read_seed(check, seed)
        return None if seed is None else start_of(deal_cards(CheckedDeal(rules, seed)), rules)

    if not hosted and given in (["dealer_hand"], ["non_dealer_hand"]):
        hidden: Seat = "non_dealer" if given == ["dealer_hand"] else "dealer"
        return read_deal(check, rules, dealer_hand, non_dealer_hand, first_upcard, None, hidden)
    one_side = "" if hosted else ", or one hand is given with no stock"
    for name in ("dealer_hand", "non_dealer_hand"):
        if lists[name] is None:
            check.refuse(
                "missing_field", (name,), f'"{name}" is required, unless a seed stands for the deal{one_side}.'
            )
    if hosted and stock is None:
        check.refuse("missing_field", ("stock",), '"stock" is required, unless a seed stands for the deal.')
    if dealer_hand is None or non_dealer_hand is None:
        return None
    order = stock if hosted else unless_empty(stock)
    return read_deal(check, rules, dealer_hand, non_dealer_hand, first_upcard, order)


def refuse_beside(check: Check, why: str, **fields: object) -> None:
    """Refuse each of these fields that was given, since another stands for it."""
    for name, value in fields.items():
        if unless_empty(value) is not None:
            check.add(conflict((name,), f"{why}: leave out {name}."))


def start_of(dealt: Deal, rules: Rules) -> RoundState:
    return read_deal(Check(), rules, dealt.dealer_hand, dealt.non_dealer_hand, dealt.first_upcard, dealt.stock)


def read_deal(
    check: Check,
    rules: Rules,
    dealer_hand: object,
    non_dealer_hand: object,
    first_upcard: object,
    stock: object,
    hidden: Seat | None = None,
) -> RoundState:
    size, eleven = rules.hand_size, rules.eleven_card_deal
    if first_upcard is None and not eleven and check.knows("eleven_card_deal"):
        check.misread(missing_field("first_upcard"))
    dealer = non_dealer = 0
    if hidden != "dealer":
        dealer = read_hand(check, dealer_hand, (size,), ("dealer_hand",))
    if hidden != "non_dealer":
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
    start = RoundState.dealt(round_rules, dealer, non_dealer, order)
    if hidden is None:
        return start
    return start._replace(hidden=hidden, unseen_held=size if hidden == "dealer" else size + eleven)
