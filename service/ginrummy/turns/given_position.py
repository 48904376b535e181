"""Checking that a position, as a player describes it, can be."""

from dataclasses import dataclass

from ginrummy.checking import Check, conflict
from ginrummy.deck import DECK, Card, bits_of
from ginrummy.deck.checks import distinct, not_held, read_card, read_cards, read_hand
from ginrummy.rules.options import Rules
from ginrummy.rules.round_rules import read_round_rules
from ginrummy.turns.moves import Phase
from ginrummy.turns.position import CARDS_NEVER_DRAWN, Position, SeenPosition
from ginrummy.turns.scores import read_scores
from ginrummy.values import choose, switch, whole_number

PHASES: tuple[Phase, ...] = ("offer", "draw", "discard")


@dataclass(frozen=True, slots=True)
class GivenPosition:
    """A `SeenPosition` that is still to be read, in which all but the hand may be left out."""

    hand: object
    discard_pile: object = None
    opponent_known: object = None
    opponent_discards: object = None
    taken: object = None
    stock_count: object = None
    phase: object = None
    may_take: object = None
    is_dealer: object = None
    opponent_threw_back: object = None
    my_score: object = None
    opponent_score: object = None
    first_upcard: object = None


def read_position(check: Check, rules: Rules, given: GivenPosition | SeenPosition) -> Position:
    size, cards = rules.hand_size, check.within()
    held = read_hand(check, given.hand, (size, size + 1), ("hand",))
    pile = _listed(check, given.discard_pile, "discard_pile")
    placed = held | distinct(check, pile, ("discard_pile",), held)
    known = distinct(check, _listed(check, given.opponent_known, "opponent_known"), ("opponent_known",), placed)
    if known.bit_count() > size and check.knows("hand_size"):
        detail = f"The opponent holds {size} cards, so {known.bit_count()} cannot be known."
        check.refuse("too_many", ("opponent_known",), detail, limit=size, count=known.bit_count())
    discards = _listed(check, given.opponent_discards, "opponent_discards")
    most_in_stock = len(DECK) - size - ((placed | bits_of(discards)) & ~known).bit_count()
    cards_fit = cards.passed and check.knows("hand_size")

    fields = check.within()
    count = check.optional(whole_number, given.stock_count, ("stock_count",))
    position = Position(
        round_rules=read_round_rules(check, rules, given.first_upcard, judging=True, scoring=True),
        hand=held,
        discard_pile=tuple(pile),
        opponent_known=known,
        opponent_discards=tuple(discards),
        taken=read_card(check, given.taken, ("taken",)),
        stock_count=most_in_stock if count is None else count,
        phase=check.optional(choose, given.phase, ("phase",), PHASES)
        or ("discard" if held.bit_count() > size else "draw"),
        may_take=check.optional(switch, given.may_take, ("may_take",)) is not False,
        is_dealer=bool(check.optional(switch, given.is_dealer, ("is_dealer",))),
        opponent_threw_back=bool(check.optional(switch, given.opponent_threw_back, ("opponent_threw_back",))),
    )
    if cards_fit:
        _check_turn(check, position)
        if fields.passed and check.understood:
            _check_stock(check, position, most_in_stock, given=count is not None)
    mine, theirs = read_scores(check, rules, my_score=given.my_score, opponent_score=given.opponent_score)
    return position._replace(my_score=mine, opponent_score=theirs)


def _listed(check: Check, cards: object, field: str) -> tuple[Card, ...]:
    return () if cards is None else read_cards(check, cards, (field,)) or ()


def _check_turn(check: Check, position: Position) -> None:
    rules = position.round_rules.rules
    size, count, taken = rules.hand_size, position.hand.bit_count(), position.taken
    if (position.phase == "discard") != (count > size):
        wanted = size + (position.phase == "discard")
        check.add(
            conflict(("phase",), f'In the phase "{position.phase}" a hand has {wanted} cards, and this has {count}.')
        )
    elif position.phase == "offer" and not position.discard_pile:
        check.refuse("missing_field", ("discard_pile",), "An offer needs the card offered, on top of discard_pile.")
    elif position.phase == "offer" and rules.eleven_card_deal and not rules.last_discard_knock:
        check.add(conflict(("phase",), "Under eleven_card_deal, no upcard is offered."))
    elif position.phase == "offer" and not position.may_take:
        check.add(conflict(("may_take",), "A card on offer may be taken. After both players pass, the phase is draw."))
    if taken and count == size:
        check.add(conflict(("taken",), f"taken goes with {size + 1} cards: the hand after a take, before its discard."))
    elif taken and not taken.bit & position.hand:
        check.add(not_held(taken, ("taken",)))


def _check_stock(check: Check, position: Position, most: int, *, given: bool) -> None:
    rules, count = position.round_rules.rules, position.stock_count
    whole = len(DECK) - 2 * rules.hand_size - 1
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
