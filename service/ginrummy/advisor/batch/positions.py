"""Positions in bulk: what the player on turn can see in each of many rounds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ginrummy.advisor.batch.arrays import BITS, NO_CARD, Array, count, integers
from ginrummy.advisor.evaluation import place_of
from ginrummy.advisor.limits import bonuses_of
from ginrummy.advisor.seen import MOST_DISCARDS, exposed_in, pile_of, top_on_offer
from ginrummy.deck.card import DECK, WHOLE_DECK, Card, bits_of
from ginrummy.rules.round_rules import RoundRules
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position, stock_at_the_deal

REMEMBERED = 8  # How many of a player's discards are kept in order.


class BatchRules(NamedTuple):
    """The ace rules are the solver's, and so are the same for a whole batch."""

    hand_size: Array
    knock_limit: Array
    bonuses: Array  # A row each for a knock, gin, big gin and an undercut.
    tie_undercuts: Array
    layoff_on_gin: Array
    may_discard_taken: Array
    last_discard_knock: Array

    @classmethod
    def of(cls, rounds: Sequence[RoundRules]) -> "BatchRules":
        tables = [round_rules.rules for round_rules in rounds]
        return cls(
            hand_size=integers(rules.hand_size for rules in tables),
            knock_limit=integers(round_rules.knock_limit for round_rules in rounds),
            bonuses=integers(map(bonuses_of, tables)).T,
            tie_undercuts=np.array([rules.tie_undercuts for rules in tables]),
            layoff_on_gin=np.array([rules.layoff_on_gin for rules in tables]),
            may_discard_taken=np.array([rules.may_discard_taken for rules in tables]),
            last_discard_knock=np.array([rules.last_discard_knock for rules in tables]),
        )

    @property
    def whole_stock(self) -> Array:
        """What is left after both hands and the first upcard."""
        cards: Array = len(DECK) - 2 * self.hand_size - 1
        return cards


class History(NamedTuple):
    """What one player has done in the open."""

    known: Array  # Taken from the pile, and still held.
    thrown: Array  # Wherever those cards are now.
    thrown_twice: Array
    latest: Array  # The discards, newest first, in REMEMBERED rows.
    discards: Array  # How many there were.

    @classmethod
    def of(cls, known: Sequence[int], discards: Sequence[Sequence[Card]]) -> "History":
        latest = np.full((REMEMBERED, len(known)), NO_CARD, np.int64)
        for column, cards in enumerate(discards):
            newest_first = cards[::-1][:REMEMBERED]
            latest[: len(newest_first), column] = [place_of(card) for card in newest_first]
        return cls(
            known=integers(known),
            thrown=integers(map(bits_of, discards)),
            thrown_twice=integers(bits_of(card for card in cards if cards.count(card) > 1) for cards in discards),
            latest=latest,
            discards=integers(map(len, discards)),
        )

    def after_discard(self, card: Array) -> "History":
        """NO_CARD changes nothing."""
        bit = BITS[card]
        return History(
            known=self.known & ~bit,
            thrown=self.thrown | bit,
            thrown_twice=self.thrown_twice | self.thrown & bit,
            latest=np.where(bit != 0, np.vstack([card, self.latest[:-1]]), self.latest),
            discards=self.discards + (bit != 0),
        )


class PositionBatch(NamedTuple):
    """As with a `Position`, nothing hidden can be reached from here."""

    rules: BatchRules
    hand: Array
    mine: History
    theirs: History
    pile: Array
    top: Array  # The card of the pile that may be taken, or none.
    taken: Array  # In this turn.
    stock_count: Array
    is_offer: Array  # Whether to leave the top card is to pass, and not to draw.
    is_dealer: Array
    threw_back: Array  # Whether the opponent has just thrown back the card that they took.

    @classmethod
    def of(cls, positions: Sequence[Position]) -> "PositionBatch":
        return cls(
            rules=BatchRules.of([position.round_rules for position in positions]),
            hand=integers(position.hand for position in positions),
            mine=History.of(
                known=[exposed_in(position) for position in positions],
                discards=[_own_discards(position) for position in positions],
            ),
            theirs=History.of(
                known=[position.opponent_known for position in positions],
                discards=[position.opponent_discards for position in positions],
            ),
            pile=integers(map(pile_of, positions)),
            top=integers(_bit(top_on_offer(position)) for position in positions),
            taken=integers(_bit(position.taken) for position in positions),
            stock_count=integers(map(_stock_count, positions)),
            is_offer=np.array([position.phase == "offer" for position in positions]),
            is_dealer=np.array([position.is_dealer for position in positions]),
            threw_back=np.array([position.opponent_threw_back for position in positions]),
        )

    @property
    def size(self) -> int:
        return len(self.hand)

    @property
    def unseen(self) -> Array:
        unseen: Array = WHOLE_DECK & ~(self.hand | self.pile | self.theirs.known)
        return unseen

    @property
    def hidden_count(self) -> Array:
        """How many of the opponent's cards are not known."""
        hidden: Array = self.rules.hand_size - count(self.theirs.known)
        return hidden

    @property
    def stock_is_spent(self) -> Array:
        return self.stock_count <= CARDS_NEVER_DRAWN

    @property
    def top_has_gone_round(self) -> Array:
        gone_round: Array = (self.top & self.theirs.thrown_twice != 0) | (self.theirs.discards > MOST_DISCARDS)
        return gone_round

    def after_take(self) -> "PositionBatch":
        """Where there is no card to take, nothing changes."""
        return self._replace(
            hand=self.hand | self.top,
            mine=self.mine._replace(known=self.mine.known | self.top),
            pile=self.pile & ~self.top,
            top=np.zeros_like(self.top),
            taken=self.taken | self.top,
        )

    def after_draw(self, card: Array) -> "PositionBatch":
        return self._replace(hand=self.hand | BITS[card], top=np.zeros_like(self.top), stock_count=self.stock_count - 1)

    def dies_with(self, thrown: Array) -> Array:
        """Whether this discard, or a pass for NO_CARD, leaves a dead hand."""
        throws_back = BITS[thrown] & self.taken != 0
        # The last discard is offered once: after a take or a pass, it is not the last draw's discard.
        is_offered = self.rules.last_discard_knock & (self.taken == 0) & (thrown != NO_CARD)
        dies: Array = np.where(self.stock_is_spent, ~is_offered, throws_back & self.threw_back)
        return dies


def _stock_count(position: Position) -> int:
    """With no pile given there is no upcard, and by default the stock would be a card longer than it ever is."""
    rules = position.round_rules.rules
    has_drawn = position.phase == "discard" and not position.taken and not rules.eleven_card_deal
    return min(position.stock_count, stock_at_the_deal(rules.hand_size) - has_drawn)


def _bit(card: Card | None) -> int:
    return card.bit if card else 0


def _own_discards(position: Position) -> list[Card]:
    """A position does not list them, but they are the pile's other cards."""
    not_own = {*position.opponent_discards, position.round_rules.first_upcard}
    return [card for card in position.discard_pile if card not in not_own]
