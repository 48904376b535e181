"""Refereeing a round from its deal and its moves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ginrummy.deck import DECK, Card, CardLike, CardsLike
from ginrummy.deck.hand import Hand, duplicate, read_card, read_cards, read_hand
from ginrummy.errors import Fault, GinRummyError, under
from ginrummy.rules.options import STANDARD, Rules, read_rules
from ginrummy.rules.round_rules import set_table
from ginrummy.scoring.declared import conflict
from ginrummy.scoring.score import Score, score
from ginrummy.scoring.sides import Defender
from ginrummy.turns.moves import CheckedMove, Move, Phase, Seat, read_move
from ginrummy.turns.state import OPPONENT, IllegalMove, Referee


@dataclass(frozen=True, slots=True)
class Violation:
    move: int
    code: str
    detail: str


@dataclass(frozen=True, slots=True)
class Replay:
    violation: Violation | None
    phase: Phase
    turn: Seat | None
    dealer_hand: Hand
    non_dealer_hand: Hand
    discard_pile: tuple[Card, ...]
    stock_count: int
    legal_moves: tuple[Move, ...]
    outcome: str | None
    knocked_by: Seat | None
    score: Score | None


def replay(
    *,
    dealer_hand: CardsLike,
    non_dealer_hand: CardsLike,
    first_upcard: CardLike,
    moves: Iterable[Move],
    stock: CardsLike | None = None,
    defender: Defender | None = None,
    rules: Rules | str = STANDARD,
) -> Replay:
    """Play the moves up to the first illegal one. `defender` holds the melds and layoffs as played.

    >>> state = replay(
    ...     dealer_hand="5H 6H JH QC QD QS 3D 4D 9S 10S",
    ...     non_dealer_hand="7H 8H 9H 10H KC KD KS AS 2C 5C",
    ...     first_upcard="AC",
    ...     moves=[Move("take"), Move("knock", "5C")],
    ... )
    >>> state.phase, state.knocked_by, state.score.points
    ('over', 'non_dealer', 22)
    """
    rules = read_rules(rules)
    faults: list[Fault] = []
    size = rules.hand_size
    dealer = read_hand(dealer_hand, (size,), ("dealer_hand",), faults)
    non_dealer = read_hand(non_dealer_hand, (size,), ("non_dealer_hand",), faults, dealer)
    dealt = dealer | non_dealer
    upcard = read_card(first_upcard, ("first_upcard",), faults)
    if first_upcard is None:
        faults.append(Fault("missing_field", ("first_upcard",), "A round needs its first upcard."))
    if upcard and upcard.bit & dealt:
        faults.append(duplicate(upcard, ("first_upcard",)))
    order = None if stock is None else read_cards(stock, ("stock",), faults)
    if upcard and order is not None:
        read_hand(order, (len(DECK) - 2 * size - 1,), ("stock",), faults, dealt | upcard.bit)
    checked = [read_move(move, ("moves", index), faults) for index, move in enumerate(moves)]
    if faults or not upcard:
        raise GinRummyError(*faults)

    referee = Referee(set_table(rules, upcard), {"dealer": dealer, "non_dealer": non_dealer}, upcard, order)
    violation = _play(referee, checked)
    over = referee.phase == "over"
    scored = None
    if referee.knocker:
        defender = _holding(defender or Defender(), Hand(referee.hands[OPPONENT[referee.turn]]))
        scored = score(referee.knocker, defender, rules=rules, first_upcard=upcard)
    return Replay(
        violation=violation,
        phase=referee.phase,
        turn=None if over else referee.turn,
        dealer_hand=Hand(referee.hands["dealer"]),
        non_dealer_hand=Hand(referee.hands["non_dealer"]),
        discard_pile=tuple(referee.pile),
        stock_count=referee.stock.bit_count(),
        legal_moves=tuple(referee.legal_moves()),
        outcome=scored.outcome if scored else "dead" if over else None,
        knocked_by=referee.turn if scored else None,
        score=scored,
    )


def _holding(defender: Defender, hand: Hand) -> Defender:
    faults: list[Fault] = []
    at = ("defender", "hand")
    if defender.hand is not None and set(read_cards(defender.hand, at, faults) or ()) != set(hand):
        raise GinRummyError(
            *faults or [conflict(at, f"After these moves the defender holds {hand}.", actual=list(hand))]
        )
    return replace(defender, hand=hand)


def _play(referee: Referee, moves: list[CheckedMove]) -> Violation | None:
    for index, move in enumerate(moves):
        try:
            referee.play(move)
        except IllegalMove as illegal:
            return Violation(index, illegal.code, illegal.detail)
        except GinRummyError as error:
            raise GinRummyError(*under(("moves", index), error.faults)) from None
    return None
