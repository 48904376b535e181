"""Whether the expected points come true for each kind of move, which calibration by tenths can hide.

The positions are from self-play. Each move is played out by the networks, from the real hands.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from benchmarks.arena.batch_play import played_out, self_play
from benchmarks.arena.intervals import mean_and_margin
from benchmarks.arena.strength import SEED
from benchmarks.arena.table import deal_round, points_for
from ginrummy import PRESETS
from ginrummy.advisor.batch.arrays import Array
from ginrummy.advisor.evaluate import evaluate
from ginrummy.advisor.evaluation import Evaluation, MoveValue
from ginrummy.advisor.policy import move_for
from ginrummy.advisor.seen import LAST_TURNS
from ginrummy.turns.state import RoundState

RULES = PRESETS["eaai"]
CASES = 4000  # Of each kind; a tenth as many in the last turns, which are slow to evaluate and less a matter of luck.
_STAGES = {"early": range(15, 32), "late": range(LAST_TURNS + 1, 15), "in the last turns": range(2, LAST_TURNS + 1)}


def measure(cases: int = CASES, seed: str = SEED) -> None:
    _first_upcards(2 * cases, seed)
    turns: dict[str, list[RoundState]] = {"take": [], "draw": [], "discard": [], "knock": []}
    for states in self_play(RULES, 2 * cases, seed):
        for state, after in zip(states, [*states[1:], None], strict=True):
            if state.phase == "draw" and after:
                turns["take" if after.taken else "draw"].append(state)
            elif state.phase == "discard":
                turns["discard"].append(state)
                if _could_knock(state):
                    turns["knock"].append(state)

    for action, states in turns.items():
        for stage, stocks in _STAGES.items():
            is_last = LAST_TURNS in stocks
            found = [state for state in states if state.stock.bit_count() in stocks and _is_a_choice(state, action)]
            sample = Random(seed).sample(found, min(len(found), cases // 10 if is_last else cases))
            moves = [_best(evaluation, action) for evaluation in evaluate([state.position() for state in sample])]
            came = played_out(sample, moves, stocks=8 if is_last and action != "knock" else 1)
            _report(f"{action}, {stage}", _said(moves), came)


def _first_upcards(deals: int, seed: str) -> None:
    random = Random(f"{seed} upcards")
    states = [deal_round(RULES, random) for _ in range(deals)]
    evaluations = evaluate([state.position() for state in states])
    takes, passes = ([_best(evaluation, action) for evaluation in evaluations] for action in ("take", "pass"))
    took, passed = played_out(states, takes), played_out(states, passes)
    melds = np.array([bool(take.card and not take.card.bit & take.unmatched) for take in takes])
    _report("first upcard, take", _said(takes), took)
    _report("first upcard, pass", _said(passes), passed)
    for name, some in (("melds", melds), ("melds nothing", ~melds)):
        _report(
            f"first upcard that {name}, take less pass", (_said(takes) - _said(passes))[some], (took - passed)[some]
        )


def late_knocks(rounds: int = 3 * CASES, seed: str = SEED) -> None:
    """Knocks with five cards or fewer in the stock, against the hand that the opponent really held."""
    every = (state for states in self_play(RULES, rounds, seed) for state in states)
    states = [each for each in every if each.phase == "discard" and each.stock.bit_count() <= 5 and _could_knock(each)]
    evaluations = evaluate([state.position() for state in states])
    knocks = [_best(evaluation, "knock") for evaluation in evaluations]
    ends = map(RoundState.apply, states, map(move_for, evaluations, knocks))
    came = np.array([points_for(end.turn, end) for end in ends])
    said, undercut = _said(knocks), np.array([knock.undercut_chance for knock in knocks])
    advised = np.array([evaluation.best.goes_out for evaluation in evaluations])
    for name, some in (
        ("all", np.full(len(said), True)),
        ("advised", advised),
        ("advised at under 5", advised & (said < 5)),
    ):
        _report(name, said[some], came[some])
        print(f"    undercut: said {undercut[some].mean():.1%}, came {(came[some] < 0).mean():.1%}")


def _could_knock(state: RoundState) -> bool:
    """But not go gin."""
    solver, hand = state.round_rules.solver, state.hand(state.turn)
    if solver.deadwood(hand) > RULES.knock_limit + max(solver.values):
        return False
    knocks = [move.card for move in state.legal_moves() if move.action == "knock" and move.card]
    return bool(knocks) and solver.deadwood(hand ^ knocks[0].bit) > 0


def _is_a_choice(state: RoundState, action: str) -> bool:
    """A discard that ends the round is worth just 0, and would flatter the figures."""
    return action != "discard" or state.stock.bit_count() > 2


def _best(evaluation: Evaluation, action: str) -> MoveValue:
    return next(move for move in evaluation.moves if move.action == action)


def _said(moves: Sequence[MoveValue]) -> Array:
    return np.array([move.expected_points for move in moves])


def _report(kind: str, said: Array, came: Array) -> None:
    gap, margin = mean_and_margin((said - came).tolist())
    figures = f"said {said.mean():+.1f}, came {came.mean():+.1f}, off by {gap:+.1f} ± {margin:.1f}; {len(said):,} cases"
    print(f"  {kind}: {figures}", flush=True)
