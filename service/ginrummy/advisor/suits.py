"""Suits do not matter, so a position is always evaluated with them in one standard order.

The solver breaks ties by suit, and so do the samples in a play-out. Without this, the names of the suits would show
in the figures.
"""

from dataclasses import replace
from typing import NamedTuple

from ginrummy.advisor.evaluation import MoveValue, OpponentReading, place_of
from ginrummy.deck.card import DECK, LANE, Card
from ginrummy.solver.melds import MeldBook
from ginrummy.solver.search import in_order
from ginrummy.turns.position import Position

_SUITS = range(4)


class Renaming(NamedTuple):
    """For each suit, by its place in the deck, the suit that it becomes."""

    suits: tuple[int, ...]

    def reversed(self) -> "Renaming":
        return Renaming(tuple(self.suits.index(suit) for suit in _SUITS))

    def cards(self, cards: int) -> int:
        clubs, diamonds, hearts, spades = self.suits
        low = (cards & LANE) << 13 * clubs | (cards >> 13 & LANE) << 13 * diamonds
        return low | (cards >> 26 & LANE) << 13 * hearts | cards >> 39 << 13 * spades

    def card(self, card: Card) -> Card:
        suit, rank = divmod(place_of(card), 13)
        return DECK[13 * self.suits[suit] + rank]

    def position(self, position: Position) -> Position:
        """The knock limit and the doubling that the first upcard set are facts of the round, and stay."""
        upcard = position.round_rules.first_upcard
        return position._replace(
            round_rules=position.round_rules._replace(first_upcard=upcard and self.card(upcard)),
            hand=self.cards(position.hand),
            discard_pile=tuple(map(self.card, position.discard_pile)),
            opponent_known=self.cards(position.opponent_known),
            opponent_discards=tuple(map(self.card, position.opponent_discards)),
            taken=position.taken and self.card(position.taken),
        )

    def move(self, move: MoveValue, book: MeldBook) -> MoveValue:
        melds = move.melds and in_order(tuple(book.melds[self.cards(meld.bits)] for meld in move.melds))
        return replace(
            move,
            card=move.card and self.card(move.card),
            then_discard=move.then_discard and self.card(move.then_discard),
            kept=self.cards(move.kept),
            unmatched=self.cards(move.unmatched),
            outs=self.cards(move.outs),
            melds=melds,
        )

    def reading(self, reading: OpponentReading) -> OpponentReading:
        sources = [13 * suit + rank for suit in self.reversed().suits for rank in range(13)]
        return OpponentReading(
            deadwood=reading.deadwood,
            held=[reading.held[place] for place in sources],
            held_unmatched=[reading.held_unmatched[place] for place in sources],
            wanted=[reading.wanted[place] for place in sources],
        )


def to_standard_order(position: Position) -> Renaming:
    signatures = _signatures(position)
    return Renaming(tuple(sorted(_SUITS, key=signatures.__getitem__))).reversed()


def even_out_twins(position: Position, moves: list[MoveValue]) -> list[MoveValue]:
    """Where nothing tells two suits apart, a discard from the later one is worth what its twin in the first is."""
    signatures = _signatures(position)
    first_twin = [signatures.index(signature) for signature in signatures]
    by_discard = {(move.thrown, move.goes_out): move for move in moves}

    def evened(move: MoveValue) -> MoveValue:
        suit = place_of(move.thrown) // 13 if move.thrown else 0
        if not move.thrown or first_twin[suit] == suit:
            return move
        exchanged = {suit: first_twin[suit], first_twin[suit]: suit}
        exchange = Renaming(tuple(exchanged.get(other, other) for other in _SUITS))
        twin = by_discard.get((exchange.card(move.thrown), move.goes_out))
        return exchange.move(twin, position.round_rules.solver.book) if twin else move

    return [evened(move) for move in moves]


def _signatures(position: Position) -> list[tuple[list[int], list[tuple[int, int]]]]:
    """For each suit, all that the position says of it."""
    singles = position.taken, position.round_rules.first_upcard
    sets = position.hand, position.opponent_known, *(card.bit if card else 0 for card in singles)
    thrown: list[list[tuple[int, int]]] = [[] for _ in _SUITS]
    for turn, card in enumerate((*position.opponent_discards, *position.discard_pile)):
        thrown[place_of(card) // 13].append((turn, card.rank))
    return [([cards >> 13 * suit & LANE for cards in sets], thrown[suit]) for suit in _SUITS]
