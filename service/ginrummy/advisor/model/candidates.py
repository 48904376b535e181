"""The hands that a player could keep: after each discard, or on leaving the top card."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, best_of_each, each_card, index_of, select
from ginrummy.advisor.batch.positions import PositionBatch
from ginrummy.advisor.batch.showdown import BIG_GIN
from ginrummy.advisor.batch.solver import BatchSolver, Solved

# What becomes of the hand: a card is discarded from it, it draws, or the upcard is passed by either player.
DISCARDING, DRAWING, PASSING_FIRST, PASSING_SECOND = range(4)


class Candidates(NamedTuple):
    position: Array  # Which column of the positions each belongs to.
    cards: Array
    thrown: Array  # The card left for the opponent; NO_CARD for a draw and for big gin.
    purpose: Array
    solved: Solved


def discards(solver: BatchSolver, positions: PositionBatch, barred: Array) -> Candidates:
    """The hand after each discard but the `barred` one; and for big gin, the whole hand."""
    position, thrown = each_card(positions.hand & ~barred)
    big_gins = np.flatnonzero(positions.rules.bonuses[BIG_GIN])
    if big_gins.size:
        big_gins = big_gins[solver.deadwood(positions.hand[big_gins]) == 0]
        position, thrown = np.append(position, big_gins), np.append(thrown, np.full(len(big_gins), NO_CARD))
    cards = positions.hand[position] ^ BITS[thrown]
    purpose = np.full(len(cards), DISCARDING)
    return Candidates(position=position, cards=cards, thrown=thrown, purpose=purpose, solved=solver.solve(cards))


def declines(solver: BatchSolver, holding: PositionBatch) -> Candidates:
    """The hand that leaves the top card. The positions are as after taking it, so one reading serves both moves."""
    cards = holding.hand ^ holding.taken
    return Candidates(
        position=np.arange(holding.size),
        cards=cards,
        thrown=np.where(holding.is_offer, index_of(holding.taken), NO_CARD),
        purpose=np.where(holding.is_offer, PASSING_FIRST + holding.is_dealer, DRAWING),
        solved=solver.solve(cards),
    )


def are_plausible(solver: BatchSolver, positions: PositionBatch, candidates: Candidates) -> Array:
    """The discards that break no meld, or lose little by it.

    Low cards are among them. Advice often throws one, and a reader who never met that would take it for strength.
    """
    whole, kept = select(solver.solve(positions.hand), candidates.position), candidates.solved
    plausible: Array = (kept.deadwood <= whole.deadwood + 2) | (kept.fewest_unmatched <= whole.fewest_unmatched)
    return plausible


def leave_least(candidates: Candidates, positions: int) -> Array:
    """Marks one candidate of each position, with the least deadwood."""
    marked = np.zeros(len(candidates.cards), bool)
    marked[best_of_each(candidates.position, -candidates.solved.deadwood.astype(float), positions)] = True
    return marked


def is_tempting(solver: BatchSolver, positions: PositionBatch) -> Array:
    """Whether the top card melds, is low, or would add two outs or more."""
    outs = solver.outs(positions.hand)
    new_outs = solver.outs(positions.hand | positions.top) & ~outs & positions.unseen
    is_low = solver.values[index_of(positions.top)] <= 4
    tempting: Array = (outs & positions.top != 0) | is_low | (np.bitwise_count(new_outs) >= 2)
    return tempting
