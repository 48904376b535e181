"""Shuffling and dealing, and checking a deal that was made elsewhere."""

import hashlib
import random
from dataclasses import dataclass
from typing import Annotated

from ginrummy.asking import answers
from ginrummy.checking import Check
from ginrummy.deck.card import DECK, Card, bits_of
from ginrummy.deck.checks import check_hand, duplicate
from ginrummy.deck.hand import Hand, HandLike
from ginrummy.deck.notation import CardLike, CardsLike
from ginrummy.declaring import Between
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike
from ginrummy.rules.round_rules import check_upcard, rules_of_round
from ginrummy.turns.moves import Seat
from ginrummy.turns.position import stock_at_the_deal
from ginrummy.turns.state import RoundState
from ginrummy.values import missing_field

LARGEST_SEED = 2**53 - 1  # The largest integer that JavaScript holds exactly.


@dataclass(frozen=True, slots=True)
class Deal:
    dealer_hand: Annotated[Hand, "The dealer's cards."]
    non_dealer_hand: Annotated[Hand, "The cards of the player who moves first."]
    first_upcard: Annotated[
        Card, "The card turned up. Under `eleven_card_deal`, the stock's bottom card, as the knock card."
    ]
    stock: Annotated[tuple[Card, ...], "The other cards, top card first."]


Seed = Annotated[int | None, Between(0, LARGEST_SEED)]


@dataclass(kw_only=True)
class DealRequest:
    seed: Annotated[Seed, "The same seed gives the same deal for ever. Leave it out for a random deal."] = None
    rules: RulesLike = STANDARD


@dataclass(frozen=True, kw_only=True)
class GivenDeal:
    seed: Annotated[Seed, "Stands for the deal, as made by `/v1/deal`. Whoever knows it knows every card."] = None
    dealer_hand: Annotated[HandLike | None, "The dealer's cards, as dealt."] = None
    non_dealer_hand: Annotated[HandLike | None, "The other player's cards, as dealt."] = None
    first_upcard: Annotated[CardLike | None, "The card turned up; under `eleven_card_deal`, the knock card."] = None
    stock: Annotated[CardsLike | None, "All the other cards, top card first. A hosted round needs them."] = None


CARDS_OF_A_DEAL = ("dealer_hand", "non_dealer_hand", "stock", "first_upcard")


@answers(DealRequest)
def deal(request: DealRequest) -> Deal:
    """Deal a round. A seed gives the same deal for ever; without one, the operating system shuffles.

    >>> dealt = deal(seed=1)
    >>> len(dealt.dealer_hand), len(dealt.stock), dealt == deal(seed=1)
    (10, 31, True)
    """
    return deal_cards(request.rules, request.seed)


def deal_cards(rules: Rules, seed: int | None) -> Deal:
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


def start_of(dealt: Deal, rules: Rules) -> RoundState:
    return _check_deal(Check(), dealt, rules)


def check_start(check: Check, given: GivenDeal, rules: Rules, *, hosted: bool = False) -> RoundState | None:
    """The round before its first move, from a seed or from a deal.

    A `hosted` round needs the whole deal. Any other may leave out the stock, and with it one of the hands.
    """
    if given.seed is not None:
        check.refuse_beside("A seed stands for the whole deal", given, *CARDS_OF_A_DEAL)
        return start_of(deal_cards(rules, given.seed), rules)
    if not hosted and not given.stock and bool(given.dealer_hand) != bool(given.non_dealer_hand):
        return _check_deal(check, given, rules, hidden="non_dealer" if given.dealer_hand else "dealer")
    one_side = "" if hosted else ", or one hand is given with no stock"
    needed = ("dealer_hand", "non_dealer_hand", "stock") if hosted else ("dealer_hand", "non_dealer_hand")
    absent = [name for name in needed if not getattr(given, name)]
    for name in absent:
        check.refuse("missing_field", (name,), f'"{name}" is required, unless a seed stands for the deal{one_side}.')
    return None if absent else _check_deal(check, given, rules)


def _check_deal(check: Check, given: GivenDeal | Deal, rules: Rules, hidden: Seat | None = None) -> RoundState:
    size, eleven, upcard = rules.hand_size, rules.eleven_card_deal, given.first_upcard
    if upcard is None and not eleven:
        check.add(missing_field("first_upcard"))
    dealer = non_dealer = 0
    if given.dealer_hand:
        dealer = check_hand(check, given.dealer_hand, (size,), ("dealer_hand",))
    if given.non_dealer_hand:
        non_dealer = check_hand(check, given.non_dealer_hand, (size + eleven,), ("non_dealer_hand",), dealer)
    dealt = dealer | non_dealer
    round_rules = check_upcard(check, rules, upcard, judging=eleven, scoring=eleven)
    if eleven and not (rules.upcard_sets_limit or rules.spades_double):  # No rule reads it, so no player has seen it.
        round_rules = rules_of_round(rules)
    if upcard and not eleven:
        if upcard.bit & dealt:
            check.add(duplicate(upcard, ("first_upcard",)))
        dealt |= upcard.bit
    if given.stock and (upcard or eleven):
        check_hand(check, given.stock, (stock_at_the_deal(size),), ("stock",), dealt)
    start = RoundState.dealt(round_rules, dealer, non_dealer, tuple(given.stock) if given.stock else None)
    if hidden is None:
        return start
    return start._replace(hidden=hidden, unseen_held=size if hidden == "dealer" else size + eleven)
