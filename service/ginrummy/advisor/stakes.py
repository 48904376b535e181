"""Puts positions in the form that the networks see, with what each ending would be worth at their scores."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.arrays import NO_CARD, Array
from ginrummy.advisor.endings import BIG_GIN, GIN, KIND, points_of
from ginrummy.advisor.equity import Equity, as_points
from ginrummy.advisor.limits import MOST_BONUSES, bonuses_of
from ginrummy.advisor.network import shipped_model
from ginrummy.advisor.options import pile_of, place_of, top_on_offer
from ginrummy.advisor.sights import REMEMBERED, Sights
from ginrummy.deck import bits_of
from ginrummy.rules.options import Rules
from ginrummy.turns.position import Position

HASTE = 0.1  # How often it expects an opponent who knocks at the first chance.


class Stakes(NamedTuple):
    """By ending and position. The networks are shown bonuses no larger than they know; these are the real ones."""

    points: Array
    win_chances: Array  # Zeros where there is no score.


def sights_of(positions: Sequence[Position]) -> tuple[Sights, Stakes]:
    shares = shipped_model().shares
    numbers = np.array([_numbers(position) for position in positions]).T
    facts, latest, bonuses, multiplier = numbers[:10], numbers[10:-5], numbers[-5:-1], numbers[-1]
    familiar = np.minimum(bonuses, np.array(MOST_BONUSES)[:, None])
    points, real = points_of(familiar), Stakes(points_of(bonuses) * multiplier, np.zeros((len(shares), len(positions))))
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


def _box(rules: Rules) -> int:
    return rules.box_bonus if rules.boxes_count_toward_target else 0


@lru_cache(maxsize=4)  # Each holds a third of a megabyte.
def _equity(bonuses: tuple[int, ...], only_gin: bool, spades_double: bool, box: int) -> Equity:
    shares = shipped_model().shares * ((KIND != BIG_GIN) | (bonuses[BIG_GIN] > 0))
    return Equity(shares * (KIND == GIN) if only_gin else shares, np.array(bonuses), spades_double / 4, box)


@lru_cache(maxsize=2048)
def _win_chances(rules: Rules, multiplier: int, mine: int, theirs: int) -> Array:
    bonuses, box = bonuses_of(rules), _box(rules)
    needs = rules.target - np.array([[mine], [theirs]])
    equity = _equity(bonuses, rules.knock_limit == 0, rules.spades_double, box)
    boxes = 1 + np.array([0, rules.gin_extra_boxes, rules.gin_extra_boxes, rules.undercut_extra_boxes]) * multiplier
    return equity.after_endings(needs[0], needs[1], np.array(bonuses)[:, None], multiplier, box * boxes[KIND, None])[
        :, 0
    ]
