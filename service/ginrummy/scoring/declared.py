"""Checking what each side declares, as far as that can be done before the cards are played out."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from ginrummy.checking import UNREAD, Check, conflict
from ginrummy.deck import WHOLE_DECK, Card, bits_of, parse_card
from ginrummy.deck.checks import duplicate, not_held, read_card, read_cards, read_hand
from ginrummy.errors import Fault, GinRummyError, excerpt, quote, refusal
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared_melds import FalseMeld, sift_melds
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.solver.defense import Layoff
from ginrummy.solver.melds import Meld, melded
from ginrummy.values import is_empty_list, switch, whole_number

_Side = TypeVar("_Side", Knocker, Defender)
_CARD_KEYS = {"code", "suit", "rank"}
NO_BIG_GIN = "Big gin is not played under these rules: they have no big gin bonus."


class Declared(NamedTuple):
    """One side's checked input. `hand` is 0 for a side given by count, and None means left out."""

    hand: int
    deadwood: int | None
    melds: tuple[Meld, ...] | None = None
    unmatched: int | None = None
    discard: Card | None = None
    big_gin: bool | None = None
    layoffs: tuple[tuple[Card, int | None], ...] | None = None
    false_melds: tuple[FalseMeld, ...] = ()  # Only a dispute has any.

    @property
    def falsely_melded(self) -> int:
        return bits_of(card for meld in self.false_melds for card in meld.cards)

    @property
    def laid_off(self) -> int:
        return bits_of(card for card, _ in self.layoffs or ())

    @property
    def named_melds(self) -> dict[Card, int]:
        """The index of the knocker's meld, for each layoff that gives one."""
        return {card: meld for card, meld in self.layoffs or () if meld is not None}


def read_side(check: Check, kind: type[_Side], given: object) -> _Side | None:
    """A side as an object, or as its cards alone."""
    if isinstance(given, kind | Mapping) or given is UNREAD:
        return check.part(kind, given)
    if is_count(given):
        check.add(*count_for_a_side(given).faults)
        return None
    return kind(hand=given)  # type: ignore[arg-type]


def is_count(given: object) -> bool:
    return isinstance(given, int | float) and not isinstance(given, bool)


def count_for_a_side(given: object) -> GinRummyError:
    detail = f'A side is its cards, or an object. For a count of deadwood, send {{"deadwood": {quote(given)}}}.'
    return refusal("invalid_value", (), detail, given=excerpt(given))


def is_layoff_object(given: object) -> bool:
    """An object among the layoffs may also be just a card."""
    return isinstance(given, Mapping) and ("card" in given or _CARD_KEYS.isdisjoint(str(key).lower() for key in given))


def most_deadwood(round_rules: RoundRules) -> int:
    """A hand with no meld holds two cards of a rank at most, and its suits can always be picked to make no run."""
    return sum(sorted(round_rules.solver.values * 2)[-round_rules.rules.hand_size :])


def read_knocker(check: Check, given: object, round_rules: RoundRules, *, disputed: bool = False) -> Declared:
    if (knocker := read_side(check, Knocker, given)) is None:
        return Declared(0, None)
    big_gin = check.optional(_read_big_gin, knocker.big_gin, ("big_gin",))
    deadwood = check.optional(whole_number, knocker.deadwood, ("deadwood",))
    if big_gin and not round_rules.rules.big_gin_bonus:
        check.add(conflict(("big_gin",), NO_BIG_GIN))
    elif big_gin and deadwood:
        check.add(conflict(("big_gin",), "Big gin melds every card, so it leaves no deadwood."))
    if _is_by_count(knocker, implied=bool(big_gin)):
        _check_count(check, knocker, deadwood, round_rules, implied=bool(big_gin))
        return Declared(0, deadwood or 0, big_gin=big_gin)

    size = round_rules.rules.hand_size
    hand = read_hand(check, knocker.hand, (size, size + 1), ("hand",))
    layout = _read_layout(check, knocker, hand, round_rules, disputed)
    at = ("discard",)
    discard = read_card(check, knocker.discard, at)
    if discard and hand.bit_count() == size:
        if discard.bit & hand:
            detail = f"{discard} is the discard and also one of the {size} cards kept. Is a card missing from the hand?"
            check.refuse("duplicate_card", at, detail, card=discard)
        hand |= discard.bit
    elif discard and hand and not discard.bit & hand:
        check.add(not_held(discard, at))
    elif discard and discard.bit & (melded(layout.melds or ()) | layout.falsely_melded):
        check.add(conflict(at, f"{discard} cannot be both melded and discarded.", card=discard))
    return layout._replace(hand=hand, deadwood=deadwood, discard=discard, big_gin=big_gin)


