"""Finding each kind of reason in a position. A function gives None where its reason does not hold."""

from typing import Literal

from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.explain import facts
from ginrummy.advisor.explain.card_reasons import (
    BlocksLayoffs,
    Competes,
    FaceUp,
    Finishers,
    Idle,
    Leaves,
    LeavesMore,
    Outs,
    Spare,
    WeakPairs,
)
from ginrummy.advisor.explain.round_reasons import (
    RISKY,
    SAFE,
    Collecting,
    Danger,
    EndIsNear,
    GinHopes,
    GinPays,
    KnockLimit,
    KnockRisk,
    Needs,
)
from ginrummy.advisor.policy import expected_layoffs
from ginrummy.advisor.seen import pile_of, unseen_in
from ginrummy.deck.card import Card, bits_of, cards_in
from ginrummy.rules.presets import STANDARD
from ginrummy.scoring.points import bonus_for
from ginrummy.solver.melds import Meld, melded
from ginrummy.solver.preference import ranked_discards
from ginrummy.solver.search import Laydown
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position

_MOST_WANTED = 3
_NEAR_THE_TARGET = 25
_SMALL_WIN = 10  # Most knocks score this much, so a player who needs no more has no need of gin.


def what_goes(evaluation: Evaluation, move: MoveValue, card: Card) -> Idle | Spare | Leaves | Competes | WeakPairs:
    """What a discard was doing in the hand."""
    position = evaluation.position
    if meld := facts.meld_with(position, card, position.hand):
        return leaves(evaluation, move, meld) if meld.bits & move.unmatched else Spare(card, meld, move.deadwood)
    if rivalry := competition(position, card, move.kept):
        return rivalry
    pairs = facts.combinations_with(position, card, move.unmatched)
    if not pairs:
        return Idle(card, move.deadwood, is_least=leaves(evaluation, move).is_least)
    thirds = facts.thirds_of(pairs)
    if thirds & position.hand:
        return leaves(evaluation, move)
    return WeakPairs(
        card=card,
        pairs=tuple(pairs),
        live=thirds & unseen_in(position),
        in_pile=thirds & pile_of(position),
        with_opponent=thirds & position.opponent_known,
    )


def leaves(evaluation: Evaluation, move: MoveValue, breaks: Meld | None = None) -> Leaves:
    return Leaves(move, breaks, is_least=all(move.deadwood <= other.deadwood for other in evaluation.moves))


def leaves_more(position: Position, worse: MoveValue, better: MoveValue) -> LeavesMore | None:
    if worse.deadwood <= better.deadwood or worse.card is None or better.card is None:
        return None
    meld = facts.meld_with(position, worse.card, position.hand)
    return LeavesMore(
        worse=worse.card,
        worse_deadwood=worse.deadwood,
        breaks=meld if meld and meld.bits & worse.unmatched else None,
        better=better.card,
        better_deadwood=better.deadwood,
    )


def competition(position: Position, card: Card, others: int) -> Competes | None:
    """Whether the card melds with the others only at the cost of a meld that they already make."""
    solver = position.round_rules.solver
    before, after = solver.laydowns(others)[0], solver.laydowns(others | card.bit)[0]
    candidates = [meld for meld in after.melds if meld.bits & card.bit]
    if candidates and not after.unmatched & melded(before.melds):
        return None
    candidates += [meld for meld in solver.melds_in(others | card.bit) if meld.bits & card.bit and len(meld.cards) == 3]
    for meld in candidates:
        overlapping = (laid for laid in before.melds if laid.bits & meld.bits)
        if rivals := tuple(laid for laid in overlapping if solver.deadwood(laid.bits & ~meld.bits)):
            return Competes(card, meld, rivals, contested=meld.bits & melded(rivals))
    return None


def outs(position: Position, move: MoveValue, effect: Literal["keeps", "adds", "has"], cards: int) -> Outs | None:
    """Some of a move's outs, with the combinations that they would meld."""
    if effect == "adds" and move.card:  # A pair that was held already is not added.
        pairs, direct = _explaining(facts.combinations_with(position, move.card, move.kept), move.unmatched, cards)
        return Outs(move, effect, move.kept, pairs, direct, 0) if direct else None
    pairs, direct = _explaining(facts.combinations_in(position, move.kept), move.unmatched, cards)
    return Outs(move, effect, move.kept, pairs, direct, cards & ~direct) if cards else None


def outs_given_up(position: Position, worse: MoveValue, card: Card, better: MoveValue) -> Outs | None:
    """The outs that the `better` discard keeps, and that go with the `card` of the worse."""
    combinations = facts.combinations_with(position, card, better.kept)
    pairs, direct = _explaining(combinations, better.unmatched, better.outs & ~worse.outs)
    return Outs(worse, "would give up", better.kept, pairs, direct, 0) if direct else None


def _explaining(combinations: dict[int, int], unmatched: int, outs: int) -> tuple[tuple[int, ...], int]:
    """Enough combinations to account for these outs, and the outs that they do account for."""
    named, covered = [], 0
    for unmatched_cards in (2, 1):  # A pair with a melded card is named only where no other will do.
        for pair, thirds in combinations.items():
            if (pair & unmatched).bit_count() == unmatched_cards and thirds & outs & ~covered:
                named.append(pair)
                covered |= thirds & outs
    return tuple(named), covered


def finishers(position: Position, move: MoveValue) -> Finishers | None:
    """The draws that would let a hand go out: by a knock, or by gin if it may knock already."""
    limit = position.round_rules.knock_limit
    limit = limit if move.deadwood > limit else 0
    cards = facts.finishing_cards(position, move.kept, limit) if move.deadwood else 0
    return Finishers(move, limit, cards) if cards else None


