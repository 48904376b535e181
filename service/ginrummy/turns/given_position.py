"""Checking that a position, as a player describes it, can be."""

from ginrummy.checking import Check
from ginrummy.deck.card import DECK, bits_of
from ginrummy.deck.checks import check_hand, distinct, not_held
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import check_upcard
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position, SeenPosition, stock_at_the_deal
from ginrummy.turns.scores import check_scores


def check_position(check: Check, rules: Rules, given: SeenPosition) -> Position:
    size, cards = rules.hand_size, check.within()
    held = check_hand(check, given.hand, (size, size + 1), ("hand",))
    placed = held | distinct(check, given.discard_pile, ("discard_pile",), held)
    known = distinct(check, given.opponent_known, ("opponent_known",), placed)
    if known.bit_count() > size:
        detail = f"The opponent holds {size} cards, so {known.bit_count()} cannot be known."
        check.refuse("too_many", ("opponent_known",), detail, limit=size, count=known.bit_count())
    most_in_stock = len(DECK) - size - ((placed | bits_of(given.opponent_discards)) & ~known).bit_count()
    cards_fit = cards.passed

    position = Position(
        round_rules=check_upcard(check, rules, given.first_upcard, judging=True, scoring=True),
        hand=held,
        discard_pile=tuple(given.discard_pile),
        opponent_known=known,
        opponent_discards=tuple(given.opponent_discards),
        taken=given.taken,
        stock_count=most_in_stock if given.stock_count is None else given.stock_count,
        phase=given.phase or ("discard" if held.bit_count() > size else "draw"),
        may_take=given.may_take,
        is_dealer=given.is_dealer,
        opponent_threw_back=given.opponent_threw_back,
        my_score=given.my_score,
        opponent_score=given.opponent_score,
    )
    if cards_fit:
        _check_turn(check, position)
        if cards.passed:
            _check_stock(check, position, most_in_stock, given=given.stock_count is not None)
    check_scores(check, rules, my_score=given.my_score, opponent_score=given.opponent_score)
    return position


def _check_turn(check: Check, position: Position) -> None:
    rules = position.round_rules.rules
    size, count, taken = rules.hand_size, position.hand.bit_count(), position.taken
    if (position.phase == "discard") != (count > size):
        wanted = size + (position.phase == "discard")
        check.conflict(("phase",), f'In the phase "{position.phase}" a hand has {wanted} cards, and this has {count}.')
    elif position.phase == "offer" and not position.discard_pile:
        check.refuse("missing_field", ("discard_pile",), "An offer needs the card offered, on top of discard_pile.")
    elif position.phase == "offer" and rules.eleven_card_deal and not rules.last_discard_knock:
        check.conflict(("phase",), "Under eleven_card_deal, no upcard is offered.")
    elif position.phase == "offer" and not position.may_take:
        check.conflict(("may_take",), "A card on offer may be taken. After both players pass, the phase is draw.")
    if taken and count == size:
        check.conflict(("taken",), f"taken goes with {size + 1} cards: the hand after a take, before its discard.")
    elif taken and not taken.bit & position.hand:
        check.add(not_held(taken, ("taken",)))


def _check_stock(check: Check, position: Position, most: int, *, given: bool) -> None:
    rules, count = position.round_rules.rules, position.stock_count
    whole = stock_at_the_deal(rules.hand_size)
    has_drawn = position.phase == "discard" and not position.taken
    last_offer = rules.last_discard_knock and position.phase != "draw"
    least = CARDS_NEVER_DRAWN + (not has_drawn and not last_offer)
    if count > most:
        why = f"at most {max(most, 0)} cards are outside both hands and the pile"
    elif position.phase == "offer" and count != whole and not (last_offer and count == CARDS_NEVER_DRAWN):
        least = whole
        why = (
            f"the first upcard is offered with {whole} in the stock, and the last discard only under last_discard_knock"
        )
    elif count < least:
        why = f"the round ends when {CARDS_NEVER_DRAWN} are left"
    else:
        return
    if given:
        field, detail = "stock_count", f"The stock cannot have {count:,} here: {why}."
    else:
        field = "discard_pile" if position.discard_pile else "opponent_discards"
        detail = f"These discards leave {max(count, 0)} in the stock, which cannot be: {why}."
    check.refuse("invalid_value", (field,), detail, given=str(count), minimum=least, maximum=max(most, 0))