def read_defender(
    check: Check, given: object, round_rules: RoundRules, knocker_hand: int, *, disputed: bool = False
) -> Declared:
    if (defender := read_side(check, Defender, given)) is None:
        return Declared(0, None)
    if _is_by_count(defender):
        deadwood = check.optional(whole_number, defender.deadwood, ("deadwood",))
        _check_count(check, defender, deadwood, round_rules)
        return Declared(0, deadwood)
    hand = read_hand(check, defender.hand, (round_rules.rules.hand_size,), ("hand",), knocker_hand)
    return read_defense(check, defender, hand, round_rules, disputed=disputed)


def read_defense(
    check: Check, defender: Defender, hand: int, round_rules: RoundRules, *, disputed: bool = False
) -> Declared:
    """What a defender who holds this hand says was done with it."""
    deadwood = check.optional(whole_number, defender.deadwood, ("deadwood",))
    layout = _read_layout(check, defender, hand, round_rules, disputed)
    layoffs = None if defender.layoffs is None else _read_layoffs(check, defender.layoffs)
    return layout._replace(deadwood=deadwood, layoffs=layoffs)


def _read_big_gin(given: object) -> bool:
    return bool(given) if type(given) is int and given in (0, 1) else switch(given)  # As a database returns it.


def _is_by_count(side: Knocker | Defender, implied: bool = False) -> bool:
    """Big gin implies a count of 0."""
    return side.hand is None or (is_empty_list(side.hand) and (implied or side.deadwood is not None))


def _check_count(
    check: Check, side: Knocker | Defender, count: int | None, round_rules: RoundRules, implied: bool = False
) -> None:
    if side.deadwood is None and not implied:
        role = "knocker" if isinstance(side, Knocker) else "defender"
        check.refuse("missing_field", ("hand",), f"The {role} needs a hand, or a count of deadwood.")
        return
    for name in ("melds", "unmatched", "discard", "layoffs"):
        if getattr(side, name, None):
            check.add(conflict((name,), f"A side given by count has no {name}: send its hand too."))
    if count and count > (most := most_deadwood(round_rules)) and check.knows("hand_size", "ace_value"):
        detail = f"No hand has that much deadwood: the most under these rules is {most}."
        check.refuse("impossible_deadwood", ("deadwood",), detail, maximum=most)


def _read_layout(
    check: Check, side: Knocker | Defender, hand: int, round_rules: RoundRules, disputed: bool
) -> Declared:
    """The hand with its melds and its unmatched cards."""
    melds = unmatched = None
    false_melds: tuple[FalseMeld, ...] = ()
    if side.melds is not None:
        book = round_rules.solver.book
        melds, false_melds = sift_melds(check, side.melds, book, ("melds",), hand or WHOLE_DECK, disputed=disputed)
    if side.unmatched is not None:
        # No cards at all counts as left out: either that is so, or a generated client sent the list unasked.
        unmatched = bits_of(read_cards(check, side.unmatched, ("unmatched",)) or ()) or None
    return Declared(hand, deadwood=None, melds=melds, unmatched=unmatched, false_melds=false_melds)


def _read_layoffs(check: Check, layoffs: object) -> tuple[tuple[Card, int | None], ...]:
    at = ("layoffs",)
    read = []
    items = read_cards(check, layoffs, at) or () if isinstance(layoffs, str) else check.items(layoffs, at, "layoffs")
    for index, given in enumerate(items):
        if given is None:
            continue
        here = check.within(*at, index)
        layoff = here.part(Layoff, given if isinstance(given, Layoff) or is_layoff_object(given) else {"card": given})
        if layoff and (card := here.read(parse_card, layoff.card, ("card",))):
            read.append((card, here.optional(whole_number, layoff.meld, ("meld",))))
    return tuple(read)


def layoff_card_faults(defender: Declared) -> list[Fault]:
    """Kept apart from the other checks, because layoffs against an illegal knock are ignored."""
    faults = []
    used = melded(defender.melds or ())
    for index, (card, _) in enumerate(defender.layoffs or ()):
        at = ("defender", "layoffs", index, "card")
        if not card.bit & defender.hand:
            faults.append(not_held(card, at))
        elif card.bit & used:
            faults.append(duplicate(card, at))
        used |= card.bit
    return faults