def more_finishers(position: Position, better: MoveValue, worse: MoveValue) -> Finishers | None:
    found = finishers(position, better)
    if found is None or worse.deadwood <= found.limit:
        return None
    fewer = facts.finishing_cards(position, worse.kept, found.limit)
    return found._replace(other=worse, other_cards=fewer) if fewer.bit_count() < found.cards.bit_count() else None


def face_up(position: Position, card: Card) -> FaceUp:
    solver, with_card = position.round_rules.solver, position.hand | card.bit
    least, thrown = ranked_discards(with_card, solver, card)[0]
    meld = facts.meld_with(position, card, with_card ^ thrown.bit)
    return FaceUp(card, meld, saved=solver.deadwood(position.hand) - least, costs_draw=position.phase == "draw")


def blocked_layoffs(evaluation: Evaluation, laid: Laydown, others: list[Laydown]) -> BlocksLayoffs | None:
    """Why the melds are not laid in another way that leaves no more deadwood."""
    openings, possible = evaluation.position.round_rules.solver.openings, facts.opponent_may_hold(evaluation.position)
    for other in others:
        blocked = openings(other.melds) & ~openings(laid.melds) & possible
        if other.deadwood <= laid.deadwood and blocked and expected_layoffs(evaluation, other):
            return BlocksLayoffs(laid.melds, other.melds, blocked)
    return None


def danger(evaluation: Evaluation, card: Card) -> Danger:
    position, chance = evaluation.position, evaluation.danger(card)
    known, possible = position.opponent_known, facts.opponent_may_hold(position)
    if not facts.partners_among(position, card, possible, possible):
        return Danger(card, 0, "impossible")
    if partners := facts.partners_among(position, card, known, known):
        return Danger(card, 1, "certain", partners)
    if chance >= RISKY and (took := facts.partners_among(position, card, known, possible)):
        return Danger(card, chance, "took", took)
    thrown = bits_of(position.opponent_discards) & ~known & ~card.bit
    if chance < SAFE and (threw := sum(pair ^ card.bit for pair in facts.combinations_with(position, card, thrown))):
        return Danger(card, chance, "threw", threw)
    return Danger(card, chance, "none")


def collecting(evaluation: Evaluation) -> Collecting | None:
    """Which of the player's unmatched cards go with what the opponent took."""
    position = evaluation.position
    known, possible = position.opponent_known, facts.opponent_may_hold(position)
    risky = [card for card in cards_in(evaluation.best.unmatched) if evaluation.danger(card) >= RISKY]
    partners = {card: found for card in risky if (found := facts.partners_among(position, card, known, possible))}
    wanted = sorted(partners, key=evaluation.danger, reverse=True)[:_MOST_WANTED]
    for_sets = bits_of(card for card in wanted if all(other.rank == card.rank for other in cards_in(partners[card])))
    took = bits_of(other for card in wanted for other in cards_in(partners[card]))
    return Collecting(took, for_runs=bits_of(wanted) & ~for_sets, for_sets=for_sets) if wanted else None


def going_out(evaluation: Evaluation, move: MoveValue) -> KnockRisk | GinPays:
    position, theirs = evaluation.position, round(evaluation.opponent.deadwood, 1)
    round_rules, hand_is_known = position.round_rules, facts.opponent_may_hold(position) == position.opponent_known
    if not move.is_gin:
        return KnockRisk(move, theirs, hand_is_known)
    bonus = bonus_for("gin" if move.thrown else "big_gin", round_rules.rules)
    return GinPays(move, bonus, theirs, hand_is_known, round_rules.multiplier)


def gin_hopes(evaluation: Evaluation, move: MoveValue) -> GinHopes | None:
    position = evaluation.position
    if not move.deadwood or not facts.own_draws_left(position) or facts.ends_round(position, move):
        return None
    return GinHopes(move, facts.finishing_cards(position, move.kept, 0), is_best=move is evaluation.best)


def knock_limit(position: Position, move: MoveValue) -> KnockLimit | None:
    """Only an unusual limit is worth a word. It has the move's deadwood where the usual limit would rule otherwise."""
    round_rules, usual = position.round_rules, STANDARD.knock_limit
    limit = round_rules.knock_limit
    if limit == usual or move.is_gin:
        return None
    decides = move.thrown is not None and (move.deadwood <= limit) != (move.deadwood <= usual)
    upcard = round_rules.first_upcard if limit < round_rules.rules.knock_limit else None
    return KnockLimit(limit, upcard, move.deadwood if decides else None)


def end_is_near(position: Position, move: MoveValue) -> EndIsNear | None:
    draws = facts.own_draws_left(position)
    if draws > 1 or position.stock_count <= CARDS_NEVER_DRAWN or move.assures_gin:
        return None
    return EndIsNear(
        stock_count=position.stock_count,
        draws=draws,
        turn="knock" if move.goes_out else "draw" if position.phase == "draw" else "discard",
        last_discard_knock=position.round_rules.rules.last_discard_knock,
    )


def needs(position: Position) -> Needs | None:
    if position.my_score is None or position.opponent_score is None or not position.round_rules.rules.target:
        return None
    rules = position.round_rules.rules
    mine, theirs = rules.target - position.my_score, rules.target - position.opponent_score
    gin_wins = _SMALL_WIN < mine <= rules.gin_bonus * position.round_rules.multiplier
    return Needs(mine, theirs, gin_wins) if min(mine, theirs) <= _NEAR_THE_TARGET else None
