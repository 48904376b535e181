"""Puts positions in the form that the networks see, with what each ending would be worth at their scores."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import NO_CARD, Array
from ginrummy.advisor.endings import BIG_GIN, GIN, KIND, KNOCK, UNDERCUT, points_of
from ginrummy.advisor.equity import Equity, as_points
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.limits import MOST_BONUSES, bonuses_of
from ginrummy.advisor.network import shipped_model
from ginrummy.advisor.seen import pile_of, top_on_offer
from ginrummy.advisor.sights import REMEMBERED, Sights
from ginrummy.deck import bits_of
from ginrummy.rules.options import Rules
from ginrummy.scoring.points import Tally
from ginrummy.turns.position import Position

HASTE = 0.1  # How often it expects an opponent who knocks at the first chance.
_MOST_TILT = 0.04
_KINDS = {"knock": KNOCK, "gin": GIN, "big_gin": BIG_GIN, "undercut": UNDERCUT}


class Stakes(NamedTuple):
    """By ending and position. The networks are shown bonuses no larger than they know; these are the real ones."""

    points: Array
    win_chances: Array  # Zeros where there is no score.
    multiplier: Array
    familiar_points: Array

    def expected_points(self, outlook: Array, position: Array) -> Array:
        multiplier = self.multiplier[position]
        unfamiliar = self.points[:, position] - self.familiar_points[:, position] * multiplier
        points: Array = outlook[0] * multiplier + (outlook[1:] * unfamiliar).sum(0)
        return points

    def win_chance(self, outlook: Array, position: Array) -> Array:
        """The expected points are learned more finely than the chances, so the chances are tilted toward them.

        Unlike `worth`, which is quicker, this always leaves true chances, so it cannot promise a sure win.
        """
        chances, points = outlook[1:], self.familiar_points[:, position]
        for _ in range(2):
            implied = (chances * points).sum(0)
            tilt = (outlook[0] - implied) / ((chances * (points - implied) ** 2).sum(0) + 1)
            chances = chances * np.exp(np.clip(tilt, -_MOST_TILT, _MOST_TILT) * points)
            chances /= chances.sum(0)
        win_chance: Array = (chances * self.win_chances[:, position]).sum(0)
        return win_chance


def sights_of(positions: Sequence[Position]) -> tuple[Sights, Stakes]:
    shares = shipped_model().shares
    numbers = np.array([_numbers(position) for position in positions]).T
    facts, latest, bonuses, multiplier = numbers[:10], numbers[10:-5], numbers[-5:-1], numbers[-1]
    familiar = np.minimum(bonuses, np.array(MOST_BONUSES)[:, None])
    points = points_of(familiar)
    real = Stakes(points_of(bonuses) * multiplier, np.zeros_like(points), multiplier, points)
    aims = real.points.copy()
    for index, position in enumerate(positions):
        if position.my_score is not None and position.opponent_score is not None:
            round_rules = position.round_rules
            chances = _win_chances(
                round_rules.rules, round_rules.multiplier, position.my_score, position.opponent_score
            )
            aims[:, index] = real.win_chances[:, index] = chances
    hand, pile, known, thrown, taken, stock, hand_size, limit, ties, layoffs = facts
    sights = Sights(
        *(hand, pile, known, thrown, latest, taken, stock, hand_size, limit, ties, layoffs),
        *(np.full(len(positions), HASTE), familiar, points, as_points(aims, points, shares)),
    )
    return sights, real


def _numbers(position: Position) -> tuple[int, ...]:
    round_rules, rules = position.round_rules, position.round_rules.rules
    card = top_on_offer(position) or position.taken
    taken = card.bit if card else 0
    latest = [*map(place_of, position.opponent_discards[: -REMEMBERED - 1 : -1]), *[NO_CARD] * REMEMBERED]
    # With no pile given there is no upcard, and the stock would be a card longer than it ever is.
    stock = min(position.stock_count, 51 - 2 * rules.hand_size - (position.phase == "discard" and not card))
    return (
        *(position.hand | taken, pile_of(position) & ~taken, position.opponent_known),
        *(bits_of(position.opponent_discards), taken, stock),
        *(rules.hand_size, round_rules.knock_limit, rules.tie_undercuts, rules.layoff_on_gin),
        *(*latest[:REMEMBERED], *bonuses_of(rules), round_rules.multiplier),
    )


def win_chances_after(position: Position, tallies: list[Tally]) -> Array:
    """For a player with a score, after each of these results of going out."""
    rules, multiplier = position.round_rules.rules, position.round_rules.multiplier
    boxes = _box_points(rules, multiplier)
    gains = np.array([tally.points + boxes[_KINDS[tally.outcome]] if tally.winner else 0 for tally in tallies])
    wins = np.array([tally.winner == "knocker" for tally in tallies])
    mine, theirs = (rules.target - (score or 0) for score in (position.my_score, position.opponent_score))
    return _equity(rules).chance(mine - gains * wins, theirs - gains * ~wins)


def _box_points(rules: Rules, multiplier: int) -> Array:
    """What the boxes of each kind of ending add toward the target."""
    extra = np.array([0, rules.gin_extra_boxes, rules.gin_extra_boxes, rules.undercut_extra_boxes])
    points: Array = (1 + extra * multiplier) * rules.box_bonus * rules.boxes_count_toward_target
    return points


@lru_cache(maxsize=4)  # Each holds a third of a megabyte.
def _equity(rules: Rules) -> Equity:
    shares = shipped_model().shares * ((KIND != BIG_GIN) | (rules.big_gin_bonus > 0))
    shares = shares if rules.knock_limit else shares * (KIND == GIN)
    return Equity(shares, np.array(bonuses_of(rules)), rules.spades_double / 4, int(_box_points(rules, 1)[KNOCK]))


@lru_cache(maxsize=2048)
def _win_chances(rules: Rules, multiplier: int, mine: int, theirs: int) -> Array:
    needs, bonuses = rules.target - np.array([[mine], [theirs]]), np.array(bonuses_of(rules))[:, None]
    boxes = _box_points(rules, multiplier)[KIND, None]
    return _equity(rules).after_endings(needs[0], needs[1], bonuses, multiplier, boxes).ravel()
