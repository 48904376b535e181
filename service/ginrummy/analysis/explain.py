"""Explaining one hand."""

from ginrummy.deck import Card
from ginrummy.rules.round_rules import Table
from ginrummy.solver.search import Laydown
from ginrummy.words import about_upcard, against_limit, card_list, counted, meld_list


def explain_hand(
    table: Table,
    best: Laydown,
    others: list[Laydown],
    openings: int,
    discard: Card | None,
    taken: Card | None,
    big_gin: bool,
) -> tuple[str, ...]:
    said = about_upcard(table)
    if discard and taken:
        said.append(f"{taken.symbol} was just taken from the discard pile, so it may not be discarded.")
    if discard:
        said.append(f"Discard {discard.symbol}: no other discard leaves less deadwood.")
    said.append(f"Meld {meld_list(best.melds)}." if best.melds else "No cards make a meld.")

    if big_gin:
        said.append(f"All {table.rules.hand_size + 1} cards are melded: that is big gin, with no discard.")
    elif best.deadwood == 0:
        said.append("Every card is melded: that is gin.")
    else:
        count = counted(best.unmatched, best.deadwood, table.solver)
        may = "may" if best.deadwood <= table.knock_limit else "may not"
        said.append(f"The unmatched {count}, {against_limit(best.deadwood, table.knock_limit)}, so you {may} knock.")

    if openings:
        when = "After a knock" if best.deadwood <= table.knock_limit else "If you knock later"
        said.append(f"{when}, the opponent could lay off {card_list(openings, 'or')} on these melds.")
    for other in others[:2]:
        said.append(f"Melding {meld_list(other.melds)} leaves the same deadwood.")
    return tuple(said)
