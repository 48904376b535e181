"""Checking melds as a player laid them, and saying why a bad one is none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Annotated, NamedTuple

from ginrummy.asking import alone_means
from ginrummy.checking import Check, conflict
from ginrummy.deck.card import WHOLE_DECK, Card, bits_of
from ginrummy.deck.checks import distinct, not_held
from ginrummy.deck.notation import CardsLike, parse_meld
from ginrummy.deck.spelling.names import MOST_CARDS
from ginrummy.declaring import AtMost, Loose, ReadBy
from ginrummy.errors import Fault, GinRummyError, excerpt, refusal
from ginrummy.solver.melds import Meld, MeldBook, MeldKind, meld_book
from ginrummy.values import fold

MOST_MELDS = 3


@dataclass(frozen=True, slots=True)
class DeclaredMeld:
    """A meld as laid. Its cards alone are accepted too, and `type` for `kind`."""

    cards: Annotated[CardsLike, "Three cards or more, in any order.", ReadBy(parse_meld)]
    kind: Annotated[MeldKind | None, "Checked against the cards, if given."] = None

    @staticmethod
    def in_full(given: object) -> object:
        meld = alone_means("cards", given)
        if not isinstance(meld, Mapping) or (kind := meld.get("type")) is None:
            return meld
        if meld.get("kind") is not None and fold(excerpt(meld["kind"])) != fold(excerpt(kind)):
            raise GinRummyError(conflict(("type",), '"type" is another name for "kind", and the two differ.'))
        return {**meld, "type": None, "kind": kind}


MeldsLike = Annotated[Loose[Sequence[DeclaredMeld]], AtMost(MOST_MELDS)]


def melds_in_text(text: str) -> list[tuple[Card, ...]]:
    """Parted as written or, where a part is one card or too long, in the only way that makes every meld true."""
    written = [parse_meld(part) for part in re.split(r"(?i)[,;|/]|\band\b", text, maxsplit=MOST_CARDS) if part.strip()]
    melds = meld_book("around").melds
    true = [way for way in _partings(sum(written, ())) if all(bits_of(meld) in melds for meld in way)]
    if written in true or all(_may_be_a_meld(part, can_be_parted=bool(true)) for part in written):
        return written
    if len(true) != 1:
        raise refusal("invalid_value", (), "It is not clear where each meld ends. Put commas between melds, not cards.")
    return true[0]


def _partings(cards: tuple[Card, ...]) -> Iterator[list[tuple[Card, ...]]]:
    for count in range(MOST_MELDS):
        for cuts in combinations(range(3, 9), count):  # Of eleven cards at most.
            yield [cards[start:end] for start, end in pairwise((0, *cuts, None))]


def _may_be_a_meld(part: tuple[Card, ...], *, can_be_parted: bool) -> bool:
    """Whether it may be meant as one, true or false. Six cards could be two."""
    is_one_suit = len({card.suit for card in part}) == 1
    return len(part) > 1 and (len(part) < 6 or (is_one_suit and not can_be_parted))


class FalseMeld(NamedTuple):
    """Cards that were laid as a meld and are none. `reason` is a code, and `why` says it in words."""

    cards: tuple[Card, ...]
    reason: str
    why: str

    def fault(self) -> Fault:
        detail = f"{' '.join(self.cards) or 'An empty list'} is not a meld: {self.why}."
        return Fault("invalid_meld", (), detail, {"cards": list(self.cards), "reason": self.reason})


def check_melds(check: Check, declared: MeldsLike, book: MeldBook, hand: int = WHOLE_DECK) -> tuple[Meld, ...]:
    """The melds in the order given, each with its cards put in order."""
    melds, _ = sift_melds(check, declared, book, hand, disputed=False)
    return melds


def sift_melds(
    check: Check, declared: MeldsLike, book: MeldBook, hand: int, *, disputed: bool
) -> tuple[tuple[Meld, ...], tuple[FalseMeld, ...]]:
    """The true melds and the false. A false meld is a fault, except in a `disputed` round, which rules on it."""
    melds, false_melds = [], []
    used = 0
    for index, given in enumerate(declared):
        here, cards = check.within(index), tuple(given.cards)
        bits = distinct(here, cards, ("cards",), used)
        used |= bits
        if bits & ~hand:
            here.add(*(not_held(card, ("cards", n)) for n, card in enumerate(cards) if not card.bit & hand))
        meld = book.melds.get(bits)
        if meld is None:
            if disputed and cards:
                false_melds.append(_false_meld(cards, book))
            elif bits.bit_count() == len(cards):
                here.add(_false_meld(cards, book).fault())
        elif given.kind not in (None, meld.kind):
            here.conflict(("kind",), f"{meld} is a {meld.kind}, not a {given.kind}.", actual=meld.kind)
        else:
            melds.append(meld)
    return tuple(melds), tuple(false_melds)


def _false_meld(cards: tuple[Card, ...], book: MeldBook) -> FalseMeld:
    if len(cards) < 3:
        reason, why = "too_short", "a meld needs three cards or more"
    elif len({card.suit for card in cards}) > 1:
        reason, why = "mixed", "a set is all one rank, and a run all one suit"
    elif bits_of(cards) not in meld_book("around").melds:
        reason, why = "gap", "a run's ranks must follow on with no gap"
    elif book.ace_runs == "low":
        reason, why = "ace_low", "under these rules the ace is low, so it does not follow the king"
    else:
        reason, why = "around_the_corner", "under these rules a run may end with the ace but not go on past it"
    return FalseMeld(cards, reason, why)
