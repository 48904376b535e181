"""Every move of some positions, with the judge's outlook after it."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import BITS, NO_CARD, Array, each_card, index_of
from ginrummy.advisor.batch_solver import BatchSolver
from ginrummy.advisor.endings import BIG_GIN, ENDINGS, GIN, KNOCK, NOBODY_SCORES, SIGN, UNDERCUT, lost_by, won_by, worth
from ginrummy.advisor.features import DISCARDING, DRAWING, Keeps, Scene, describe
from ginrummy.advisor.network import activations, softmax
from ginrummy.advisor.sights import Sights

OUTLOOK = 1 + ENDINGS  # The judge gives two outlooks: on playing on, and on going out now.
POINTS_SCALE = 20
LAST_STOCK = 2  # These cards are never drawn.
# The endings that going out can have, by the bonus that it plays for.
_RULED_OUT = np.where([won_by(KNOCK) | lost_by(UNDERCUT) | (SIGN == 0), won_by(GIN), won_by(BIG_GIN)], 0, -100).T


class Judged(NamedTuple):
    """A row for playing on with each hand kept, and then one for each that may go out."""

    keeps: Keeps
    features: Array
    hand: Array  # Which of `keeps` it is.
    goes_out: Array
    outlook: Array
    worth: Array

    @property
    def position(self) -> Array:
        return self.keeps.position.take(self.hand)


def discards(solver: BatchSolver, sights: Sights, barred: Array) -> Keeps:
    """The hand after each discard; and for big gin, the whole hand."""
    position, thrown = each_card(sights.hand & ~barred)
    whole = np.flatnonzero(sights.bonuses[BIG_GIN])
    whole = whole[solver.deadwood(sights.hand[whole]) == 0]
    position, thrown = np.append(position, whole), np.append(thrown, np.full(len(whole), NO_CARD))
    cards = sights.hand[position] ^ BITS[thrown]
    return Keeps(position, cards, thrown, np.full(len(cards), DISCARDING), solver.solve(cards))


def are_plausible(scene: Scene, keeps: Keeps) -> Array:
    """The discards that break no meld, or lose little by it; but not a low card from a hand that is far from gin."""
    whole = scene.solver.solve(scene.sights.hand).select(keeps.position)
    kept = keeps.solved
    spares_melds = (kept.deadwood <= whole.deadwood + 2) | (kept.fewest_unmatched <= whole.fewest_unmatched)
    too_low = (kept.deadwood > whole.after_discard + 6) & (kept.fewest_unmatched >= 4)
    plausible: Array = spares_melds & ~too_low
    return plausible


def refusals(solver: BatchSolver, sights: Sights, purpose: Array) -> Keeps:
    """The hand of each position that leaves the top card, to draw or to pass."""
    cards = sights.hand ^ sights.taken
    thrown = np.where(purpose == DRAWING, NO_CARD, index_of(sights.taken))
    return Keeps(np.arange(len(cards)), cards, thrown, purpose, solver.solve(cards))


def bonus_kind(keeps: Keeps) -> Array:
    return np.where(keeps.solved.deadwood > 0, KNOCK, np.where(keeps.thrown == NO_CARD, BIG_GIN, GIN))


def sure_bonus(sights: Sights, keeps: Keeps) -> Array:
    """Gin's bonus is certain, so the judge is left to estimate only the rest."""
    bonus: Array = sights.bonuses[bonus_kind(keeps), keeps.position] * (keeps.solved.deadwood == 0)
    return bonus


def judge(scene: Scene, keeps: Keeps) -> Judged:
    sights, features = scene.sights, describe(scene, keeps)
    outputs = activations(scene.model.judge, features)[-1]
    discarding = keeps.purpose == DISCARDING
    plays_on = np.flatnonzero(~discarding | (keeps.thrown != NO_CARD))
    goes_out = np.flatnonzero(discarding & (keeps.solved.deadwood <= sights.knock_limit[keeps.position]))
    hand, out, first = np.append(plays_on, goes_out), keeps.select(goes_out), len(plays_on)

    outlook = np.hstack([outputs[:OUTLOOK].take(plays_on, 1), outputs[OUTLOOK:].take(goes_out, 1)])
    outlook[0] *= POINTS_SCALE
    outlook[0, first:] += sure_bonus(sights, out)
    outlook[1:, first:] += _RULED_OUT[:, bonus_kind(out)]
    outlook[1:] = softmax(outlook[1:])
    position = keeps.position[hand]
    outlook[:, np.flatnonzero(sights.stock[position[:first]] <= LAST_STOCK)] = NOBODY_SCORES
    value = worth(outlook, sights.points.take(position, 1), sights.stakes.take(position, 1))
    return Judged(keeps, features, hand, np.arange(len(hand)) >= first, outlook, value)
