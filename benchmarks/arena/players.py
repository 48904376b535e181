"""The advisor's levels, and the simple players that it is measured against."""

from collections.abc import Callable, Sequence
from random import Random

from benchmarks.arena.table import Player, Turn
from ginrummy.advisor.advice import evaluate
from ginrummy.advisor.levels import Level, move_at
from ginrummy.advisor.policy import move_for
from ginrummy.advisor.seen import has_gone_round, top_on_offer, unseen_in
from ginrummy.analysis.prospects import stock_prospects, take_prospects
from ginrummy.solver.preference import ranked_discards
from ginrummy.turns.moves import Move
from ginrummy.turns.position import CARDS_NEVER_DRAWN


def advisor(level: Level = "expert") -> Player:
    return lambda turns: [move_at(evaluation, level) for evaluation in evaluate([turn.position for turn in turns])]


def waits_for_gin(turns: Sequence[Turn]) -> list[Move]:
    """The expert, but after its third turn it knocks only where the hand would otherwise be dead."""
    moves: list[Move] = []
    for evaluation in evaluate([turn.position for turn in turns]):
        position = evaluation.position
        waits = len(position.opponent_discards) >= 3 and position.stock_count > CARDS_NEVER_DRAWN
        choices = (move for move in evaluation.moves if not (waits and move.action == "knock" and move.deadwood))
        # The expert takes a card that has gone round to knock with it. Without the knock, that would never end.
        has_come_back = (top := top_on_offer(position)) and has_gone_round(position, top)
        draws = has_come_back and position.phase == "draw"
        moves.append(move_for(evaluation, evaluation.move("draw", None) if draws else next(choices)))
    return moves


def one_at_a_time(choose: Callable[[Turn], Move]) -> Player:
    return lambda turns: [choose(turn) for turn in turns]


@one_at_a_time
def least_deadwood(turn: Turn) -> Move:
    """Follows /v1/draws and /v1/analyze, and knocks at once."""
    position = turn.position
    moves = position.legal_moves()
    if top := top_on_offer(position):
        take = take_prospects(position.hand, top, position.round_rules)
        stock = stock_prospects(position.hand, unseen_in(position), position.round_rules)
        return moves[0] if take.deadwood < stock.expected_deadwood else moves[1]
    return moves[0]


@one_at_a_time
def eaai_baseline(turn: Turn) -> Move:
    """The policy of the EAAI challenge's simple player.

    It takes a card only if it melds, discards for the least deadwood with ties at random, never repeats a pair of
    draw and discard, and knocks at once.
    """
    position, solver = turn.position, turn.state.round_rules.solver
    if position.phase != "discard":
        top = top_on_offer(position)
        return position.legal_moves()[0 if top and solver.meldable(position.hand | top.bit) & top.bit else -1]
    *earlier, drawn = [move.card for move in turn.state.history if move.player == turn.state.turn and move.card]
    repeats = {thrown for before, thrown in zip(earlier[::2], earlier[1::2], strict=True) if before is drawn}
    discards = [
        (left, card) for left, card in ranked_discards(position.hand, solver, position.taken) if card not in repeats
    ]
    least = discards[0][0]
    card = Random(position.hand).choice([card for left, card in discards if left == least])
    return Move("knock" if least <= position.round_rules.knock_limit else "discard", card)
