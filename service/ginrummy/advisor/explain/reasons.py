"""Why a move is good, in a club player's terms. Every reason is a fact of the position or a figure that was weighed."""

from collections.abc import Iterator

from ginrummy.advisor.evaluation import Evaluation, MoveValue, place_of
from ginrummy.advisor.explain import facts
from ginrummy.advisor.explain.clauses import RISKY, SAFE, danger_of, ends_round, gin_hopes, keeps
from ginrummy.advisor.explain.phrases import pair_list, percent, sentence, together, verb, whereabouts
from ginrummy.advisor.policy import expected_layoffs, laydowns_for
from ginrummy.advisor.seen import has_gone_round, top_on_offer, unseen_in
from ginrummy.deck import Card, bits_of, cards_in
from ginrummy.solver.preference import ranked_discards
from ginrummy.turns.position import CARDS_NEVER_DRAWN
from ginrummy.words import card_list, meld_list


def reasons_for(evaluation: Evaluation, option: MoveValue) -> list[str]:
    if option.action in ("knock", "big_gin"):
        return list(_going_out(evaluation, option))
    if option.action == "take" and option.card:
        return list(_taking(evaluation, option, option.card))
    if option.action == "discard" and option.card:
        return list(_discarding(evaluation, option, option.card))
    return list(_leaving(evaluation, option))


def _discarding(evaluation: Evaluation, option: MoveValue, card: Card) -> Iterator[str]:
    position, prospect = evaluation.position, option
    knock = next((other for other in evaluation.moves if other.action == "knock"), None)
    if knock and knock.deadwood:
        risk = f"A knock with {knock.deadwood} would be undercut {percent(knock.undercut_chance or 0)} of the time"
        yield f"{risk}." if ends_round(evaluation, card) else f"{risk}; {gin_hopes(evaluation, prospect)}."
    if ends_round(evaluation, card):
        if position.stock_count > CARDS_NEVER_DRAWN:
            yield "The opponent has just thrown a card back, so doing the same kills the hand, and nobody scores."
        elif position.round_rules.rules.last_discard_knock and not position.taken:
            yield f"The opponent may still take this last discard to knock. It {danger_of(evaluation, card)}."
        else:
            yield "Only two cards are left in the stock, so any discard ends the round with no score."
        return
    meld = facts.meld_with(position, card, position.hand)
    if prospect.outs and not (meld and meld.bits & prospect.unmatched):  # The outs of a broken meld are no reason.
        yield f"It keeps {keeps(evaluation, prospect, prospect.outs)}."
    yield _what_goes(evaluation, prospect, card)
    danger = evaluation.opponent.wanted[place_of(card)]
    if danger < SAFE or danger >= RISKY:
        verdict = "safe" if not danger else "fairly safe" if danger < SAFE else "a risk"
        yield f"{card.symbol} is {verdict}: it {danger_of(evaluation, card)}."
    if held := [other for other in cards_in(prospect.unmatched) if _is_held_back(evaluation, other, card)]:
        worst = max(held, key=lambda other: evaluation.opponent.wanted[place_of(other)])
        yield f"It holds back {worst.symbol}, which {danger_of(evaluation, worst)}."


def _is_held_back(evaluation: Evaluation, other: Card, thrown: Card) -> bool:
    value, danger = evaluation.position.round_rules.solver.card_value, evaluation.opponent.wanted[place_of(other)]
    return (value(other) >= value(thrown) or danger >= 0.5) and danger >= max(
        RISKY, evaluation.opponent.wanted[place_of(thrown)] + 0.1
    )


def _what_goes(evaluation: Evaluation, prospect: MoveValue, card: Card) -> str:
    position, solver = evaluation.position, evaluation.position.round_rules.solver
    leaves = f"leaves {solver.deadwood(prospect.kept)} deadwood"
    if meld := facts.meld_with(position, card, position.hand):
        if not meld.bits & prospect.unmatched:
            return f"{card.symbol} can be spared from {meld.symbols}, which {leaves}."
        return f"It breaks up {meld.symbols}, and {leaves}."
    pairs = facts.partners(position, card, prospect.unmatched)
    if not pairs:
        return f"{card.symbol} pairs with no other unmatched card, and throwing it {leaves}."
    thirds = bits_of(third for cards in pairs.values() for third in cards_in(cards))
    live, named = thirds & unseen_in(position), pair_list(list(pairs))
    if not live:
        return f"{named} {'is' if len(pairs) == 1 else 'are'} dead: {whereabouts(position, thirds)}."
    if dead := thirds & ~live & ~position.hand:
        return f"It gives up {named}, which only {card_list(live, 'or')} would meld: {whereabouts(position, dead)}."
    return f"It gives up {named}, and {leaves}."


