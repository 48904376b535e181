"""Where the cards are, as far as the player on turn has seen."""

from math import comb

from ginrummy.deck.card import WHOLE_DECK, Card, bits_of
from ginrummy.turns.position import Position

MOST_DISCARDS = 40  # An opponent who has thrown more than this is trading cards, since a stock lasts half as long.
LAST_TURNS = 5  # Cards in the stock.
MOST_POSSIBLE_HANDS = comb(15, 10)  # All that the opponent could hold in the last turns, if the pile is remembered.


def pile_of(position: Position) -> int:
    """The cards known to be in the pile, with the buried ones that the player did not list there."""
    upcard, rules = position.round_rules.first_upcard, position.round_rules.rules
    seen = bits_of(position.discard_pile) | bits_of(position.opponent_discards)
    if upcard and not rules.eleven_card_deal:
        seen |= upcard.bit
    return seen & ~(position.hand | position.opponent_known)


def unseen_in(position: Position) -> int:
    return WHOLE_DECK & ~(position.hand | position.opponent_known | pile_of(position))


def top_on_offer(position: Position) -> Card | None:
    may_take = position.phase != "discard" and position.may_take and position.discard_pile
    return position.discard_pile[-1] if may_take else None


def has_gone_round(position: Position, card: Card) -> bool:
    """Two players can trade cards for ever, unless a card that has been thrown twice is taken only for a gain."""
    return position.opponent_discards.count(card) > 1 or len(position.opponent_discards) > MOST_DISCARDS


def exposed_in(position: Position) -> int:
    """The player's own cards that the opponent saw them take."""
    upcard = None if position.round_rules.rules.eleven_card_deal else position.round_rules.first_upcard
    once_face_up = [*position.opponent_discards, *filter(None, [position.taken, upcard])]
    return position.hand & bits_of(once_face_up)


def is_in_sight(position: Position) -> bool:
    """Whether the end is so near, or so few hands are possible, that the moves can be played out."""
    hidden = position.round_rules.rules.hand_size - position.opponent_known.bit_count()
    return position.stock_count <= LAST_TURNS or comb(unseen_in(position).bit_count(), hidden) <= MOST_POSSIBLE_HANDS
