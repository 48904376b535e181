"""Where the cards that are known settle a figure, the rules give it and not the networks."""

from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import NO_CARD, Array
from ginrummy.advisor.estimates import Estimate
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.explain.facts import completing
from ginrummy.advisor.reading import DEADWOOD_MARKS, DEADWOOD_SCALE, HELD, UNMATCHED, WANTED, Reading
from ginrummy.advisor.stakes import win_chances_after
from ginrummy.deck import DECK, cards_in
from ginrummy.scoring.points import count_points
from ginrummy.solver.defense import least_deadwood
from ginrummy.turns.position import Position

_TYPICAL = np.array([1.5, 3.5, 5.5, 7.5, 9.5, 13, 18, 25, 45])  # Deadwood between each two of the gauge's marks.


class OtherHand(NamedTuple):
    deadwood: float
    held: list[float]
    held_unmatched: list[float]
    wanted: list[float]


def other_hand(position: Position, reading: Reading, column: int) -> OtherHand:
    known, solver = position.opponent_known, position.round_rules.solver
    held, unmatched, wanted = reading.cards[[HELD, UNMATCHED, WANTED], :NO_CARD, column].round(3).tolist()
    deadwood = max(1.0, round(float(reading.gauge[-1, column]) * DEADWOOD_SCALE, 1))
    if _is_all_known(position):
        laid = solver.laydowns(known)[0]
        deadwood, wanted = float(laid.deadwood), [0.0] * len(DECK)
        unmatched = [float(card.bit & laid.unmatched > 0) for card in DECK]
    for card in cards_in(completing(position, known)):
        wanted[place_of(card)] = 1.0
    return OtherHand(deadwood, held, unmatched, wanted)


def settled(position: Position, move: Estimate, other: OtherHand, gauge: Array) -> Estimate:
    """A move that goes out: exactly, against a hand that is all known, and for gin, from their deadwood alone."""
    round_rules, solver = position.round_rules, position.round_rules.solver
    if move.deadwood and not _is_all_known(position):
        return move
    melds = solver.laydowns(move.kept)[0].melds if round_rules.allows_layoffs(move.deadwood) else ()
    if _is_all_known(position):
        theirs: float = least_deadwood(position.opponent_known, melds, solver)
        deadwoods, chances = np.array([theirs]), np.ones(1)
    else:
        openings = cards_in(solver.openings(melds))
        theirs = other.deadwood - sum(other.held_unmatched[place_of(c)] * solver.card_value(c) for c in openings)
        chances = np.diff(np.maximum.accumulate([0, *gauge[: len(DEADWOOD_MARKS)], 1]))
        deadwoods = np.maximum(_TYPICAL * theirs / (chances @ _TYPICAL), 1)
    tallies = [count_points(round_rules, move.deadwood, round(left), move.thrown == NO_CARD) for left in deadwoods]
    # The deadwoods were rounded, which must not move the mean.
    points = tallies[0].knocker_gain + (theirs - round(deadwoods[0])) * round_rules.multiplier
    win_chance = float(chances @ win_chances_after(position, tallies)) if position.my_score is not None else 0.0
    return move._replace(
        points=round(points, 2) + 0.0,
        win_chance=round(win_chance, 4) if win_chance > 1 - 1e-9 else min(round(win_chance, 4), 0.9999),
        undercut_chance=float(tallies[0].outcome == "undercut"),
    )


def _is_all_known(position: Position) -> bool:
    return position.opponent_known.bit_count() == position.round_rules.rules.hand_size
