"""Which cards a text names, for an entry form that shows them as they are typed."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from ginrummy.asking import answers
from ginrummy.deck.card import Card
from ginrummy.deck.notation import MOST_LISTED, sift_cards
from ginrummy.declaring import AtMost, Loose, ReadBy, as_given
from ginrummy.errors import Fault, step_at, under
from ginrummy.rules.presets import STANDARD, RulesLike


@dataclass(frozen=True, slots=True)
class NamedCards:
    cards: Annotated[tuple[Card, ...], "The cards that could be read, in the order written, with any repeats."]
    errors: Annotated[tuple[Fault, ...], "The faults among the cards, 20 at most; empty if there are none."]


@dataclass
class CardsRequest:
    cards: Annotated[
        Loose[Sequence[str]],
        "Cards in any spelling, as a list or one string.",
        ReadBy(as_given),
        AtMost(MOST_LISTED),
    ]
    _: KW_ONLY
    rules: RulesLike = STANDARD


@answers(CardsRequest)
def cards(request: CardsRequest) -> NamedCards:
    """The cards that can be read, in the order written and with any repeats, and the faults among them.

    >>> named = cards("789h zz K♠")
    >>> named.cards, [fault.params["given"] for fault in named.errors]
    (('7H', '8H', '9H', 'KS'), ['zz'])
    """
    read, faults = step_at(("cards",), sift_cards, request.cards)
    return NamedCards(tuple(read), tuple(under(("cards",), faults)))
