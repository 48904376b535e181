"""Checking what each side declares, as far as that can be done before the cards are played out."""

from collections.abc import Iterable
from typing import NamedTuple

from ginrummy.deck import WHOLE_DECK, Card, CardLike, CardsLike, bits_of
from ginrummy.deck.hand import duplicate, not_held, read_card, read_cards, read_hand
from ginrummy.errors import Fault, GinRummyError, Path
from ginrummy.ranges import whole_number_faults
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import Table, read_table
from ginrummy.scoring.declared_melds import read_melds
from ginrummy.scoring.sides import Defender, Knocker
from ginrummy.solver.defense import Layoff
from ginrummy.solver.melds import Meld, melded


class Declared(NamedTuple):
    """One side's checked input. `hand` is 0 for a side given by count, and None means left out."""

    hand: int
    deadwood: int | None
    melds: tuple[Meld, ...] | None = None
    unmatched: int | None = None
    discard: Card | None = None
    big_gin: bool | None = None
    layoffs: tuple[tuple[Card, int | None], ...] | None = None


def read_round(
    knocker: Knocker | CardsLike, defender: Defender | CardsLike, rules: Rules, first_upcard: CardLike | None
) -> tuple[Table, Declared, Declared]:
    faults: list[Fault] = []
    table = read_table(rules, first_upcard, faults, judging=True, scoring=True)
    knocking = _read_knocker(knocker if isinstance(knocker, Knocker) else Knocker(hand=knocker), table, faults)
    defending = _read_defender(
        defender if isinstance(defender, Defender) else Defender(hand=defender), table, knocking.hand, faults
    )
    if faults:
        raise GinRummyError(*faults)
    return table, knocking, defending


def most_deadwood(table: Table) -> int:
    """A hand with no meld holds two cards of a rank at most, and its suits can always be picked to make no run."""
    return sum(sorted(table.solver.values * 2)[-table.rules.hand_size :])


def conflict(path: Path, detail: str, **params: object) -> Fault:
    return Fault("conflicting_fields", path, detail, params)


def _read_knocker(knocker: Knocker, table: Table, faults: list[Fault]) -> Declared:
    if knocker.big_gin and not table.rules.big_gin_bonus:
        faults.append(conflict(("knocker", "big_gin"), "Big gin is not played under these rules: set big_gin_bonus."))
    elif knocker.big_gin and knocker.deadwood:
        faults.append(conflict(("knocker", "big_gin"), "Big gin melds every card, so it leaves no deadwood."))
    if knocker.hand is None:
        count = 0 if knocker.big_gin and knocker.deadwood is None else knocker.deadwood
        return Declared(0, _read_count(knocker, count, "knocker", table, faults), big_gin=knocker.big_gin)

    size = table.rules.hand_size
    hand = read_hand(knocker.hand, (size, size + 1), ("knocker", "hand"), faults)
    melds, unmatched = _read_layout(knocker, hand, "knocker", table, faults)
    at = ("knocker", "discard")
    discard = read_card(knocker.discard, at, faults)
    if discard and hand.bit_count() == size:
        if discard.bit & hand:
            detail = f"{discard} is the discard and also one of the {size} cards kept. Is a card missing from the hand?"
            faults.append(Fault("duplicate_card", at, detail, {"card": discard}))
        hand |= discard.bit
    elif discard and hand and not discard.bit & hand:
        faults.append(not_held(discard, at))
    elif discard and melds and discard.bit & melded(melds):
        faults.append(conflict(at, f"{discard} cannot be both melded and discarded.", card=discard))
    return Declared(hand, knocker.deadwood, melds, unmatched, discard, knocker.big_gin)


def _read_defender(defender: Defender, table: Table, knocker_hand: int, faults: list[Fault]) -> Declared:
    if defender.hand is None:
        return Declared(0, _read_count(defender, defender.deadwood, "defender", table, faults))
    hand = read_hand(defender.hand, (table.rules.hand_size,), ("defender", "hand"), faults, knocker_hand)
    melds, unmatched = _read_layout(defender, hand, "defender", table, faults)
    layoffs = None if defender.layoffs is None else _read_layoffs(defender.layoffs, faults)
    return Declared(hand, defender.deadwood, melds, unmatched, layoffs=layoffs)


def _read_count(side: Knocker | Defender, count: int | None, role: str, table: Table, faults: list[Fault]) -> int:
    at = (role, "deadwood")
    if count is None:
        faults.append(Fault("missing_field", (role, "hand"), f"The {role} needs a hand, or a count of deadwood."))
        return 0
    for name in ("melds", "unmatched", "discard", "layoffs"):
        if getattr(side, name, None):
            faults.append(conflict((role, name), f"A side given by count has no {name}: send its hand too."))
    if wrong := whole_number_faults(count, 0, None, at):
        faults += wrong
    elif count > (most := most_deadwood(table)):
        detail = f"No hand has that much deadwood: the most under these rules is {most}."
        faults.append(Fault("impossible_deadwood", at, detail, {"maximum": most}))
    return count


def _read_layout(
    side: Knocker | Defender, hand: int, role: str, table: Table, faults: list[Fault]
) -> tuple[tuple[Meld, ...] | None, int | None]:
    melds = unmatched = None
    if side.melds is not None:
        melds = read_melds(side.melds, table.solver.book, (role, "melds"), faults, hand or WHOLE_DECK)
    if side.unmatched is not None:
        unmatched = bits_of(read_cards(side.unmatched, (role, "unmatched"), faults) or ())
    return melds, unmatched


def _read_layoffs(
    layoffs: str | Iterable[Layoff | CardLike], faults: list[Fault]
) -> tuple[tuple[Card, int | None], ...]:
    at = ("defender", "layoffs")
    read = []
    for index, given in enumerate(read_cards(layoffs, at, faults) or () if isinstance(layoffs, str) else layoffs):
        layoff = given if isinstance(given, Layoff) else Layoff(given)
        if card := read_card(layoff.card, (*at, index, "card"), faults):
            read.append((card, layoff.meld))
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
