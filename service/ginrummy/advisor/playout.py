"""The networks as players at a batch table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import NO_CARD, Array, best_of_each, count, select, where
from ginrummy.advisor.batch.showdown import Results
from ginrummy.advisor.batch.solver import BatchSolver
from ginrummy.advisor.batch.table import Table
from ginrummy.advisor.evaluation import MoveValue, place_of
from ginrummy.advisor.model.candidates import are_plausible, declines, discards, is_tempting, leave_least
from ginrummy.advisor.model.features import Aims, FeatureContext
from ginrummy.advisor.model.forecast import Moves, forecast_moves
from ginrummy.advisor.model.network import Model

_GIN_FIRST = 1000  # More than any other move's utility.
_DIGITS = 6  # Utilities that agree this far are a tie, whatever order the processor summed them in.


class Turn(NamedTuple):
    takes: Array
    thrown: Array  # NO_CARD for a pass, or for big gin.
    goes_out: Array

    @classmethod
    def of(cls, moves: Sequence[MoveValue]) -> "Turn":
        return cls(
            takes=np.array([move.action == "take" for move in moves]),
            thrown=np.array([place_of(move.thrown) if move.thrown else NO_CARD for move in moves]),
            goes_out=np.array([move.goes_out for move in moves]),
        )


def play_out(models: tuple[Model, Model], solver: BatchSolver, table: Table, aims: Aims) -> Results:
    """Plays each round to its end, from the start of a turn. The first model and the results are the mover's."""
    results, rounds, sign = Results.scoreless(table.seen.size), np.arange(table.seen.size), 1
    while rounds.size:
        turn = choose_turn(models[sign < 0], solver, table, aims)
        ended = table.pick_up(turn.takes).end_turn(solver, turn.thrown, turn.goes_out)
        results.put(rounds, ended.results._replace(sign=sign * ended.results.sign))
        table, rounds = ended.table, rounds[ended.goes_on]
        aims, sign = select(aims, ended.goes_on).opposite(), -sign
    return results


def play_out_after(model: Model, solver: BatchSolver, table: Table, aims: Aims, turn: Turn) -> Results:
    """As `play_out`, after a given move. The player may have picked up already; after a draw, the networks discard."""
    seen = table.seen
    has_picked_up = count(seen.hand) > seen.rules.hand_size
    thrown, goes_out = turn.thrown.copy(), turn.goes_out.copy()
    draws = ~has_picked_up & ~turn.takes & ~seen.is_offer
    thrown[draws], goes_out[draws] = _after_drawing(model, solver, select(table, draws), select(aims, draws))

    ended = where(has_picked_up, table, table.pick_up(turn.takes)).end_turn(solver, thrown, goes_out)
    later = play_out((model, model), solver, ended.table, select(aims, ended.goes_on).opposite())
    ended.results.put(ended.goes_on, later.opposite())
    return ended.results


def choose_turn(model: Model, solver: BatchSolver, table: Table, aims: Aims) -> Turn:
    """Only the plausible moves are weighed, which takes half the time."""
    seen = table.seen
    turn = Turn(takes=np.zeros(seen.size, bool), thrown=np.full(seen.size, NO_CARD), goes_out=np.zeros(seen.size, bool))

    tempted = np.flatnonzero((seen.top != 0) & (is_tempting(solver, seen) | seen.is_offer))
    if tempted.size:
        holding = FeatureContext(model, solver, select(seen, tempted).after_take(), select(aims, tempted))
        take = best_discards(holding)
        decline, _ = forecast_moves(holding, declines(solver, holding.positions))
        takes = may_take(take, decline, seen.top_has_gone_round[tempted]) & (merit(take) > merit(decline))
        turn.takes[tempted[takes]] = True
        turn.thrown[tempted[takes]] = take.thrown[takes]
        turn.goes_out[tempted[takes]] = take.goes_out[takes]

    draws = np.flatnonzero(~turn.takes & ~seen.is_offer)
    turn.thrown[draws], turn.goes_out[draws] = _after_drawing(model, solver, select(table, draws), select(aims, draws))
    return turn


def _after_drawing(model: Model, solver: BatchSolver, table: Table, aims: Aims) -> tuple[Array, Array]:
    """The card thrown, and whether that goes out."""
    thrown, goes_out = table.next_card, np.zeros(table.seen.size, bool)
    drawn = table.seen.after_draw(thrown)
    # After the last draw, a player who cannot knock has nothing to decide.
    matters = ~drawn.dies_with(thrown)
    if not matters.all():
        matters |= solver.solve(drawn.hand).after_discard <= drawn.rules.knock_limit
    if matters.any():
        best = best_discards(FeatureContext(model, solver, select(drawn, matters), select(aims, matters)))
        thrown[matters], goes_out[matters] = best.thrown, best.goes_out
    return thrown, goes_out


def best_discards(context: FeatureContext) -> Moves:
    """For each position, the best of its plausible discards and knocks."""
    solver, positions = context.solver, context.positions
    candidates = discards(solver, positions, barred=positions.taken)
    weighed = are_plausible(solver, positions, candidates) | leave_least(candidates, positions.size)
    moves, _ = forecast_moves(context, select(candidates, weighed))
    return select(moves, best_of_each(moves.position, merit(moves), positions.size))


def merit(moves: Moves) -> Array:
    merits: Array = moves.utility.round(_DIGITS) + _GIN_FIRST * moves.is_gin
    return merits


def may_take(take: Moves, decline: Moves, gone_round: Array) -> Array:
    """A card that has gone round is taken only for a gain, so that every round ends."""
    allowed: Array = ~gone_round | take.goes_out | (take.deadwood < decline.deadwood)
    return allowed
