"""Explaining the next draw."""

from ginrummy.analysis.prospects import Stock, Take
from ginrummy.deck import Card
from ginrummy.rules.round_rules import Table
from ginrummy.words import about_upcard, amount, card_list


def explain_draws(
    table: Table, deadwood: int, top: Card | None, take: Take | None, stock: Stock, lower: str | None
) -> tuple[str, ...]:
    said = [
        f"The hand's deadwood is {deadwood}." if deadwood else "The hand is gin already, and stays so after any draw."
    ]
    if table.rules.upcard_sets_limit:
        said += about_upcard(table)
    elif table.first_upcard:
        said.append(f"The first upcard, {table.first_upcard.symbol}, counts as seen, and changes nothing else here.")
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
