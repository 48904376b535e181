"""Which reasons to give for a move, and in what order. The one or two that decide it come first."""

from collections.abc import Iterable, Iterator

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.explain import facts, finding
from ginrummy.advisor.explain.card_reasons import (
    AllMelded,
    Finishers,
    Lays,
    Leaves,
    NoFinishers,
    Outs,
    Takes,
    WeakPairs,
)
from ginrummy.advisor.explain.phrases import Reason, instruction
from ginrummy.advisor.explain.round_reasons import (
    RISKY,
    SAFE,
    ByRule,
    Danger,
    Doubled,
    EndsRound,
    Judgment,
    KeepsStock,
    MeldsMatter,
    NoChoice,
    Outlook,
    PlaysForGame,
    RiskierKnock,
    Rough,
    Safer,
    TossUp,
    WinsGame,
)
from ginrummy.advisor.limits import unfamiliar
from ginrummy.advisor.policy import laydowns_for
from ginrummy.advisor.seen import top_on_offer
from ginrummy.deck.card import Card
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position

Reasons = Iterator[Reason | None]  # None stands for a reason that was looked for, and does not hold.

_MOST_REASONS = 3  # For the move itself, beside those that set the scene.
_TOSS_UP = 0.3  # In points. The advisor's own noise is about as large.
_CLOSE = 1.0  # In points. A move that no fact favors, and that leads by less, is a toss-up too.
_CLEARLY_SAFER = 0.04
_REAL_RISK = 0.2

# Roughly what each difference between two discards is worth in points. They only put the reasons in order.
_POINTS_FOR_AN_OUT = 0.8
_POINTS_FOR_A_FINISHER = 0.7
_POINTS_FOR_DANGER = 12
_POINTS_FOR_DEADWOOD = 0.2


def explain_advice(evaluation: Evaluation) -> tuple[str, ...]:
    best, limit = evaluation.best, evaluation.position.round_rules.knock_limit
    could_go_out = any(move.goes_out or (move.action == "take" and move.deadwood <= limit) for move in evaluation.moves)
    return instruction(best, could_go_out=could_go_out and not best.assures_gin), *(
        reason.sentence() for reason in reasons_for_best(evaluation)
    )


def reasons_for_best(evaluation: Evaluation) -> list[Reason]:
    position, (best, *others) = evaluation.position, evaluation.moves
    richest = max(evaluation.moves, key=lambda move: move.expected_points)
    reasons = _deciding(evaluation, _for_move(evaluation, best), richest)
    next_best = others[0] if others else None
    is_settled = best.win_chance == 1 or evaluation.override or facts.ends_round(position, best)
    if next_best and not is_settled:
        if _lead(evaluation, next_best) < (_TOSS_UP if reasons else _CLOSE):
            reasons.append(TossUp(best, next_best))
            next_best = None
        elif not reasons:
            reasons.append(Judgment(next_best))
    reasons = _found(reasons, _the_scene(evaluation, reasons))
    if best.win_chance != 1 and (best.expected_points or best.win_chance is not None):
        reasons.append(Outlook(best, next_best))
    if reasons and isinstance(reasons[0], Judgment):  # It explains nothing, so it never leads.
        reasons.append(reasons.pop(0))
    if rules := unfamiliar(position):
        reasons.append(Rough(tuple(rules)))
    return reasons


def reasons_against(evaluation: Evaluation, worse: MoveValue) -> list[Reason]:
    """What sets the best move above this one. Never empty."""
    best = evaluation.best
    differences: Iterable[Reason | None]
    if best.action == worse.action == "discard":
        differences = _between_discards(evaluation, best, worse)
    elif best.action == worse.action == "knock" and not best.is_gin:
        is_riskier = worse.undercut_chance - best.undercut_chance >= _CLEARLY_SAFER
        differences = (
            finding.leaves_more(evaluation.position, worse, best),
            RiskierKnock(worse, best) if is_riskier else None,
        )
    else:
        differences = _for_move(evaluation, best, worse)
    return _deciding(evaluation, differences, worse) or [Judgment(worse)]


def _found(*groups: Iterable[Reason | None]) -> list[Reason]:
    """The reasons that hold, each once."""
    by_kind = {(type(reason), reason): reason for group in groups for reason in group if reason is not None}
    return list(by_kind.values())


def _deciding(evaluation: Evaluation, in_the_cards: Iterable[Reason | None], rival: MoveValue) -> list[Reason]:
    """The game and the advisor's own rules decide a move whatever the cards say, and so does the very last draw."""
    position, best = evaluation.position, evaluation.best
    reasons = _found(in_the_cards)[:_MOST_REASONS]
    if end := finding.end_is_near(position, best):
        reasons.insert(0 if position.stock_count == CARDS_NEVER_DRAWN + 1 else 1, end)
    if best.win_chance == 1:
        return [WinsGame(), *reasons]
    if evaluation.override:
        return [ByRule(evaluation.override, max(evaluation.moves, key=lambda move: move.utility)), *reasons]
    if for_the_game := _for_the_game(best, rival):
        return _found([finding.needs(position), for_the_game], reasons)
    return reasons


