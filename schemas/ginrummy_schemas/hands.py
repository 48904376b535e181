"""Analyzing a hand, many hands, and a defender's layoffs."""

from typing import Any

from ginrummy_schemas.problems import Fault
from ginrummy_schemas.reply import ReplySchema, flag, number, part, parts, sentences, text, texts
from ginrummy_schemas.request import RequestSchema
from ginrummy_schemas.request_fields import Cards, OneCard, Part, Several
from ginrummy_schemas.rules import WithRules, rules_field
from ginrummy_schemas.sides import Defender, Meld, melds_field

MOST_HANDS = 1000


def first_upcard_field() -> OneCard:
    return OneCard("The card turned up at the deal. Needed only under `upcard_sets_limit` or `spades_double`.")


def _hand_field(**options: Any) -> Cards:
    return Cards("Ten cards, or eleven before the discard.", required=True, **options)


class _HandRequest(RequestSchema):
    hand = _hand_field()
    first_upcard = first_upcard_field()
    taken = OneCard("The card just taken from the discard pile, which most rules do not allow to be discarded.")


class AnalyzeRequest(_HandRequest):
    rules = rules_field()


class BatchHandRequest(_HandRequest):
    """One hand of a batch. Its cards alone are accepted too."""

    shorthand = "hand"
    most_faults = 3
    hand = _hand_field(most_faults=most_faults)


class _Deferred(Several):
    """Each hand is read in its turn, so that a bad one does not fail the others."""

    def read(self, given: object) -> list[Any]:
        return self.within_limits(given)


class BatchRequest(RequestSchema):
    hands = _Deferred(Part(BatchHandRequest), "The hands to analyze.", most=MOST_HANDS, required=True)
    rules = rules_field()


class LayoffsRequest(RequestSchema):
    melds = melds_field("The knocker's melds, as laid. Ten cards or more are gin.", required=True)
    hand = Cards("The defender's cards: the whole hand, or only some of it, such as the unmatched ones.", required=True)
    rules = rules_field()


class Discard(ReplySchema):
    card = text("The card thrown.")
    deadwood = number("The least deadwood of the cards kept.")
    can_knock = flag("Whether that is within the knock limit.")
    gin = flag("Whether that is 0.")


class Alternative(ReplySchema):
    melds = parts(Meld, "The melds of this arrangement.")
    unmatched = texts("The cards that it leaves over.")
    layoff_openings = texts("The cards that could be put straight onto its melds.")


class Analysis(ReplySchema):
    """A hand at its best. With eleven cards, it describes the ten kept after the best discard."""

    hand = texts("All the cards sent, in list order.")
    melds = parts(Meld, "The melds that leave the least deadwood; among equals, those with the fewest openings.")
    unmatched = texts("The cards kept and not melded.")
    deadwood = number("What the unmatched cards count.")
    knock_limit = number("The most deadwood that may knock in this round.")
    can_knock = flag("Whether the deadwood is within that limit.")
    gin = flag("Whether there is no deadwood. True on big gin too.")
    big_gin = flag("Whether all eleven cards meld, under rules that play big gin.")
    discard = text("The best discard; null with ten cards, or on big gin.", null=True)
    discards = parts(Discard, "Every permitted discard: least deadwood, then higher rank, then spades to clubs.")
    layoff_openings = texts("The cards outside the hand that the opponent could put straight onto these melds.")
    alternatives = parts(Alternative, "The other arrangements with the same deadwood.")
    explanation = sentences()


class AnalyzeReply(WithRules, Analysis):
    pass


class BatchResult(ReplySchema):
    analysis = part(Analysis, "The analysis; null if the hand was refused.", null=True)
    errors = parts(Fault, "Up to three faults; null if there are none.", null=True)


class BatchReply(WithRules):
    results = parts(BatchResult, "One result for each hand, in order.")


class LayoffOption(ReplySchema):
    card = text("The defender's card.")
    meld = number("The index of the meld that takes it.")
    after = texts("The cards that must go on first, in order.")


class LayoffsReply(WithRules):
    melds = parts(Meld, "The knocker's melds, in the order given.")
    options = parts(LayoffOption, "Every card that can be laid off. One that fits two melds appears twice.")
    best = part(Defender, "The melds and layoffs with the least deadwood; among equals, the fewest layoffs.")
    deadwood_without_layoffs = number("The defender's least deadwood with no layoffs.")
    explanation = sentences()
