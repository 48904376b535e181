"""Whether the advisor's figures come true in self-play, tenth by tenth."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, quantiles

from benchmarks.arena.strength import SEED
from benchmarks.arena.table import Turn, new_game, play_games, points_for, share_won
from ginrummy import PRESETS
from ginrummy.advisor.advice import evaluate
from ginrummy.advisor.evaluation import MoveValue
from ginrummy.advisor.policy import move_for
from ginrummy.turns.moves import OPPONENT, Move, Seat
from ginrummy.turns.state import RoundState

GAMES = 400
_FEWEST = 200  # A tenth with fewer cases than this says too little.

Case = tuple[float, float, object]  # What was said, what happened, and the game or round that it was in.


class _Forecaster:
    """Plays as the expert, and notes what it said. Knocks and dangers are marked at once, from the other hand."""

    def __init__(self) -> None:
        self.cases: dict[str, list[Case]] = defaultdict(list)
        self.played: dict[object, list[tuple[Seat, MoveValue]]] = defaultdict(list)

    def __call__(self, turns: Sequence[Turn]) -> list[Move]:
        moves: list[Move] = []
        for (state, _), evaluation in zip(turns, evaluate([turn.position for turn in turns]), strict=True):
            best, deal = evaluation.moves[0], _deal_of(state)
            self.played[deal].append((state.turn, best))
            if best.action == "discard" and best.card:
                theirs = state.round_rules.solver.laydowns(state.hand(OPPONENT[state.turn]) | best.card.bit)[0]
                with_known = state.round_rules.solver.meldable(evaluation.position.opponent_known | best.card.bit)
                melds = bool(best.card.bit & (with_known | ~theirs.unmatched))
                self.cases["danger"].append((evaluation.danger(best.card), melds, deal))
            if knock := next(
                (option for option in evaluation.moves if option.action == "knock" and option.deadwood), None
            ):
                lost = points_for(state.turn, state.apply(move_for(evaluation, knock))) < 0
                self.cases["undercut_chance"].append((knock.undercut_chance or 0, lost, deal))
            moves.append(move_for(evaluation, best))
        return moves


def _deal_of(state: RoundState) -> int:
    return id(state.stock_order)  # The games keep every round, so no id is used twice.


def measure(games: int = GAMES, seed: str = SEED) -> None:
    forecaster = _Forecaster()
    starts = [new_game(PRESETS["eaai"], 0, f"{seed} {number}") for number in range(games)]
    cases = forecaster.cases
    for number, round_ends in enumerate(play_games(starts, (forecaster, forecaster))):
        for game in round_ends:
            state = game.round
            won = {game.seat(player): share_won(round_ends[-1], player) for player in (0, 1)}
            points = {seat: points_for(seat, state) for seat in OPPONENT}
            for seat, option in forecaster.played[_deal_of(state)]:
                cases["expected_points"].append((option.expected_points, points[seat], _deal_of(state)))
                cases["win_chance"].append((option.win_chance or 0, won[seat], number))
    _report(
        "expected_points", cases["expected_points"], quantiles([said for said, *_ in cases["expected_points"]], n=10)
    )
    for name in ("undercut_chance", "danger", "win_chance"):
        _report(name, cases[name], [tenth / 10 for tenth in range(1, 10)])


def _report(name: str, cases: list[Case], edges: list[float]) -> None:
    tenths: dict[int, list[Case]] = defaultdict(list)
    for case in cases:
        tenths[bisect(edges, case[0])].append(case)
    judged = [tenths[tenth] for tenth in sorted(tenths) if len(tenths[tenth]) >= _FEWEST]
    gap, margin = max(map(_gap, judged))
    print(f"  {name}: the worst tenth is off by {gap:.3f} ± {margin:.3f}; {len(cases):,} cases")
    for label, column in (("said", 0), ("came", 1)):
        print(f"         {label}", *(f"{fmean(case[:2][column] for case in tenth):6.2f}" for tenth in judged))


def _gap(cases: list[Case]) -> tuple[float, float]:
    """With its 95% margin. Cases from one round or game share their luck, so their errors are summed first."""
    gap = fmean(came - said for said, came, _ in cases)
    errors: dict[object, float] = defaultdict(float)
    for said, came, source in cases:
        errors[source] += came - said - gap
    return abs(gap), 1.96 * sum(error**2 for error in errors.values()) ** 0.5 / len(cases)
