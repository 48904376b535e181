"""Checking what each side declares, as far as that can be done before the cards are played out."""

from typing import NamedTuple

from ginrummy.checking import Check
from ginrummy.deck.card import WHOLE_DECK, Card, bits_of
from ginrummy.deck.checks import check_hand, duplicate, not_held
from ginrummy.errors import Fault
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared_melds import FalseMeld, sift_melds
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.solver.melds import Meld, melded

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


def most_deadwood(round_rules: RoundRules) -> int:
    """A hand with no meld holds two cards of a rank at most, and its suits can always be picked to make no run."""
    return sum(sorted(round_rules.solver.values * 2)[-round_rules.rules.hand_size :])


def check_knocker(check: Check, knocker: Knocker, round_rules: RoundRules, *, disputed: bool = False) -> Declared:
    """In a `disputed` round, a false meld or a false big gin is no fault, since it is to be ruled on."""
    big_gin, deadwood, discard = knocker.big_gin, knocker.deadwood, knocker.discard
    if big_gin and not disputed:
        if not round_rules.rules.big_gin_bonus:
            check.conflict(("big_gin",), NO_BIG_GIN)
        elif deadwood:
            check.conflict(("big_gin",), "Big gin melds every card, so it leaves no deadwood.")
    if _is_by_count(knocker, implied=bool(big_gin)):
        _check_count(check, knocker, round_rules, implied=bool(big_gin))
        return Declared(0, deadwood or 0, big_gin=big_gin)

    size, at = round_rules.rules.hand_size, ("discard",)
    hand = check_hand(check, knocker.hand or (), (size, size + 1), ("hand",))
    layout = _check_layout(check, knocker, hand, round_rules, disputed)
    if discard and hand.bit_count() == size:
        if discard.bit & hand:
            detail = f"{discard} is the discard and also one of the {size} cards kept. Is a card missing from the hand?"
            check.refuse("duplicate_card", at, detail, card=discard)
        hand |= discard.bit
    elif discard and hand and not discard.bit & hand:
        check.add(not_held(discard, at))
    elif discard and discard.bit & (melded(layout.melds or ()) | layout.falsely_melded):
        check.conflict(at, f"{discard} cannot be both melded and discarded.", card=discard)
    return layout._replace(hand=hand, discard=discard, big_gin=big_gin)


def check_defender(
    check: Check, defender: Defender, round_rules: RoundRules, knocker_hand: int, *, disputed: bool = False
) -> Declared:
    if _is_by_count(defender):
        _check_count(check, defender, round_rules)
        return Declared(0, defender.deadwood)
    hand = check_hand(check, defender.hand or (), (round_rules.rules.hand_size,), ("hand",), knocker_hand)
    layout = _check_layout(check, defender, hand, round_rules, disputed)
    if defender.layoffs is None:
        return layout
    return layout._replace(layoffs=tuple((layoff.card, layoff.meld) for layoff in defender.layoffs))


def _is_by_count(side: Knocker | Defender, implied: bool = False) -> bool:
    """Big gin implies a count of 0. Some generated clients send `[]` for every list that their caller left out."""
    return side.hand is None or (not side.hand and (implied or side.deadwood is not None))


def _check_count(check: Check, side: Knocker | Defender, round_rules: RoundRules, implied: bool = False) -> None:
    if side.deadwood is None and not implied:
        role = "knocker" if isinstance(side, Knocker) else "defender"
        check.refuse("missing_field", ("hand",), f"The {role} needs a hand, or a count of deadwood.")
        return
    for name in ("melds", "unmatched", "discard", "layoffs"):
        if getattr(side, name, None):
            check.conflict((name,), f"A side given by count has no {name}: send its hand too.")
    if side.deadwood and side.deadwood > (most := most_deadwood(round_rules)):
        detail = f"No hand has that much deadwood: the most under these rules is {most}."
        check.refuse("impossible_deadwood", ("deadwood",), detail, maximum=most)


def _check_layout(
    check: Check, side: Knocker | Defender, hand: int, round_rules: RoundRules, disputed: bool
) -> Declared:
    """The hand with its count, its melds and its unmatched cards."""
    # No cards at all counts as left out: either that is so, or a generated client sent the list unasked.
    layout = Declared(hand, side.deadwood, unmatched=bits_of(side.unmatched or ()) or None)
    if side.melds is None:
        return layout
    book = round_rules.solver.book
    melds, false_melds = sift_melds(check.within("melds"), side.melds, book, hand or WHOLE_DECK, disputed=disputed)
    return layout._replace(melds=melds, false_melds=false_melds)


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