def _lead(evaluation: Evaluation, other: MoveValue) -> float:
    """The best move's, in the points of a round that is not doubled."""
    return (evaluation.best.utility - other.utility) / evaluation.position.round_rules.multiplier


def _the_scene(evaluation: Evaluation, given: list[Reason]) -> Reasons:
    """What else bears on the move, and has not been said among the reasons `given`."""
    position, best = evaluation.position, evaluation.best
    round_rules = position.round_rules
    if best.goes_out and best.action != "take":
        laid, *others = laydowns_for(evaluation, best)
        yield Lays(laid)
        yield finding.blocked_layoffs(evaluation, laid, others)
    if facts.ends_round(position, best):
        return
    if not any(isinstance(reason, MeldsMatter) for reason in given):
        yield finding.knock_limit(position, best)
    if round_rules.multiplier > 1 and round_rules.first_upcard and not best.is_gin:
        yield Doubled(round_rules.first_upcard)
    if best.win_chance != 1:
        yield finding.needs(position)
    has_named_a_risk = any(isinstance(reason, Safer) for reason in given)
    if not best.goes_out and facts.own_draws_left(position) > 1 and not has_named_a_risk:
        yield finding.collecting(evaluation)


def _for_the_game(best: MoveValue, other: MoveValue) -> PlaysForGame | None:
    if best.win_chance is None or other.win_chance is None:
        return None
    is_richer = other.expected_points > best.expected_points + _CLOSE
    return PlaysForGame(other, best) if is_richer and other.win_chance < best.win_chance else None


def _for_move(evaluation: Evaluation, move: MoveValue, instead_of: MoveValue | None = None) -> Reasons:
    if move.action == "take" and move.card:
        return _taking(evaluation, move, move.card)
    if move.action == "discard" and move.card:
        return _discarding(evaluation, move, move.card, instead_of)
    return _going_out(evaluation, move, instead_of) if move.goes_out else _leaving(evaluation, move)


def _limit_that_decides(evaluation: Evaluation, move: MoveValue) -> Reason | None:
    limit = finding.knock_limit(evaluation.position, move)
    return limit if limit and limit.deadwood is not None else None


def _going_out(evaluation: Evaluation, move: MoveValue, instead_of: MoveValue | None) -> Reasons:
    position = evaluation.position
    yield finding.going_out(evaluation, move)
    more_deadwood = finding.leaves_more(position, instead_of, move) if instead_of else None
    if more_deadwood and more_deadwood.breaks:
        yield more_deadwood
    elif not move.is_gin:
        yield _limit_that_decides(evaluation, move)
        if position.stock_count <= CARDS_NEVER_DRAWN:
            yield EndsRound("last_chance")
        if playing_on := instead_of or next((other for other in evaluation.moves if other.action == "discard"), None):
            yield finding.gin_hopes(evaluation, playing_on)


def _against_knocking(evaluation: Evaluation, knock: MoveValue) -> Reason | None:
    """A small risk of an undercut would argue for the knock."""
    return finding.going_out(evaluation, knock) if knock.undercut_chance >= _REAL_RISK else None


def _discarding(evaluation: Evaluation, move: MoveValue, card: Card, instead_of: MoveValue | None) -> Reasons:
    position = evaluation.position
    if knock := instead_of or next((other for other in evaluation.moves if other.goes_out), None):
        yield _against_knocking(evaluation, knock)
        yield finding.gin_hopes(evaluation, move)
    if not facts.ends_round(position, move):
        if instead_of is None:
            yield _limit_that_decides(evaluation, move)
            yield from _why_this_card(evaluation, move, card)
    elif position.stock_count > CARDS_NEVER_DRAWN:
        yield EndsRound("thrown_back")
    elif facts.phase_after(position, move) == "offer":
        yield EndsRound("last_offer")
        yield _if_safe(finding.danger(evaluation, card))
    else:
        yield EndsRound("last_discard")


