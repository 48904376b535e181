"""The judge's figures for every move of some positions, under the rules that self-play leaves out too."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import BITS, Array, each_card
from ginrummy.advisor.batch_solver import batch_solver
from ginrummy.advisor.endgames import correct_endgames
from ginrummy.advisor.endings import BIG_GIN, GIN, UNDERCUT, lost_by, won_by
from ginrummy.advisor.features import DISCARDING, DRAWING, PASSING_FIRST, Keeps, Scene
from ginrummy.advisor.judging import discards, judge, refusals
from ginrummy.advisor.network import shipped_model
from ginrummy.advisor.reading import Reading
from ginrummy.advisor.stakes import sights_of
from ginrummy.turns.position import Position


class Estimate(NamedTuple):
    """One move. For a position before the draw, the discards are those that could follow a take."""

    discarding: bool
    thrown: int
    deadwood: int
    points: float
    win_chance: float
    kept: int
    unmatched: int
    outs: int
    goes_out: bool
    gin_chance: float
    undercut_chance: float


def estimate(positions: Sequence[Position]) -> tuple[list[list[Estimate]], Reading]:
    """The positions must share their ace rules."""
    solver, (sights, real) = batch_solver(positions[0].round_rules.solver), sights_of(positions)
    scene = Scene(shipped_model(), solver, sights)
    may_throw_back = np.array([position.round_rules.rules.may_discard_taken for position in positions])
    purpose = np.array([_purpose(position) for position in positions])
    thrown = discards(solver, sights, sights.taken * ~may_throw_back)
    has_drawn = (purpose == DISCARDING) | (sights.taken != 0)
    keeps = thrown.select(has_drawn[thrown.position]).joined(
        refusals(solver, sights, purpose).select(purpose != DISCARDING)
    )
    judged = judge(scene, keeps)
    hand, position, outlook = judged.hand, judged.position, judged.outlook
    correct_endgames(scene, judged, positions)

    chances = outlook[1:]
    figures = (
        real.expected_points(outlook, position).round(2) + 0.0,  # Adding turns -0.0 into 0.0.
        real.win_chance(outlook, position).round(4).clip(0, 0.9999),  # Only a move that goes out can be sure.
    )
    columns = (
        *(keeps.purpose[hand] == DISCARDING, keeps.thrown[hand], keeps.solved.deadwood[hand], *figures),
        *(keeps.cards[hand], keeps.solved.unmatched[hand], _outs(scene, keeps)[hand], judged.goes_out),
        *(chances[won_by(GIN) | won_by(BIG_GIN)].sum(0).round(3), chances[lost_by(UNDERCUT)].sum(0).round(3)),
    )
    estimates: list[list[Estimate]] = [[] for _ in positions]
    for index, *row in zip(position.tolist(), *(column.tolist() for column in columns), strict=True):
        estimates[index].append(Estimate(*row))
    return estimates, scene.reading


def _purpose(position: Position) -> int:
    if position.phase == "offer":
        return PASSING_FIRST + position.is_dealer
    return DRAWING if position.phase == "draw" else DISCARDING


def _outs(scene: Scene, keeps: Keeps) -> Array:
    """The unseen cards that would put an unmatched card into a meld, and not by leaving as much over elsewhere."""
    hand, card = each_card(scene.solver.outs(keeps.cards) & scene.sights.unseen[keeps.position])
    then = scene.solver.solve(keeps.cards[hand] | BITS[card])
    melds = (keeps.solved.unmatched[hand] & ~then.unmatched != 0) & (then.unmatched & BITS[card] == 0)
    melds &= then.deadwood < keeps.solved.deadwood[hand]
    outs = np.zeros_like(keeps.cards)
    np.add.at(outs, hand, BITS[card] * melds)
    return outs
