"""Checking melds as a player laid them, and saying why a bad one is none."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, get_args

from ginrummy.checking import Check, conflict
from ginrummy.deck import WHOLE_DECK, Card, CardsLike, ReadCards, bits_of, parse_meld
from ginrummy.deck.checks import distinct, not_held
from ginrummy.errors import Fault, Path
from ginrummy.solver.melds import Meld, MeldBook, MeldKind, meld_book
from ginrummy.values import choose

MOST_MELDS = 3


@dataclass(frozen=True, slots=True)
class DeclaredMeld:
    """A meld as the API writes it, not yet checked. Some programs say `type` for `kind`."""

    cards: CardsLike
    kind: str | None = None
    type: str | None = None


MeldLike = Meld | DeclaredMeld | Mapping[str, object] | CardsLike


class FalseMeld(NamedTuple):
    """Cards that were laid as a meld and are none. `reason` is a code, and `why` says it in words."""

    cards: tuple[Card, ...]
    reason: str
    why: str

    def fault(self) -> Fault:
        detail = f"{' '.join(self.cards) or 'An empty list'} is not a meld: {self.why}."
        return Fault("invalid_meld", (), detail, {"cards": list(self.cards), "reason": self.reason})


def read_melds(check: Check, declared: object, book: MeldBook, path: Path, hand: int = WHOLE_DECK) -> tuple[Meld, ...]:
    """The melds in the order given, each with its cards put in order."""
    melds, _ = sift_melds(check, declared, book, path, hand, disputed=False)
    return melds


def sift_melds(
    check: Check, declared: object, book: MeldBook, path: Path, hand: int, *, disputed: bool
) -> tuple[tuple[Meld, ...], tuple[FalseMeld, ...]]:
    """The true melds and the false. A false meld is a fault, except in a `disputed` round, which rules on it."""
    melds, false_melds = [], []
    used = 0
    for index, given in enumerate(check.items(declared, path, "melds, with one entry for each")):
        if check.full:
            break
        here = check.within(*path, index)
        cards, kinds = _read_meld(here, given)
        if cards is None:
            continue
        bits = distinct(here, cards, ("cards",), used)
        used |= bits
        if bits & ~hand:
            here.add(*(not_held(card, ("cards", n)) for n, card in enumerate(cards) if not card.bit & hand))
        meld = book.melds.get(bits)
        if meld is None:
            if disputed and cards:
                false_melds.append(_false_meld(cards, book))
            elif bits.bit_count() == len(cards) and check.knows("ace_runs"):
                here.add(_false_meld(cards, book).fault())
        elif wrong := [name for name, kind in kinds.items() if kind not in (None, meld.kind)]:
            here.add(conflict((wrong[0],), f"{meld} is a {meld.kind}, not a {kinds[wrong[0]]}.", actual=meld.kind))
        else:
            melds.append(meld)
    return tuple(melds), tuple(false_melds)


def _read_meld(check: Check, given: object) -> tuple[tuple[Card, ...] | None, dict[str, str | None]]:
    """The cards, and what they are said to be under each key."""
    if isinstance(given, Meld):
        return given.cards, {"kind": given.kind}
    if not isinstance(given, DeclaredMeld | Mapping):
        return check.read(parse_meld, given, ("cards",)), {}
    meld = check.part(DeclaredMeld, given)
    if meld is None:
        return None, {}
    cards = meld.cards if isinstance(meld.cards, ReadCards) else check.read(parse_meld, meld.cards, ("cards",))
    return cards, {
        key: check.optional(choose, getattr(meld, key), (key,), get_args(MeldKind)) for key in ("kind", "type")
    }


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
