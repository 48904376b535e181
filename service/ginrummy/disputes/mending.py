"""Taking out of a round's declarations whatever cannot stand, so that the one scorer can score the rest."""

from typing import NamedTuple

from ginrummy.deck.card import bits_of
from ginrummy.disputes import irregularities
from ginrummy.disputes.irregularities import Irregularity
from ginrummy.disputes.recount import Overruled, Recount, true_recount
from ginrummy.errors import GinRummyError
from ginrummy.rules.round_rules import RoundRules
from ginrummy.scoring.declared import Declared, layoff_card_faults
from ginrummy.scoring.score import CheckedRound, Declarations
from ginrummy.scoring.showdown import Showdown, big_gin_faults, knocks, lay_out, place_layoffs, why_no_layoff
from ginrummy.solver.defense import Defense
from ginrummy.solver.melds import melded
from ginrummy.solver.search import Laydown, Solver


class MendedRound(NamedTuple):
    """`recount` is the true round, and remembers what was overruled."""

    round: CheckedRound
    irregularities: tuple[Irregularity, ...]
    recount: Recount


def mend(declared: Declarations) -> MendedRound:
    """The false melds have been set aside in reading. The layoffs depend on the melds, and the counts on both."""
    round_rules, knocker, defender = declared
    found = [irregularities.invalid_meld("knocker", meld) for meld in knocker.false_melds]
    found += [irregularities.invalid_meld("defender", meld) for meld in defender.false_melds]
    claims_big_gin = bool(knocker.big_gin)
    if knocker.false_melds or (claims_big_gin and not _has_big_gin(round_rules, knocker)):
        knocker = _going_out_ordinarily(round_rules, knocker)

    mended_defender, misfits = _mend_layoffs(round_rules, knocker, defender)
    found += misfits
    played = lay_out(round_rules, knocker, mended_defender)
    if faults := big_gin_faults(knocker, played.knock):
        raise GinRummyError(*faults)
    checked = CheckedRound(round_rules, knocker, mended_defender, played)
    count = true_recount(*checked)

    overruled, miscounts = _check_counts(count, defender, played)
    found += miscounts
    if claims_big_gin and not played.knock.big_gin:
        found.append(irregularities.false_big_gin(played.knock, round_rules.rules))
        overruled = overruled._replace(big_gin=round_rules.rules.big_gin_bonus > 0)
    if found:
        count = count._replace(overruled=overruled)
    if played.tally.outcome == "illegal_knock":
        found.append(irregularities.illegal_knock(played.knock.laydown, round_rules))
    return MendedRound(checked, tuple(found), count)


def _has_big_gin(round_rules: RoundRules, knocker: Declared) -> bool:
    if not knocker.hand:
        return round_rules.rules.big_gin_bonus > 0 and not knocker.deadwood
    return round_rules.rules.big_gin_bonus > 0 and next(knocks(round_rules, knocker)).big_gin


def _going_out_ordinarily(round_rules: RoundRules, knocker: Declared) -> Declared:
    """Melds that leave no card to discard are laid anew."""
    has_a_discard = melded(knocker.melds or ()).bit_count() <= round_rules.rules.hand_size
    return knocker._replace(big_gin=None, melds=knocker.melds if has_a_discard else None)


def _mend_layoffs(
    round_rules: RoundRules, knocker: Declared, defender: Declared
) -> tuple[Declared, list[Irregularity]]:
    """The defender with only the layoffs that fit. A card that was put on the wrong meld goes on the right one."""
    if not defender.layoffs:
        return defender, []
    ways = list(knocks(round_rules, knocker))
    if ways[0].laydown.deadwood > round_rules.knock_limit:
        return defender, []  # The scorer ignores layoffs against an illegal knock.
    if faults := layoff_card_faults(defender):
        raise GinRummyError(*faults)
    laydowns = [way.laydown for way in ways]
    cards = defender.laid_off
    if len(place_layoffs(round_rules, laydowns[0], cards, defender.named_melds)) == len(defender.layoffs):
        return defender, []

    laydown = max(laydowns, key=lambda laydown: len(place_layoffs(round_rules, laydown, cards)))
    fitting = bits_of(layoff.card for layoff in place_layoffs(round_rules, laydown, cards))
    kept, misfits = [], []
    for card, _ in defender.layoffs:
        if card.bit & fitting:
            kept.append((card, None))
        else:
            why = why_no_layoff((card, None), round_rules, laydown, defender.hand, spell=lambda card: card.symbol)
            misfits.append(irregularities.invalid_layoff(card, why.words))
    return defender._replace(layoffs=tuple(kept)), misfits


def _check_counts(count: Recount, defender: Declared, played: Showdown) -> tuple[Overruled, list[Irregularity]]:
    """A count is no miscount if it is right for the cards as they were laid: that fault has been named already."""
    solver, knocker = count.round_rules.solver, count.knocker
    overruled, found = Overruled(defender), []
    if knocker.hand:
        laydown = played.knock.laydown
        said = _wrong_count(knocker, [laydown, count.allowing(overruled).knock.laydown], solver)
        if said is not None:
            found.append(irregularities.miscount("knocker", knocker, laydown, solver))
            overruled = overruled._replace(knocker_count=said)

    if defender.hand:
        # The defender may have laid off and counted before anybody saw that the knock was illegal.
        as_laid = count.allowing(overruled).with_knock_allowed().defense
        if (said := _wrong_count(defender, [played.defense, as_laid], solver)) is not None:
            counted = as_laid if defender.layoffs and not count.knock_is_legal else played.defense
            found.append(irregularities.miscount("defender", defender, counted, solver))
            overruled = overruled._replace(defender_count=said)
    return overruled, found


def _wrong_count(side: Declared, readings: list[Laydown | Defense], solver: Solver) -> int | None:
    """The count that this side declared, as a number or as cards, if no reading of its hand bears that out."""
    if side.deadwood not in (None, *(reading.deadwood for reading in readings)):
        return side.deadwood
    if side.unmatched is not None and side.unmatched not in (reading.unmatched for reading in readings):
        return solver.value(side.unmatched)
    return None
