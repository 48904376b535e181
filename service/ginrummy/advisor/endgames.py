"""Moves after which the end is in sight. Self-play meets them too seldom, so their outlooks are worked out."""

from collections.abc import Sequence

import numpy as np

from ginrummy.advisor.arrays import BITS, NO_CARD, best_of_each, each_card
from ginrummy.advisor.endings import GIN, KNOCK, NOBODY_SCORES, certain
from ginrummy.advisor.features import DISCARDING, DRAWING, Scene
from ginrummy.advisor.judging import LAST_STOCK, Judged, discards, judge
from ginrummy.advisor.reading import DEADWOOD_MARKS, DEADWOOD_SCALE, GINS, WANTED
from ginrummy.turns.position import Position

_LEFT_AFTER_A_TURN = 0.7  # Of the opponent's deadwood, as measured by playing such hands out.


def correct_endgames(scene: Scene, judged: Judged, positions: Sequence[Position]) -> None:
    _draw_the_last_card(scene, judged)
    _wait_with_gin(scene, judged)
    _end_early(scene, judged, positions)


def _draw_the_last_card(scene: Scene, judged: Judged) -> None:
    """After that draw, the player goes out if it pays, and otherwise the hand is dead."""
    sights, drawing = scene.sights, judged.keeps.purpose[judged.hand] == DRAWING
    rows = np.flatnonzero(drawing & (sights.stock[judged.position] == LAST_STOCK + 1))
    if not rows.size:
        return
    which, card = each_card(sights.unseen[judged.position[rows]])
    row = rows[which]
    where, drawn = judged.position[row], judged.keeps.cards[judged.hand[row]] | BITS[card]
    keeps = discards(scene.solver, sights.select(where)._replace(hand=drawn), np.zeros_like(drawn))
    least = best_of_each(keeps.position, (keeps.thrown == NO_CARD) - 2.0 * keeps.solved.deadwood, len(drawn))
    then = judge(scene, keeps.select(least)._replace(position=where))
    pays = then.goes_out & (then.worth > 0)
    draw = then.hand[pays]
    gains = (then.outlook[:, pays] - NOBODY_SCORES) * scene.reading.in_stock[card[draw], where[draw]]
    judged.outlook[:, rows] = NOBODY_SCORES
    np.add.at(judged.outlook.T, row[draw], gains.T)


def _wait_with_gin(scene: Scene, judged: Judged) -> None:
    """A hand that is all melded goes gin on its next draw, unless the opponent has a turn first and does so."""
    sights, keeps, reading = scene.sights, judged.keeps, scene.reading
    waits = keeps.purpose[judged.hand] != DRAWING
    draws_again = sights.stock[judged.position] > LAST_STOCK + waits
    rows = np.flatnonzero(~judged.goes_out & (keeps.solved.deadwood[judged.hand] == 0) & draws_again)
    if not rows.size:
        return
    where, waits, gins = judged.position[rows], waits[rows], reading.cards[GINS]
    # A card that they wait for is not in their hand, so it is as likely to be drawn as any.
    drawn = (gins * (reading.in_stock > 0)).sum(0) * reading.in_stock.max(0)
    risk = waits * np.minimum(drawn[where] + gins[keeps.thrown[judged.hand[rows]], where], 1)
    theirs = np.maximum(reading.gauge[-1, where] * DEADWOOD_SCALE * _LEFT_AFTER_A_TURN**waits, 1)
    sign, kind, bonus = np.ones_like(rows), np.full_like(rows, GIN), sights.bonuses[GIN, where]
    won, lost = certain(sign, kind, theirs, bonus), certain(-sign, kind, np.zeros_like(rows), bonus)
    judged.outlook[:, rows] = won + risk * (lost - won)


def _end_early(scene: Scene, judged: Judged, positions: Sequence[Position]) -> None:
    """Corrects the outlooks of discards that end the round: a second throw-back, and a last one that may be taken."""
    sights, where, keeps = scene.sights, judged.position, judged.keeps
    thrown, discarded = keeps.thrown[judged.hand], ~judged.goes_out & (keeps.purpose[judged.hand] == DISCARDING)
    threw_back = np.array([position.opponent_threw_back for position in positions])
    judged.outlook[:, discarded & threw_back[where] & (BITS[thrown] == sights.taken[where])] = NOBODY_SCORES

    offered = np.array([position.round_rules.rules.last_discard_knock for position in positions])
    rows = np.flatnonzero(discarded & (offered & (sights.stock <= LAST_STOCK) & (sights.taken == 0))[where])
    if rows.size:
        where, deadwood = where[rows], keeps.solved.deadwood[judged.hand[rows]]
        gins, wanted = scene.reading.cards[[GINS, WANTED]][:, thrown[rows], where]
        limit, is_near = sights.knock_limit[where], scene.reading.gauge[DEADWOOD_MARKS.index(20), where]
        knocks = np.maximum(wanted * is_near - gins, 0) * np.minimum(limit / 10, 1) * (deadwood > limit)
        for kind, chance, margin in ((GIN, gins, deadwood), (KNOCK, knocks, deadwood - limit // 2)):
            lost = certain(np.full(rows.size, -1), np.full(rows.size, kind), margin, sights.bonuses[kind, where])
            judged.outlook[:, rows] += chance * (lost - NOBODY_SCORES)