def _going_out(evaluation: Evaluation, option: MoveValue) -> Iterator[str]:
    position, (laid, *others) = evaluation.position, laydowns_for(evaluation, option)
    rules, theirs = position.round_rules.rules, f"about {evaluation.opponent.deadwood:.0f}"
    if not laid.deadwood:
        bonus = rules.big_gin_bonus if option.action == "big_gin" else rules.gin_bonus
        yield f"Lay {meld_list(laid.melds)}."
        yield f"Gin cannot be undercut, and it scores {bonus} on top of the opponent's deadwood, which is {theirs}."
        return
    left = f"{together(laid.unmatched)} {verb(laid.unmatched, 'counts', 'count')} {laid.deadwood}"
    yield f"Lay {meld_list(laid.melds)}; {left}."
    risk = percent(option.undercut_chance or 0)
    yield f"The opponent's deadwood is probably {theirs}, and the risk of an undercut is {risk}."
    openings = position.round_rules.solver.openings
    for other in others:
        spared = openings(other.melds) & ~openings(laid.melds) & (unseen_in(position) | position.opponent_known)
        if other.deadwood <= laid.deadwood and spared and expected_layoffs(evaluation, other):
            yield f"Laid as {meld_list(other.melds)}, it would let the opponent lay off {card_list(spared, 'or')}."
            break
    if position.stock_count <= CARDS_NEVER_DRAWN:
        yield "Only two cards are left in the stock, so this is the last chance to score."
    elif not facts.gin_cards(position, option.kept):
        yield "No single draw would make gin."


def _taking(evaluation: Evaluation, option: MoveValue, card: Card) -> Iterator[str]:
    position, prospect = evaluation.position, option
    before, after = position.round_rules.solver.deadwood(position.hand), option.deadwood or 0
    change = (
        f"stays at {after}" if after == before else f"{'falls' if after < before else 'rises'} from {before} to {after}"
    )
    if option.then_discard is card:
        kills = ends_round(evaluation, card)
        yield f"Throwing it back {'kills the hand, and nobody scores' if kills else 'passes the turn without a draw'}."
        return
    if meld := facts.meld_with(position, card, prospect.kept):
        yield f"It makes {meld.symbols}, and the deadwood {change}."
    else:
        yield f"It melds nothing yet, and the deadwood {change}."
    left = next(other for other in evaluation.moves if other is not option)
    if prospect.goes_out and after:
        yield f"That allows a knock, which is undercut {percent(prospect.undercut_chance)} of the time."
    elif not prospect.goes_out and (cards := facts.gin_cards(position, prospect.kept)):
        yield f"After that, {card_list(cards, 'or')} would make gin."
    elif not prospect.goes_out and (gained := prospect.outs & ~left.outs):
        yield f"It adds {keeps(evaluation, prospect, gained)}."


def _leaving(evaluation: Evaluation, option: MoveValue) -> Iterator[str]:
    position, prospect = evaluation.position, option
    if top := top_on_offer(position):
        yield _why_not_take(evaluation, top)
    if position.stock_count <= CARDS_NEVER_DRAWN:
        yield "Passing ends the round with no score."
    elif prospect.unmatched and (cards := facts.gin_cards(position, prospect.kept)):
        yield sentence(f"{card_list(cards, 'or')} would make gin")
    elif prospect.outs:
        yield f"The hand has {keeps(evaluation, prospect, prospect.outs)}."
    elif prospect.unmatched:
        yield f"No single draw would meld {card_list(prospect.unmatched, 'or')}."
    else:
        yield "Every card is in a meld, so any draw makes gin."


def _why_not_take(evaluation: Evaluation, top: Card) -> str:
    position, take = evaluation.position, evaluation.move("take", top)
    prospect, solver = take, position.round_rules.solver
    if prospect.goes_out:
        risk = percent(prospect.undercut_chance)
        return f"{top.symbol} would allow a knock with {take.deadwood}, which is undercut {risk} of the time."
    if position.stock_count <= CARDS_NEVER_DRAWN:
        return f"The last discard is worth taking only to knock, and {top.symbol} would not allow a knock worth making."
    if has_gone_round(position, top) and (take.deadwood or 0) >= solver.deadwood(position.hand):
        return f"Taking {top.symbol} would only keep the same cards going round."
    least, thrown = ranked_discards(position.hand | top.bit, solver, top)[0]
    saved = solver.deadwood(position.hand) - least
    meld = facts.meld_with(position, top, position.hand ^ top.bit ^ thrown.bit)
    does = f"{top.symbol} would {f'make {meld.symbols}' if meld else 'meld nothing'}"
    if not meld and solver.meldable(position.hand | top.bit) & top.bit:
        does = f"{top.symbol} would meld only by breaking up another meld"
    if saved > 0:
        return f"{does}, {'but' if meld else 'and'} saving {saved} deadwood is not worth giving up a draw."
    return f"{does}, {'but' if meld else 'and'} would not lower the deadwood."
