"""Which cards a text names, for an entry form that shows them as they are typed."""

from dataclasses import dataclass

from ginrummy.checking import Check
from ginrummy.deck import Card, CardsLike, sift_cards
from ginrummy.errors import Fault, under
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules


@dataclass(frozen=True, slots=True)
class NamedCards:
    cards: tuple[Card, ...]
    errors: tuple[Fault, ...]


def cards(cards: CardsLike, *, rules: RulesLike = STANDARD) -> NamedCards:
    """The cards that can be read, in the order written and with any repeats, and the faults among them.

    >>> named = cards("789h zz K♠")
    >>> named.cards, [fault.params["given"] for fault in named.errors]
    (('7H', '8H', '9H', 'KS'), ['zz'])
    """
    return name_cards(check_cards(Check(), cards=cards, rules=rules))


def check_cards(check: Check, *, cards: object, rules: object = None) -> tuple[list[Card], list[Fault]]:
    """Only reading tells how many cards a text has, so that is part of the check."""
    read_rules(check, rules)
    return check.finish(check.read(sift_cards, cards, ("cards",)))


def name_cards(sifted: tuple[list[Card], list[Fault]]) -> NamedCards:
    read, faults = sifted
    return NamedCards(tuple(read), tuple(under(("cards",), faults)))
