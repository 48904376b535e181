"""The phrases that explanations share."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from ginrummy.deck.card import cards_in, symbols_of
from ginrummy.deck.spelling.names import ACE
from ginrummy.rules.round_rules import RoundRules
from ginrummy.solver.melds import Meld
from ginrummy.solver.search import Solver


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 3:
        return f" {last} ".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def card_list(cards: int, last: str = "and") -> str:
    return listed([card.symbol for card in cards_in(cards)], last)


def meld_list(melds: Sequence[Meld]) -> str:
    return listed([meld.symbols for meld in melds]) or "no melds"


def amount(count: int, one: str, many: str = "") -> str:
    return f"1 {one}" if count == 1 else f"{count} {many or one + 's'}"


def counted(unmatched: int, deadwood: int, solver: Solver) -> str:
    """For example, "2♣ 5♣ A♠ count 2 + 5 + 1 = 8"."""
    cards = cards_in(unmatched)
    if len(cards) == 1:
        return f"{cards[0].symbol} counts {deadwood}"
    numerals = solver.numerals
    return f"{symbols_of(cards)} count {' + '.join([numerals[card.rank] for card in cards])} = {deadwood}"


def against_limit(deadwood: int, limit: int) -> str:
    if deadwood <= limit:
        return f"within the limit of {limit}"
    return f"over the limit of {limit}" if limit else "and only gin may go out"


def result(outcome: str, winner: str | None, points: int) -> str:
    """For example, "an undercut, 29 points to the defender"."""
    if winner is None:
        return "a tie, with no points" if outcome == "tie" else "an illegal knock, with no points"
    prefix = {"gin": "gin, ", "big_gin": "big gin, ", "undercut": "an undercut, "}.get(outcome, "")
    return f"{prefix}{amount(points, 'point')} to the {winner}"


def about_upcard(round_rules: RoundRules) -> list[str]:
    upcard, rules = round_rules.first_upcard, round_rules.rules
    if upcard is None:
        return []
    subject = f"The {'knock card' if rules.eleven_card_deal else 'first upcard'}, {upcard.symbol},"
    said = []
    if rules.upcard_sets_limit and upcard.rank == ACE and not round_rules.knock_limit:
        said.append(f"{subject} is an ace, so only gin may go out.")
    elif rules.upcard_sets_limit:
        verb = "sets" if round_rules.knock_limit < rules.knock_limit else "leaves"
        said.append(f"{subject} {verb} the knock limit at {round_rules.knock_limit}.")
    if round_rules.multiplier > 1:
        said.append(f"{subject} is a spade, so the round's points are doubled.")
    elif rules.spades_double:
        said.append(f"{subject} is not a spade, so nothing is doubled.")
    return said or [f"{subject} changes nothing under these rules."]


def rounded(figure: float, places: int = 1) -> str:
    """With a half rounded up, as the page does, so that one figure is never shown in two ways."""
    return str(Decimal(figure).quantize(Decimal(10) ** -places, ROUND_HALF_UP))
