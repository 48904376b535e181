"""Is the review honest? Its losses against what the moves really lose, and its luck against zero."""

import time
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.arena.intervals import mean_and_margin
from benchmarks.arena.players import advisor
from benchmarks.arena.table import deal_round, mirrored_rounds, play_out, points_for
from benchmarks.report import target
from ginrummy import PRESETS, Decision, Level, Option, Review
from ginrummy.deck import cards_in
from ginrummy.reviewing.review import CheckedReview, grade_round
from ginrummy.turns.moves import OPPONENT, SEATS, CheckedMove
from ginrummy.turns.replay import Record, referee
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState

RULES = PRESETS["eaai"]
REVIEWED_ROUNDS, PLAYED_ROUNDS = 400, 6000
MOVES_A_GRADE, SHUFFLES = 200, 8


class Reviewed(NamedTuple):
    record: Record
    review: Review
    seconds: float


def measure() -> None:
    rounds = [*_compare("expert", "club"), *_compare("club", "beginner")]
    luck, margin = mean_and_margin([getattr(each.review, seat).luck for each in rounds for seat in SEATS])
    target("luck averages zero", f"{luck:+.2f} ± {margin:.2f} points a player a round", abs(luck) <= margin)
    for grade in ("inaccuracy", "mistake", "blunder"):
        moves = [
            (each.record, decision) for each in rounds for decision in each.review.decisions if decision.grade == grade
        ]
        moves = Random(f"review {grade}").sample(moves, min(len(moves), MOVES_A_GRADE))
        real, margin = mean_and_margin(_real_losses(moves, Random(f"shuffles {grade}")))
        said = fmean(decision.loss for _, decision in moves)
        figures = f"{real:.1f} ± {margin:.1f} points played out, {said:.1f} reviewed ({len(moves)} moves)"
        target(f"each {grade} really loses points", figures, real > margin)
    times = [1000 * each.seconds for each in rounds]
    target(
        "a round in under 200 ms of CPU", f"median {median(times):.0f} ms, longest {max(times):.0f}", max(times) < 200
    )


def _compare(better: Level, worse: Level) -> list[Reviewed]:
    random, rounds, gaps = Random(f"review {better} {worse}"), [], []
    for seat in SEATS:
        deals = [deal_round(RULES, random) for _ in range(REVIEWED_ROUNDS // 2)]
        for start, end in zip(
            deals, play_out(deals, {seat: advisor(better), OPPONENT[seat]: advisor(worse)}), strict=True
        ):
            rounds.append(each := _review(start, end))
            gaps.append(getattr(each.review, OPPONENT[seat]).loss - getattr(each.review, seat).loss)
    said, said_margin = mean_and_margin(gaps)
    real, margin = mean_and_margin(
        mirrored_rounds(advisor(better), advisor(worse), RULES, PLAYED_ROUNDS, "review real")
    )
    figures = f"{said:.1f} ± {said_margin:.1f} points a round reviewed, {real:.1f} ± {margin:.1f} real"
    target(f"{better}'s lead over {worse}, within 1.5 points", figures, abs(said - real) <= 1.5)
    return rounds


def _review(start: RoundState, end: RoundState) -> Reviewed:
    record = Record(start, [CheckedMove(move.action, move.card) for move in end.history])
    started = time.process_time()
    review = grade_round(CheckedReview(record, Scores()))
    return Reviewed(record, review, time.process_time() - started)


def _real_losses(moves: list[tuple[Record, Decision]], random: Random) -> list[float]:
    """Each move and the best one, played out by two experts from the real hands, over the same shuffled stocks."""
    starts = []
    for record, decision in moves:
        state = referee(record).states[decision.move]
        for _ in range(SHUFFLES):
            stock = cards_in(state.stock)
            shuffled = state._replace(stock_order=tuple(random.sample(stock, len(stock))))
            starts += [shuffled.apply(_move(option)) for option in (decision.best, decision.played)]
    ends = iter(play_out(starts, dict.fromkeys(SEATS, advisor())))
    return [
        fmean(
            points_for(decision.player, next(ends)) - points_for(decision.player, next(ends)) for _ in range(SHUFFLES)
        )
        for _, decision in moves
    ]


def _move(option: Option) -> CheckedMove:
    return CheckedMove(option.action, option.card)
