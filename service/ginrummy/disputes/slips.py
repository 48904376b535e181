"""The slips that people make in counting a round.

A slip is a function from a recount to each way of making it there, with the facts and the words for it.
To add one, write the function and list it in `causes.CAUSES`.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ginrummy.deck.card import COLUMN, bits_of, cards_in
from ginrummy.disputes.recount import Recount
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.search import solver_for
from ginrummy.words import card_list, meld_list

_PICTURES = COLUMN * 0b111 << 10


class Slip(NamedTuple):
    """`clause` finishes the sentence "That is the score if ..."."""

    recount: Recount
    clause: str
    params: Mapping[str, object] = {}


def missed_layoffs(count: Recount) -> Iterator[Slip]:
    if laid := _laid_off(count):
        yield Slip(count._replace(layoffs=0), f"{_are(laid)} not laid off", {"not_laid_off": cards_in(laid)})


def missed_chained_layoff(count: Recount) -> Iterator[Slip]:
    if chained := _laid_off(count) & ~count.round_rules.solver.openings(count.open_melds):
        clause = f"only cards that fit the melds as first laid go on, so {_are(chained)} not laid off"
        yield Slip(count._replace(chained=False), clause, {"not_chained": cards_in(chained)})


def melded_before_layoffs(count: Recount) -> Iterator[Slip]:
    if _laid_off(count) and not count.borrowed:
        for laydown in count.round_rules.solver.laydowns(count.defender_hand):
            recount = count._replace(defender_melds=laydown.melds, layoffs=None)
            if recount.defense.deadwood > count.defense.deadwood:
                clause = f"the defender first melds {meld_list(laydown.melds)}, and lays off only what is left"
                yield Slip(recount, clause, {"melded_first": _cards(laydown.melds)})


def layoff_on_gin(count: Recount) -> Iterator[Slip]:
    round_rules = count.round_rules
    if count.knock.hand and count.knocker_deadwood == 0 and not round_rules.rules.layoff_on_gin:
        recount = count._replace(round_rules=round_rules.with_rule("layoff_on_gin", True), layoffs=None)
        if laid := _laid_off(recount):
            yield Slip(recount, f"{_are(laid)} laid off against gin", {"laid_on_gin": cards_in(laid)})


def layoff_on_unmatched(count: Recount) -> Iterator[Slip]:
    for meld in _melds_with_unmatched(count):
        yield _borrowing(count, (meld,))


def best_layoffs_on_unmatched(count: Recount) -> Iterator[Slip]:
    """As many such melds at once as do the defender most good."""
    ways: dict[int, tuple[Meld, ...]] = {0: ()}
    for meld in _melds_with_unmatched(count):
        ways = {bits | meld.bits: (*melds, meld) for bits, melds in ways.items() if not bits & meld.bits} | ways
    by_gain = {bits & count.defender_hand: melds for bits, melds in ways.items()}
    best = min(by_gain, key=lambda bits: (count._replace(borrowed=bits).defense.deadwood, bits.bit_count()))
    if len(by_gain[best]) > 1:
        yield _borrowing(count, by_gain[best])


def other_laydown(count: Recount) -> Iterator[Slip]:
    knock, round_rules = count.knock, count.round_rules
    if not knock.hand:
        return
    for laydown in ranked_laydowns(
        knock.kept, knock.hand, round_rules, 0 if knock.big_gin else round_rules.knock_limit
    ):
        recount = count._replace(knock=knock._replace(laydown=laydown))
        if laydown != knock.laydown and not (count.layoffs and count.layoffs != _laid_off(recount)):
            yield Slip(recount, f"the knocker lays down {meld_list(laydown.melds)}", {"laydown": _cards(laydown.melds)})


def knocker_missed_meld(count: Recount) -> Iterator[Slip]:
    laydown, solver = count.knock.laydown, count.round_rules.solver
    for meld in laydown.melds:
        if meld.bits & laydown.unmatched:
            continue
        unlaid = count.with_melds(tuple(kept for kept in laydown.melds if kept is not meld), laydown.unmatched)
        yield _missed("knocker", meld, unlaid)
        if solver.openings((meld,)) & count.defender_hand:  # Laid down and laid off on, but counted all the same.
            yield _missed("knocker", meld, count.with_melds(laydown.melds, laydown.unmatched | meld.bits))


def defender_missed_meld(count: Recount) -> Iterator[Slip]:
    for meld in count.defense.melds:
        if not meld.bits & count.overlooked:
            yield _missed("defender", meld, count._replace(overlooked=count.overlooked | meld.bits))


def knocker_card_in_two_melds(count: Recount) -> Iterator[Slip]:
    knock, solver = count.knock, count.round_rules.solver
    for meld, shared in _sharing(count, knock.kept):
        options = [knock.laydown.melds]
        if count.knocker.melds is None:
            options.append(solver.laydowns(knock.kept ^ meld.bits ^ shared)[0].melds)
        for melds in options:
            if meld.bits & melded(melds) == shared:
                recount = count.with_melds((*melds, meld))
                if recount.knock.laydown.deadwood < knock.laydown.deadwood:
                    yield _twice("knocker", shared, meld, melds, recount)


def defender_card_in_two_melds(count: Recount) -> Iterator[Slip]:
    for meld, shared in _sharing(count, count.defender_hand & ~count.borrowed & ~(count.layoffs or 0)):
        without = count._replace(borrowed=count.borrowed | meld.bits ^ shared)
        for melds in (count.defense.melds, without.defense.melds):
            if meld.bits & melded(melds) == shared:
                recount = count._replace(defender_melds=(*melds, meld))
                if recount.defense.deadwood < count.defense.deadwood:
                    yield _twice("defender", shared, meld, melds, recount)


def picture_values(count: Recount) -> Iterator[Slip]:
    pictures = (count.knock.laydown.unmatched | count.defense.unmatched | count.overlooked) & _PICTURES
    if pictures and not count.scale:
        rules = count.round_rules.rules
        solver = solver_for(rules.ace_runs, rules.ace_value, (11, 12, 13))
        # The cards as they lie, counted high; or played anew by someone who believes in those values.
        for round_rules in (count.round_rules, count.round_rules._replace(solver=solver)):
            recount = count._replace(round_rules=round_rules, scale=solver)
            cards = cards_in((count.knock.laydown.unmatched | recount.defense.unmatched | count.overlooked) & _PICTURES)
            clause = f"jacks, queens and kings count 11, 12 and 13 ({card_list(bits_of(cards) or pictures)})"
            yield Slip(recount, clause, {"pictures": cards})


def bonus_forgotten(count: Recount) -> Iterator[Slip]:
    tally = count.tally()
    if tally.bonus:
        clause = f"the {tally.outcome.replace('_', ' ')} bonus of {tally.bonus} is left out"
        yield Slip(count._replace(bonus=False), clause, {"bonus": tally.bonus})


def deadwood_not_subtracted(count: Recount) -> Iterator[Slip]:
    recount = count._replace(subtracted=False)
    if (whole := recount.tally().difference) != count.tally().difference:
        yield Slip(recount, f"the loser's whole {whole} is scored, and not the difference", {"whole_deadwood": whole})


def best_defense(count: Recount) -> Iterator[Slip]:
    recount = count._replace(defender_melds=None, layoffs=None)
    if (left := recount.defense.deadwood) < count.defense.deadwood:
        cards = card_list(recount.defense.unmatched) or "nothing"
        clause = f"the defender makes the best reply, leaving {cards} unmatched, and not the one declared"
        yield Slip(recount, clause, {"best_deadwood": left})


def as_declared(count: Recount) -> Iterator[Slip]:
    if count.overruled:
        recount = count.allowing(count.overruled)
        counts = {"knocker_deadwood": recount.knocker_deadwood, "defender_deadwood": recount.defender_deadwood}
        yield Slip(recount, "every meld, layoff and count stands as it was declared", counts)


def knock_stood(count: Recount) -> Iterator[Slip]:
    layoffs_are_known = count.knock.hand or not count.defender_hand  # They take the knocker's cards.
    if not count.knock_is_legal and layoffs_are_known:
        limit = count.knocker_deadwood
        yield Slip(count.with_knock_allowed(), f"the knock with {limit} is allowed to stand", {"knock_limit": limit})


def _laid_off(count: Recount) -> int:
    return bits_of(layoff.card for layoff in count.defense.layoffs)


def _melds_with_unmatched(count: Recount) -> list[Meld]:
    if not count.can_lay_off:
        return []
    theirs = count.knock.laydown.unmatched & ~count.borrowed
    mine = count.defender_hand & ~(count.borrowed | melded(count.defender_melds or ()) | (count.layoffs or 0))
    return [
        meld for meld in count.round_rules.solver.melds_in(theirs | mine) if meld.bits & theirs and meld.bits & mine
    ]


def _borrowing(count: Recount, melds: tuple[Meld, ...]) -> Slip:
    cards, mine = melded(melds), count.defender_hand
    clause = f"{_are(cards & mine)} laid off on the knocker's unmatched {card_list(cards & ~mine)}"
    return Slip(count._replace(borrowed=count.borrowed | cards), clause, {"made_with_unmatched": _cards(melds)})


def _sharing(count: Recount, cards: int) -> Iterator[tuple[Meld, int]]:
    """Each meld with each card of it that a meld of the other kind could claim too."""
    melds = count.round_rules.solver.melds_in(cards)
    in_sets = melded(meld for meld in melds if meld.kind == "set")
    in_runs = melded(meld for meld in melds if meld.kind == "run")
    for meld in melds:
        yield from ((meld, card.bit) for card in meld.cards if card.bit & in_sets & in_runs)


def _missed(role: str, meld: Meld, recount: Recount) -> Slip:
    return Slip(recount, f"the {role}'s {meld.symbols} are counted as deadwood", {"missed_melds": _cards((meld,))})


def _twice(role: str, shared: int, meld: Meld, melds: tuple[Meld, ...], recount: Recount) -> Slip:
    first = next(other for other in melds if other.bits & shared)
    clause = f"the {role} uses {card_list(shared)} twice, in {first.symbols} and in {meld.symbols}"
    return Slip(recount, clause, {"used_twice": cards_in(shared)})


def _are(cards: int) -> str:
    return f"{card_list(cards)} {'is' if cards.bit_count() == 1 else 'are'}"


def _cards(melds: tuple[Meld, ...]) -> list[list[str]]:
    return [list(meld.cards) for meld in melds]