def _why_this_card(evaluation: Evaluation, move: MoveValue, card: Card) -> Reasons:
    """A player first looks at the discard that leaves the least deadwood, so it says why not that one."""
    position, danger = evaluation.position, finding.danger(evaluation, card)
    obvious = min((other for other in evaluation.moves if other.action == "discard"), key=lambda other: other.deadwood)
    why_not_obvious = None if obvious is move else next(iter(_between_discards(evaluation, move, obvious)), None)
    safety = None if isinstance(why_not_obvious, Safer) else _if_safe(danger)
    if not facts.own_draws_left(position):
        yield from (why_not_obvious, safety, finding.leaves(evaluation, move))
        return

    what_goes = finding.what_goes(evaluation, move, card)
    is_a_cost = isinstance(what_goes, Leaves) or (isinstance(what_goes, WeakPairs) and what_goes.live.bit_count() > 1)
    yield None if is_a_cost else what_goes
    yield why_not_obvious
    limit = finding.knock_limit(position, move)
    if limit and not limit.limit and isinstance(why_not_obvious, Outs | Finishers):
        yield MeldsMatter(limit._replace(deadwood=None))
    yield safety
    if is_a_cost and obvious is move:
        yield finding.leaves(evaluation, move)
    if why_not_obvious is None:
        yield finding.finishers(position, move) or finding.outs(position, move, "keeps", move.outs)
    yield what_goes
    if why_not_obvious is None and _lead(evaluation, obvious) >= _CLOSE and obvious.deadwood < move.deadwood:
        yield Judgment(obvious)
    yield danger if danger.chance >= RISKY else None


def _if_safe(danger: Danger) -> Danger | None:
    return danger if danger.chance < SAFE else None


def _between_discards(evaluation: Evaluation, better: MoveValue, worse: MoveValue) -> list[Reason]:
    """The differences that favor the better of two discards, the weightiest first."""
    position = evaluation.position
    if better.card is None or worse.card is None:
        return []
    weighed: list[tuple[float, Reason | None]] = []

    safer, riskier = finding.danger(evaluation, better.card), finding.danger(evaluation, worse.card)
    if (safety := riskier.chance - safer.chance) >= _CLEARLY_SAFER:
        weighed.append((_POINTS_FOR_DANGER * safety, Safer(safer, riskier)))
    more_deadwood = finding.leaves_more(position, worse, better)
    shed = worse.deadwood - better.deadwood
    if more_deadwood and more_deadwood.breaks:  # The outs of a broken meld are no reason.
        weighed.append((shed, more_deadwood))
    else:
        weighed.append((_POINTS_FOR_DEADWOOD * shed, more_deadwood))
        if facts.own_draws_left(position):
            weighed += _prospects_lost(position, better, worse, worse.card)
    weighed.sort(key=lambda each: each[0], reverse=True)
    return _found(reason for _, reason in weighed)


def _prospects_lost(
    position: Position, better: MoveValue, worse: MoveValue, card: Card
) -> Iterator[tuple[float, Reason | None]]:
    if (outs := better.outs.bit_count() - worse.outs.bit_count()) > 0:
        yield _POINTS_FOR_AN_OUT * outs, finding.outs_given_up(position, worse, card, better)
    if more := finding.more_finishers(position, better, worse):
        yield _POINTS_FOR_A_FINISHER * (more.cards.bit_count() - more.other_cards.bit_count()), more


def _taking(evaluation: Evaluation, take: MoveValue, card: Card) -> Reasons:
    position, leave = evaluation.position, next(move for move in evaluation.moves if move is not take)
    if take.thrown is card and not take.goes_out:
        yield EndsRound("thrown_back") if position.opponent_threw_back else KeepsStock(throws_back=True)
        return
    meld = facts.meld_with(position, card, take.kept) if card.bit & take.kept else None
    if meld or take.deadwood < leave.deadwood:
        yield Takes(card, meld, take.thrown, before=leave.deadwood, after=take.deadwood)
    if take.goes_out:
        yield from _going_out(evaluation, take, None)
        return
    yield finding.competition(position, card, position.hand)
    yield _limit_that_decides(evaluation, take)
    if position.stock_count > CARDS_NEVER_DRAWN + 1:
        if finding.more_finishers(position, take, leave):
            yield finding.finishers(position, take)
        if take.outs.bit_count() > leave.outs.bit_count():
            yield finding.outs(position, take, "adds", take.outs & ~leave.outs)
    if facts.own_draws_left(position) == 1:
        yield KeepsStock(throws_back=False)


def _leaving(evaluation: Evaluation, move: MoveValue) -> Reasons:
    position = evaluation.position
    if move.assures_gin:
        yield AllMelded()
    if (top := top_on_offer(position)) is None:
        yield NoChoice(has_pile=bool(position.discard_pile))
    elif (take := evaluation.move("take", top)).goes_out:
        yield _against_knocking(evaluation, take) or finding.gin_hopes(evaluation, move)
    elif position.stock_count > CARDS_NEVER_DRAWN:
        yield finding.competition(position, top, position.hand) or finding.face_up(position, top)

    if position.stock_count <= CARDS_NEVER_DRAWN:
        yield EndsRound("pass")
    elif finishers := finding.finishers(position, move):
        yield finishers
    elif facts.own_draws_left(position) > 1:
        yield finding.outs(position, move, "has", move.outs)
    elif move.deadwood > position.round_rules.knock_limit:
        yield NoFinishers(position.round_rules.knock_limit)
