"""What can be wrong with a round as it was declared, in words, and what tables usually do about it.

The customs here have their sources in docs/disputes.md. None of them changes the points.
"""

from dataclasses import dataclass, replace
from typing import Annotated

from ginrummy.deck.card import Card, cards_in, symbols_of
from ginrummy.declaring import one_of_codes
from ginrummy.errors import Fault
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared
from ginrummy.scoring.declared_melds import FalseMeld
from ginrummy.scoring.points import Role
from ginrummy.scoring.showdown import Knock
from ginrummy.solver.defense import Defense
from ginrummy.solver.search import Laydown, Solver
from ginrummy.words import against_limit, card_list, counted

IRREGULARITY_CODES = ("invalid_meld", "invalid_layoff", "miscount", "illegal_knock")

_NO_PENALTY = "There is usually no penalty: the card only goes back, and counts against the defender."
_WHILE_ON_THE_TABLE = (
    "The score is corrected while the cards are on the table. Once the loser has accepted it and the cards are "
    "shuffled, it usually stands."
)
_AFTER_AN_ILLEGAL_KNOCK = (
    "If the defender has shown no cards, play usually goes on, and the knocker's hand stays face up at least until the "
    "defender has had a turn. If both hands have been seen, agree on what to do: the simplest course is a new deal."
)
_CUSTOM_FOR_A_HAND = {
    "wrong_hand_size": (
        "If the hand really has that many cards, the custom is a new deal when that is noticed before the player's "
        "first draw, or when both hands are wrong. Otherwise the other player chooses between a new deal and playing "
        "on, and the faulty hand must be put right before it may knock."
    ),
    "duplicate_card": (
        "If this deck really has two, the custom in card games is to deal again with a sound deck, and earlier scores "
        "stand."
    ),
}


@dataclass(frozen=True, slots=True)
class Irregularity:
    """Something declared that does not stand. `remedy` is None where the ruling is all that follows."""

    code: Annotated[str, one_of_codes(IRREGULARITY_CODES)]
    side: Annotated[Role, "Whose declaration it was."]
    cards: Annotated[
        tuple[Card, ...],
        "The false meld or the layoff; for a miscount or an illegal knock, the cards that are unmatched.",
    ]
    detail: Annotated[str, "What was wrong, as a sentence. Later releases may reword it."]
    remedy: Annotated[
        str | None, "What tables usually do next, which never changes the points; null if the ruling is all."
    ]


def invalid_meld(side: Role, meld: FalseMeld) -> Irregularity:
    detail = f"The {side}'s {symbols_of(meld.cards)} is not a meld: {meld.why}. The round is scored without it."
    return Irregularity("invalid_meld", side, meld.cards, detail, _WHILE_ON_THE_TABLE)


def invalid_layoff(card: Card, why: str) -> Irregularity:
    detail = f"{card.symbol} cannot be laid off: {why}. It stays in the defender's hand."
    return Irregularity("invalid_layoff", "defender", (card,), detail, _NO_PENALTY)


def miscount(side: Role, said: Declared, played: Laydown | Defense, solver: Solver) -> Irregularity:
    if said.unmatched is None or said.deadwood not in (None, played.deadwood):
        declared = f"{said.deadwood} deadwood"
    else:
        declared = f"{card_list(said.unmatched)} unmatched"
    truth = "every card is matched"
    if played.unmatched:
        truth = f"the unmatched {counted(played.unmatched, played.deadwood, solver)}"
    detail = f"The {side} declared {declared}, but {truth}. The cards decide."
    return Irregularity("miscount", side, tuple(cards_in(played.unmatched)), detail, None)


def false_big_gin(knock: Knock, rules: Rules) -> Irregularity:
    why = f"not all of {rules.hand_size + 1} cards are melded" if rules.big_gin_bonus else "it is not played here"
    detail = f"The knocker declared big gin, but {why}. The round is scored as an ordinary going out."
    left_over = knock.laydown.unmatched | (knock.discard.bit if knock.discard else 0)
    return Irregularity("miscount", "knocker", tuple(cards_in(left_over)), detail, None)


def illegal_knock(laydown: Laydown, round_rules: RoundRules) -> Irregularity:
    limit = against_limit(laydown.deadwood, round_rules.knock_limit)
    detail = f"The knocker has {laydown.deadwood} deadwood, {limit}, so nobody scores."
    return Irregularity("illegal_knock", "knocker", tuple(cards_in(laydown.unmatched)), detail, _AFTER_AN_ILLEGAL_KNOCK)


def with_custom(fault: Fault) -> Fault:
    """A hand that cannot be is most often mistyped, so it is refused. Players who really hold it need the custom."""
    if fault.path[1:2] == ("hand",) and fault.code in _CUSTOM_FOR_A_HAND:
        return replace(fault, detail=f"{fault.detail} {_CUSTOM_FOR_A_HAND[fault.code]}")
    return fault
