"""Refereeing a round from its deal and its moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ginrummy.checking import Check, conflict
from ginrummy.deck import Card, CardLike, CardsLike, bits_of, cards_in
from ginrummy.deck.checks import read_cards
from ginrummy.deck.hand import Hand
from ginrummy.errors import GinRummyError, under
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.declared import read_defense, read_side
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Score, borne_out, write_up
from ginrummy.scoring.sides import Defender, DefenderLike
from ginrummy.turns.deal import read_deal
from ginrummy.turns.moves import OPPONENT, CheckedMove, LegalMove, MoveLike, Phase, Seat, read_moves
from ginrummy.turns.state import IllegalMove, RoundState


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
    legal_moves: tuple[LegalMove, ...]
    outcome: RoundOutcome | None
    knocked_by: Seat | None
    score: Score | None


class Record(NamedTuple):
    """A round's deal and moves. `defender` is read only once somebody has gone out."""

    start: RoundState
    moves: list[CheckedMove]
    defender: object = None


class Refereed(NamedTuple):
    """The state at the deal and after each legal move, and the first illegal one."""

    states: list[RoundState]
    violation: Violation | None


def replay(
    *,
    dealer_hand: CardsLike,
    non_dealer_hand: CardsLike,
    first_upcard: CardLike | None = None,
    moves: Iterable[MoveLike],
    stock: CardsLike | None = None,
    defender: DefenderLike | None = None,
    rules: RulesLike = STANDARD,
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
    dealt = {"dealer_hand": dealer_hand, "non_dealer_hand": non_dealer_hand, "first_upcard": first_upcard}
    return replay_record(check_record(Check(), **dealt, stock=stock, moves=moves, defender=defender, rules=rules))


def check_record(check: Check, **round_: object) -> Record:
    return check.finish(read_record(check, **round_))


def read_record(
    check: Check,
    *,
    dealer_hand: object,
    non_dealer_hand: object,
    moves: object,
    first_upcard: object = None,
    stock: object = None,
    defender: object = None,
    rules: object = None,
) -> Record:
    start = read_deal(check, read_rules(check, rules), dealer_hand, non_dealer_hand, first_upcard, stock)
    return Record(start, read_moves(check, moves), defender)


def replay_record(record: Record) -> Replay:
    states, violation = referee(record)
    state = states[-1]
    scored = final_score(state, record.defender)
    return Replay(
        violation=violation,
        phase=state.phase,
        turn=None if state.phase == "over" else state.turn,
        dealer_hand=Hand(state.dealer_hand),
        non_dealer_hand=Hand(state.non_dealer_hand),
        discard_pile=state.discard_pile,
        stock_count=state.stock.bit_count(),
        legal_moves=tuple(state.legal_moves()),
        outcome=outcome_of(state, scored),
        knocked_by=state.turn if scored else None,
        score=scored,
    )


def referee(record: Record) -> Refereed:
    states = [record.start]
    for index, move in enumerate(record.moves):
        try:
            states.append(states[-1].apply(move))
        except IllegalMove as illegal:
            return Refereed(states, Violation(index, illegal.code, illegal.detail))
        except GinRummyError as error:
            raise GinRummyError(*under(("moves", index), error.faults)) from None
    return Refereed(states, None)


def outcome_of(state: RoundState, scored: Score | None) -> RoundOutcome | None:
    return scored.outcome if scored else "dead" if state.phase == "over" else None


def final_score(state: RoundState, defender: object = None) -> Score | None:
    """None until somebody has gone out. Without the `defender`'s play, the best is assumed."""
    if defender is None or state.knocker is None:
        return (showdown := state.showdown()) and write_up(showdown)
    check, hand = Check(), state.hand(OPPONENT[state.turn])
    here = check.within("defender")
    side = read_side(here, Defender, defender) or Defender()
    held = None if side.hand is None else read_cards(here, side.hand, ("hand",))
    if held is not None and bits_of(held) != hand:
        here.add(conflict(("hand",), f"After these moves the defender holds {Hand(hand)}.", actual=cards_in(hand)))
    declared = read_defense(here, side, hand, state.round_rules)
    return write_up(check.finish(borne_out(check, state.round_rules, state.knocker, declared)))
