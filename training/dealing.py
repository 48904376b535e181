"""The rounds that the advisor learns from: their rules, their scores and their players."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, select, shuffled
from ginrummy.advisor.batch.positions import BatchRules, History, PositionBatch
from ginrummy.advisor.batch.table import Table, TurnEnd
from ginrummy.advisor.equity import Race
from ginrummy.advisor.model.endings import ENDINGS, ending_points
from ginrummy.advisor.model.features import Aims
from ginrummy.deck.card import WHOLE_DECK
from ginrummy.rules.options import Rules

# EAGER knocks as soon as it may; GREEDY also plays for the least deadwood; PATIENT waits for gin.
LEARNER, EAGER, GREEDY, PATIENT = range(4)
_HOUSE_RULES = 0.22
_WITH_SCORES = 0.7
_FORGETFUL = 0.06
_MOST_HASTE = 0.45
_WITH_PATIENCE = 0.12  # Of the rounds with no hasty seat.
_LONG_GAME = Rules(target=200)


class Memory(NamedTuple):
    """The cards that the players remember, since people who ask for advice often give only some of the pile."""

    pile: Array
    discards: Array  # Those that they also remember as the opponent's.

    def recall(self, seen: PositionBatch) -> PositionBatch:
        thrown = seen.theirs.thrown & self.discards
        is_recalled = BITS[seen.theirs.latest] & thrown != 0
        closing_gaps = np.argsort(~is_recalled, axis=0, stable=True)
        latest = np.take_along_axis(np.where(is_recalled, seen.theirs.latest, NO_CARD), closing_gaps, axis=0)
        pile = seen.pile & (self.pile | thrown | seen.top)
        return seen._replace(pile=pile, theirs=seen.theirs._replace(thrown=thrown, latest=latest))


class Rounds(NamedTuple):
    """Those still in play."""

    number: Array  # Which of the batch each is.
    table: Table
    aims: Aims
    memory: Memory
    styles: Array  # A row for the player on turn, and one for the other.

    def after(self, ended: TurnEnd) -> "Rounds":
        return Rounds(
            number=self.number[ended.goes_on],
            table=ended.table,
            aims=select(self.aims, ended.goes_on).opposite(),
            memory=select(self.memory, ended.goes_on),
            styles=self.styles[::-1, ended.goes_on],
        )


class Dealer:
    def __init__(self, size: int, random: Generator) -> None:
        self._size, self._random = size, random

    def deal(self, wins: Array) -> Rounds:
        rules = self._rules()
        haste = _MOST_HASTE * self._random.random(self._size) ** 2
        return Rounds(
            number=np.arange(self._size),
            table=deal_table(rules, offers_upcard=self._sometimes(0.7), random=self._random),
            aims=Aims(utilities=self._utilities(rules, wins), haste=haste),
            memory=self._memory(),
            styles=self._styles(haste),
        )

    def _sometimes(self, chance: float) -> Array:
        return self._random.random(self._size) < chance

    def _rules(self) -> BatchRules:
        has_house_rules = self._sometimes(_HOUSE_RULES)

        def rule(usual: int, changed: float, others: list[int]) -> Array:
            return np.where(has_house_rules & self._sometimes(changed), self._random.choice(others, self._size), usual)

        gin_only, set_by_upcard, generous = [0] * 6, [*range(1, 10)] * 2, [12, 15, 20, 25]
        knock_bonus = rule(0, 0.12, [5, 10, 10, 15, 25])
        gin_bonus = rule(25, 0.4, [0, 10, 20, 20, 20, 30, 40, 50])
        big_gin_bonus = (gin_bonus + self._random.choice([6, 6, 6, 25], self._size)) * self._sometimes(0.25)
        undercut_bonus = rule(25, 0.5, [0, 10, 10, 10, 15, 20, 20, 30, 40, 50])
        return BatchRules(
            hand_size=rule(10, 0.2, [7, 7, 7, 8, 9]),
            knock_limit=rule(10, 0.6, gin_only + set_by_upcard + generous),
            bonuses=np.array([knock_bonus, gin_bonus, big_gin_bonus, undercut_bonus]),
            tie_undercuts=self._sometimes(0.7),
            layoff_on_gin=rule(0, 0.08, [1]) == 1,
            may_discard_taken=np.zeros(self._size, bool),
            last_discard_knock=self._sometimes(0.15),
        )

    def _utilities(self, rules: BatchRules, wins: Array) -> Array:
        """Most rounds are part of a game to 100, and a quarter of the players have yet to score."""
        target = np.where(self._sometimes(0.1), _LONG_GAME.target, 100)
        mine, theirs = (np.where(self._sometimes(0.25), 100, self._random.integers(target) + 1) for _ in range(2))
        race, points = Race(_LONG_GAME, wins), ending_points(rules.bonuses)
        chances = race.chance_after(ENDINGS.sign[:, None], abs(points), mine, theirs)
        return np.where(self._sometimes(_WITH_SCORES), race.on_scale_of(points, chances), points).astype(np.float32)

    def _styles(self, haste: Array) -> Array:
        # At most one seat is hasty, this often, so that a learner's opponent is hasty with the chance that it is told.
        has_hasty_seat = self._random.random(self._size) < 2 * haste / (1 + haste)
        is_that_seat = self._random.integers(2, size=self._size) == np.arange(2)[:, None]
        hasty = self._random.choice([EAGER, GREEDY], self._size)
        style = np.select([has_hasty_seat, self._sometimes(_WITH_PATIENCE)], [hasty, PATIENT], LEARNER)
        return np.where(is_that_seat, style, LEARNER)

    def _memory(self) -> Memory:
        forgetful = self._sometimes(_FORGETFUL)
        some_cards = self._random.integers(WHOLE_DECK, size=self._size)
        none_some_or_all = np.choose(self._random.integers(3, size=self._size), [0, some_cards, WHOLE_DECK])
        pile = np.where(forgetful, none_some_or_all, WHOLE_DECK)
        return Memory(pile=pile, discards=np.where(forgetful & self._sometimes(0.7), 0, pile))


def deal_table(rules: BatchRules, offers_upcard: Array, random: Generator) -> Table:
    size, stock_count = len(offers_upcard), rules.whole_stock
    deck = shuffled(np.full(size, WHOLE_DECK, np.int64), random)
    above_stock = np.arange(NO_CARD)[:, None] - stock_count

    def cards_from(first: Array | int, last: Array | int) -> Array:
        cards: Array = (BITS[deck] * ((first <= above_stock) & (above_stock <= last))).sum(0)
        return cards

    upcard, nothing_yet = cards_from(0, 0), History.of(known=[0] * size, discards=[()] * size)
    seen = PositionBatch(
        rules=rules,
        hand=cards_from(1, rules.hand_size),
        mine=nothing_yet,
        theirs=nothing_yet,
        pile=upcard,
        top=upcard,
        taken=np.zeros_like(upcard),
        stock_count=stock_count,
        is_offer=offers_upcard,
        is_dealer=np.zeros(size, bool),
        threw_back=np.zeros(size, bool),
    )
    return Table(seen=seen, other_hand=cards_from(rules.hand_size + 1, 2 * rules.hand_size), stock=deck)
