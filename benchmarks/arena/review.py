"""Is the review honest? What each grade of move really costs, whether luck averages zero, and how long it takes."""

import time
from collections import defaultdict
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.arena.batch_play import played_out, self_play
from benchmarks.arena.intervals import mean_and_margin
from benchmarks.arena.players import advisor
from benchmarks.arena.table import deal_round, play_out
from ginrummy import PRESETS, Grade, Level
from ginrummy.advisor.advice import evaluate
from ginrummy.advisor.evaluation import MoveValue
from ginrummy.advisor.grades import GRADES, cost_of, grade_of
from ginrummy.advisor.levels import move_at
from ginrummy.advisor.seen import is_in_sight
from ginrummy.reviewing.of_a_game import RoundToReview
from ginrummy.reviewing.review import grade_round
from ginrummy.turns.moves import SEATS, Move
from ginrummy.turns.replay import RoundRecord
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState

RULES = PRESETS["eaai"]
# These give intervals of about 0.65 points. A move takes as long to find as thirty play-outs, so each gets several.
MOVES_A_GRADE, STOCKS = 2000, 8
REVIEWED_ROUNDS = 100

_WEAKER_LEVELS: tuple[Level, ...] = ("club", "beginner")
_ROUNDS_AT_A_TIME = 200


class Slip(NamedTuple):
    state: RoundState
    best: MoveValue
    played: MoveValue
    cost: float


def measure(moves_a_grade: int = MOVES_A_GRADE, reviewed_rounds: int = REVIEWED_ROUNDS) -> None:
    for grade, slips in _slips_by_grade(moves_a_grade).items():
        states = [slip.state for slip in slips]
        after_best = played_out(states, [slip.best for slip in slips], STOCKS)
        after_slip = played_out(states, [slip.played for slip in slips], STOCKS)
        real, margin = mean_and_margin((after_best - after_slip).tolist())
        said = fmean(slip.cost for slip in slips)
        print(
            f"  {grade}: reviewed at {said:.1f} points, played out at {real:.1f} ± {margin:.1f}; {len(slips):,} moves"
        )
    _luck_and_time(reviewed_rounds)


def _slips_by_grade(wanted: int) -> dict[Grade, list[Slip]]:
    """The moves that the weaker levels would make in positions from self-play, before the last turns.

    A round gives each grade one move at most, so that the moves are independent.
    """
    found: dict[Grade, list[Slip]] = {grade: [] for grade in GRADES[1:]}
    random = Random("review slips")
    while any(len(slips) < wanted for slips in found.values()):
        for states in self_play(RULES, _ROUNDS_AT_A_TIME, f"review {random.random()}"):
            for grade, slips in _slips_in_round(states).items():
                found[grade].append(random.choice(slips))
    return {grade: slips[:wanted] for grade, slips in found.items()}


def _slips_in_round(states: list[RoundState]) -> dict[Grade, list[Slip]]:
    states = [state for state in states if not is_in_sight(state.position())]
    found = defaultdict(list)
    for state, evaluation in zip(states, evaluate([state.position() for state in states]), strict=True):
        for level in _WEAKER_LEVELS:
            move = move_at(evaluation, level)
            played = evaluation.move(move.action, move.card)
            if cost := cost_of(evaluation, played):
                found[grade_of(cost)].append(Slip(state, evaluation.best, played, cost))
    return found


def _luck_and_time(rounds: int) -> None:
    """Over whole reviews of rounds between two club players."""
    random = Random("review rounds")
    deals = [deal_round(RULES, random) for _ in range(rounds)]
    luck, milliseconds = [], []
    for start, end in zip(deals, play_out(deals, dict.fromkeys(SEATS, advisor("club"))), strict=True):
        record = RoundRecord(start, [Move(move.action, move.card) for move in end.history])
        started = time.process_time()
        review = grade_round(RoundToReview(record, Scores()))
        milliseconds.append(1000 * (time.process_time() - started))
        luck += [player.luck for player in (review.dealer, review.non_dealer) if player]
    mean, margin = mean_and_margin(luck)
    print(f"  luck: {mean:+.2f} ± {margin:.2f} points a player a round")
    print(f"  CPU for a review: median {median(milliseconds):.0f} ms, longest {max(milliseconds):.0f} ms")
