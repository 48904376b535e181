"""Every legal move of a position, best first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ginrummy.advisor.arrays import NO_CARD
from ginrummy.advisor.certainties import other_hand, settled
from ginrummy.advisor.estimates import Estimate, estimate
from ginrummy.advisor.evaluation import Evaluation, MoveValue, OpponentReading
from ginrummy.advisor.seen import has_gone_round, top_on_offer
from ginrummy.deck import DECK, Card
from ginrummy.solver.search import Solver
from ginrummy.turns.moves import Action
from ginrummy.turns.position import Position

_BATCH = 48  # About ten milliseconds of work, and two megabytes.


def weigh(positions: Sequence[Position]) -> list[Evaluation]:
    weighings: dict[int, Evaluation] = {}
    for batch in batches(positions, _BATCH):
        estimates, reading = estimate([positions[index] for index in batch])
        for column, (index, moves) in enumerate(zip(batch, estimates, strict=True)):
            position, gauge = positions[index], reading.gauge[:, column]
            other = other_hand(position, reading, column)
            moves = [settled(position, move, other, gauge) if move.goes_out else move for move in moves]
            ranked = _ranked(position, moves)
            opponent = OpponentReading(**other._asdict())
            weighings[index] = Evaluation(position=position, moves=tuple(ranked), opponent=opponent)
    return [weighings[index] for index in range(len(positions))]


def batches(positions: Sequence[Position], size: int) -> Iterator[list[int]]:
    """The indexes of positions that share their ace rules, so many at a time."""
    by_solver: dict[Solver, list[int]] = defaultdict(list)
    for index, position in enumerate(positions):
        by_solver[position.round_rules.solver].append(index)
    for indexes in by_solver.values():
        for start in range(0, len(indexes), size):
            yield indexes[start : start + size]


def _ranked(position: Position, moves: list[Estimate]) -> list[MoveValue]:
    discards = sorted((move for move in moves if move.discarding), key=_merit, reverse=True)
    if gins := [move for move in discards if _is_gin(move)]:
        gin = next((move for move in gins if move.thrown == NO_CARD), gins[0])
        discards = [
            gin,
            *sorted((_behind(move, gin) for move in discards if move is not gin), key=_merit, reverse=True),
        ]
    if position.phase == "discard":
        return [_value(position, move) for move in discards]

    choices = [next(move for move in moves if not move.discarding)]
    if top := top_on_offer(position):
        refusal, take = choices[0], discards[0]
        if _is_gin(take):
            choices = [take, _behind(refusal, take)]
        elif not take.goes_out and _is_idle(position, top, take, refusal):
            choices = [refusal, _behind(take, refusal)]
        else:
            choices = [take, refusal] if _merit(take)[:2] > _merit(refusal)[:2] else [refusal, take]
    return [_value(position, move) for move in choices]


def _is_gin(move: Estimate) -> bool:
    return move.goes_out and not move.deadwood


def _is_idle(position: Position, top: Card, take: Estimate, refusal: Estimate) -> bool:
    """A take that only keeps cards going round, or only bluffs with the upcard, is no advice to give."""
    bluffs = position.phase == "offer" and not take.outs & ~refusal.outs
    return take.deadwood >= refusal.deadwood and (bluffs or has_gone_round(position, top))


def _merit(move: Estimate) -> tuple[float, float, bool, int, int]:
    return move.win_chance, move.points, move.goes_out, -move.deadwood, move.thrown


def _behind(move: Estimate, first: Estimate) -> Estimate:
    """A move that is never preferred to the first is never shown to be worth more."""
    return move._replace(points=min(move.points, first.points), win_chance=min(move.win_chance, first.win_chance))


def _value(position: Position, move: Estimate) -> MoveValue:
    thrown = None if move.thrown == NO_CARD or not move.discarding else DECK[move.thrown]
    action: Action = "pass" if position.phase == "offer" else "draw"
    if position.phase == "discard":
        action = "discard" if not move.goes_out else "knock" if thrown else "big_gin"
    elif move.discarding:
        action = "take"
    return MoveValue(
        action=action,
        card=position.discard_pile[-1] if action == "take" else thrown,
        then_discard=thrown if action == "take" else None,
        goes_out=move.goes_out,
        kept=move.kept,
        deadwood=move.deadwood,
        unmatched=move.unmatched,
        outs=move.outs,
        expected_points=move.points,
        win_chance=None if position.my_score is None else move.win_chance,
        utility=move.points if position.my_score is None else move.win_chance * 170,
        gin_chance=move.gin_chance,
        undercut_chance=move.undercut_chance,
    )
