"""Checking melds as a player laid them, and saying why a bad one is none."""

from collections.abc import Iterable, Sequence

from ginrummy.deck import WHOLE_DECK, Card, CardsLike, bits_of
from ginrummy.deck.hand import distinct, not_held, read_cards
from ginrummy.errors import Fault, Path
from ginrummy.solver.melds import Meld, MeldBook, meld_book

MOST_MELDS = 3

MeldLike = Meld | CardsLike


def read_melds(
    declared: Iterable[MeldLike], book: MeldBook, path: Path, faults: list[Fault], hand: int = WHOLE_DECK
) -> tuple[Meld, ...]:
    """The melds in the order given, each with its cards put in order."""
    if isinstance(declared, str):
        faults.append(not_a_list(path))
        return ()
    melds = []
    used = 0
    for index, given in enumerate(declared):
        at = (*path, index)
        cards = read_cards(given.cards if isinstance(given, Meld) else given, (*at, "cards"), faults)
        if cards is None:
            continue
        bits = distinct(cards, (*at, "cards"), faults, used)
        used |= bits
        if bits & ~hand:
            faults += [not_held(card, (*at, "cards", n)) for n, card in enumerate(cards) if not card.bit & hand]
        meld = book.melds.get(bits)
        if meld is None:
            if bits.bit_count() == len(cards):
                faults.append(_invalid(cards, book, at))
        elif isinstance(given, Meld) and given.kind != meld.kind:
            detail = f"{meld} is a {meld.kind}, not a {given.kind}."
            faults.append(Fault("conflicting_fields", (*at, "kind"), detail, {"actual": meld.kind}))
        else:
            melds.append(meld)
    return tuple(melds)


def not_a_list(path: Path) -> Fault:
    return Fault("invalid_value", path, "Give melds as a list, with one entry for each meld.")


def _invalid(cards: Sequence[Card], book: MeldBook, path: Path) -> Fault:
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
    detail = f"{' '.join(cards) or 'An empty list'} is not a meld: {why}."
    return Fault("invalid_meld", path, detail, {"cards": list(cards), "reason": reason})
