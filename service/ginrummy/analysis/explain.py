"""Explaining one hand, and its next draw."""

from ginrummy.analysis.prospects import Stock, Take
from ginrummy.deck.card import Card
from ginrummy.rules.round_rules import RoundRules
from ginrummy.solver.search import Laydown
from ginrummy.words import about_upcard, against_limit, amount, card_list, counted, meld_list


def explain_hand(
    round_rules: RoundRules,
    best: Laydown,
    others: list[Laydown],
    openings: int,
    discard: Card | None,
    taken: Card | None,
    big_gin: bool,
) -> tuple[str, ...]:
    said = about_upcard(round_rules)
    if discard and taken:
        said.append(f"{taken.symbol} was just taken from the discard pile, so it may not be discarded.")
    if discard:
        said.append(f"Discard {discard.symbol}: no other discard leaves less deadwood.")
    said.append(f"Meld {meld_list(best.melds)}." if best.melds else "No cards make a meld.")

    if big_gin:
        said.append(f"All {round_rules.rules.hand_size + 1} cards are melded: that is big gin, with no discard.")
    elif best.deadwood == 0:
        said.append("Every card is melded: that is gin.")
    else:
        count = counted(best.unmatched, best.deadwood, round_rules.solver)
        may = "may" if best.deadwood <= round_rules.knock_limit else "may not"
        said.append(
            f"The unmatched {count}, {against_limit(best.deadwood, round_rules.knock_limit)}, so you {may} knock."
        )

    if openings:
        when = "After a knock" if best.deadwood <= round_rules.knock_limit else "If you knock later"
        said.append(f"{when}, the opponent could lay off {card_list(openings, 'or')} on these melds.")
    for other in others[:2]:
        said.append(f"Melding {meld_list(other.melds)} leaves the same deadwood.")
    return tuple(said)


def explain_draws(
    round_rules: RoundRules, deadwood: int, top: Card | None, take: Take | None, stock: Stock, lower: str | None
) -> tuple[str, ...]:
    said = [
        f"The hand's deadwood is {deadwood}." if deadwood else "The hand is gin already, and stays so after any draw."
    ]
    if round_rules.rules.upcard_sets_limit or round_rules.rules.eleven_card_deal:
        said += about_upcard(round_rules)
    elif round_rules.first_upcard:
        said.append(
            f"The first upcard, {round_rules.first_upcard.symbol}, counts as seen, and changes nothing else here."
        )
    if top and take:
        said.append(_take(top, take))
    said.append(
        f"Of {amount(stock.unseen, 'unseen card')}, {len(stock.improving)} would lower the deadwood, "
        f"and a draw from the stock leaves {stock.expected_deadwood:.2f} on average."
    )
    if stock.knock_cards:
        said.append(f"{len(stock.knock_cards)} of the {stock.unseen} would let you knock ({stock.knock_chance:.0%}).")
    else:
        said.append("No single draw from the stock would let you knock.")
    if 0 < len(stock.gin_cards) < stock.unseen:
        said.append(f"{card_list(stock.gin_cards.bits, 'or')} would give gin ({stock.gin_chance:.0%}).")
    if top:
        better = {
            "take": f"Taking {top.symbol} leaves less",
            "stock": "The stock leaves less",
            None: "Taking and drawing leave the same",
        }
        said.append(f"{better[lower]} deadwood on average.")
    said.append(
        "This looks one draw ahead and no further, with every unseen card equally likely; "
        "it knows nothing about the opponent."
    )
    return tuple(said)


def _take(top: Card, take: Take) -> str:
    if take.discard is None:
        return f"Taking {top.symbol} gives big gin."
    then = ": gin" if take.gin else ", which may knock" if take.can_knock else ""
    return f"Taking {top.symbol} and discarding {take.discard.symbol} leaves {take.deadwood}{then}."
