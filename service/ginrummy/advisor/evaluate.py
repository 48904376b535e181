"""From positions to every legal move's value: encode, forecast, work out the last turns, and rank."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, by_card, each_card, joined, select, union_by
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.solver import batch_solver
from ginrummy.advisor.endgame import Endgame
from ginrummy.advisor.equity import aims_in, payoffs_in
from ginrummy.advisor.evaluation import Evaluation, MoveValue, OpponentReading
from ginrummy.advisor.model.candidates import DISCARDING, Candidates, declines, discards
from ginrummy.advisor.model.features import FeatureContext
from ginrummy.advisor.model.forecast import forecast_moves
from ginrummy.advisor.model.network import shipped_model
from ginrummy.advisor.policy import rank
from ginrummy.advisor.seen import is_in_sight, top_on_offer
from ginrummy.advisor.suits import even_out_twins, to_standard_order
from ginrummy.deck.card import DECK, Card
from ginrummy.solver.search import Solver
from ginrummy.turns.moves import Action
from ginrummy.turns.position import Position

_BATCH = 64  # Positions whose working arrays take a few megabytes.


def evaluate(positions: Sequence[Position]) -> list[Evaluation]:
    """A take goes on with the move that is best once the card has been taken, so that advice does what it said."""
    offered = [index for index, position in enumerate(positions) if top_on_offer(position)]
    taken = evaluate([_after_taking(positions[index]) for index in offered]) if offered else []
    after_take = {index: evaluation.best for index, evaluation in zip(offered, taken, strict=True)}
    renamings = [to_standard_order(position) for position in positions]
    standard = [renaming.position(position) for renaming, position in zip(renamings, positions, strict=True)]
    estimates: dict[int, tuple[list[MoveValue], OpponentReading]] = {}
    for batch in batches(standard, _BATCH):
        estimates.update(zip(batch, _by_the_networks([standard[index] for index in batch]), strict=True))

    evaluations = []
    for index, position in enumerate(standard):
        moves, opponent = estimates[index]
        if then := after_take.get(index):
            follows = then.card and renamings[index].card(then.card), then.goes_out
            moves = [move for move in moves if move.action != "take" or (move.thrown, move.goes_out) == follows]
        if is_in_sight(position):
            endgame = Endgame(position)
            moves, opponent = endgame.revalue(moves), endgame.reading()
        moves, override = rank(position, even_out_twins(position, moves))
        as_given = renamings[index].reversed()
        evaluation = Evaluation(
            position=positions[index],
            moves=tuple(as_given.move(move, position.round_rules.solver.book) for move in moves),
            opponent=as_given.reading(opponent),
            override=override,
        )
        evaluations.append(evaluation)
    return evaluations


def _after_taking(position: Position) -> Position:
    *pile, top = position.discard_pile
    return position._replace(hand=position.hand | top.bit, discard_pile=tuple(pile), taken=top, phase="discard")


def batches(positions: Sequence[Position], size: int) -> Iterator[list[int]]:
    """The indexes of positions that share their ace rules, so many at a time."""
    by_solver: dict[Solver, list[int]] = defaultdict(list)
    for index, position in enumerate(positions):
        by_solver[position.round_rules.solver].append(index)
    for indexes in by_solver.values():
        for start in range(0, len(indexes), size):
            yield indexes[start : start + size]


def _by_the_networks(positions: Sequence[Position]) -> Iterator[tuple[list[MoveValue], OpponentReading]]:
    """Before the draw, there is a take for each discard that could follow it."""
    solver, holding = batch_solver(positions[0].round_rules.solver), PositionBatch.of(positions).after_take()
    context = FeatureContext(shipped_model(), solver, holding, aims_in(positions))
    candidates = _legal_candidates(context, has_drawn=np.array([position.phase == "discard" for position in positions]))
    moves, _ = forecast_moves(context, candidates)
    outs = _outs(context, candidates)

    for column, (position, opponent) in enumerate(zip(positions, _readings(context), strict=True)):
        own = np.flatnonzero(moves.position == column)
        values = []
        for move, figures in zip(own, payoffs_in(position).of_forecasts(moves.forecast[:, own]), strict=True):
            candidate, goes_out = moves.candidate[move], bool(moves.goes_out[move])
            discarding = candidates.purpose[candidate] == DISCARDING
            thrown = DECK[moves.thrown[move]] if discarding and moves.thrown[move] != NO_CARD else None
            action = _action(position, discarding, thrown, goes_out)
            value = MoveValue(
                action=action,
                card=position.discard_pile[-1] if action == "take" else thrown,
                then_discard=thrown if action == "take" else None,
                goes_out=goes_out,
                kept=int(candidates.cards[candidate]),
                deadwood=int(moves.deadwood[move]),
                unmatched=int(candidates.solved.unmatched[candidate]),
                outs=int(outs[candidate]),
                **figures,
            )
            values.append(value)
        yield values, opponent


def _legal_candidates(context: FeatureContext, has_drawn: Array) -> Candidates:
    solver, holding = context.solver, context.positions
    after_discards = discards(solver, holding, barred=holding.taken * ~holding.rules.may_discard_taken)
    has_a_card_to_spare = has_drawn | (holding.taken != 0)
    after_discards = select(after_discards, has_a_card_to_spare[after_discards.position])
    if has_drawn.all():
        return after_discards
    return joined([after_discards, select(declines(solver, holding), ~has_drawn)])


def _action(position: Position, discarding: bool, thrown: Card | None, goes_out: bool) -> Action:
    if position.phase != "discard":
        return "take" if discarding else "pass" if position.phase == "offer" else "draw"
    if goes_out:
        return "knock" if thrown else "big_gin"
    return "discard"


def _outs(context: FeatureContext, candidates: Candidates) -> Array:
    """The unseen cards that would put an unmatched card into a meld, and not by leaving as much over elsewhere."""
    candidate, card = each_card(context.solver.outs(candidates.cards) & context.unseen[candidates.position])
    now, then = select(candidates.solved, candidate), context.solver.solve(candidates.cards[candidate] | BITS[card])
    melds_another = (now.unmatched & ~then.unmatched != 0) & (then.unmatched & BITS[card] == 0)
    return union_by(candidate, BITS[card] * (melds_another & (then.deadwood < now.deadwood)), len(candidates.cards))


def _readings(context: FeatureContext) -> Iterator[OpponentReading]:
    cards = context.reading.cards
    melds_with_known = by_card(context.solver.outs(context.positions.theirs.known), context.model.dtype)
    wanted = np.maximum(cards.wanted, melds_with_known)
    for column, deadwood in enumerate(context.reading.deadwood.tolist()):
        yield OpponentReading(
            deadwood=deadwood,
            held=cards.held[:NO_CARD, column].tolist(),
            held_unmatched=cards.held_unmatched[:NO_CARD, column].tolist(),
            wanted=wanted[:NO_CARD, column].tolist(),
        )
