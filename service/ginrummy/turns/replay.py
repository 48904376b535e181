"""Refereeing a round from its deal and its moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ginrummy.checking import Check, conflict
from ginrummy.deck import Card, CardLike, CardsLike, bits_of, cards_in
from ginrummy.deck.checks import read_cards, read_hand
from ginrummy.deck.hand import Hand
from ginrummy.errors import GinRummyError, under
from ginrummy.rules.options import Rules
from ginrummy.rules.presets import STANDARD, RulesLike, read_rules
from ginrummy.scoring.declared import read_defense, read_side
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Score, borne_out, write_up
from ginrummy.scoring.sides import Defender, DefenderLike
from ginrummy.turns.deal import read_start, refuse_beside
from ginrummy.turns.explain import IllegalMove, seat_name
from ginrummy.turns.given_position import GivenPosition, read_position
from ginrummy.turns.moves import OPPONENT, CheckedMove, LegalMove, MoveLike, Phase, Seat, read_moves
from ginrummy.turns.position import SeenPosition
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import DeadReason, RoundState
from ginrummy.values import unless_empty


@dataclass(frozen=True, slots=True)
class Violation:
    """The illegal move at index `move`. `detail` is for people, and `code` and `params` are for programs."""

    move: int
    code: str
    detail: str
    params: Mapping[str, object] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Replay:
    violation: Violation | None
    phase: Phase
    turn: Seat | None
    dealer_hand: Hand | None
    non_dealer_hand: Hand | None
    discard_pile: tuple[Card, ...]
    stock_count: int
    legal_moves: tuple[LegalMove, ...]
    outcome: RoundOutcome | None
    knocked_by: Seat | None
    score: Score | None
    position: SeenPosition | None = None
    opponent_known: Hand | None = None
    draws_left: int = 0
    dead_reason: DeadReason | None = None


class Record(NamedTuple):
    """A round's deal and moves. `defender` and `shown` are used only once somebody has gone out."""

    start: RoundState
    moves: list[CheckedMove]
    defender: object = None
    shown: tuple[Card, ...] | None = None


class Refereed(NamedTuple):
    """The state at the deal and after each legal move, and the first illegal one."""

    states: list[RoundState]
    violation: Violation | None


def replay(
    *,
    seed: int | None = None,
    dealer_hand: CardsLike | None = None,
    non_dealer_hand: CardsLike | None = None,
    first_upcard: CardLike | None = None,
    moves: Iterable[MoveLike],
    stock: CardsLike | None = None,
    defender: DefenderLike | None = None,
    shown: CardsLike | None = None,
    position: SeenPosition | Mapping[str, object] | None = None,
    rules: RulesLike = STANDARD,
) -> Replay:
    """Play the moves up to the first illegal one. `defender` holds the melds and layoffs as played.

    One hand may be left out. The round is then scored only with `shown`, that player's cards at the end.
    For a round that is met in the middle, a `position` as `advice` takes it stands for the deal.

    >>> state = replay(
    ...     dealer_hand="5H 6H JH QC QD QS 3D 4D 9S 10S",
    ...     non_dealer_hand="7H 8H 9H 10H KC KD KS AS 2C 5C",
    ...     first_upcard="AC",
    ...     moves=[Move("take"), Move("knock", "5C")],
    ... )
    >>> state.phase, state.knocked_by, state.score.points
    ('over', 'non_dealer', 22)
    """
    record = check_record(
        Check(),
        seed=seed,
        dealer_hand=dealer_hand,
        non_dealer_hand=non_dealer_hand,
        first_upcard=first_upcard,
        stock=stock,
        moves=moves,
        defender=defender,
        shown=shown,
        position=position,
        rules=rules,
    )
    return replay_record(record)


def check_record(check: Check, *, rules: object = None, **round_: Any) -> Record:
    return check.finish(read_record(check, read_rules(check, rules), **round_))


def read_record(
    check: Check,
    rules: Rules,
    *,
    moves: object,
    defender: object = None,
    shown: object = None,
    position: object = None,
    **dealt: Any,
) -> Record | None:
    if position is None:
        start = read_start(check, rules, **dealt)
    else:
        refuse_beside(check, "A position stands for the deal", **dealt)
        start = _read_position(check.within("position"), rules, position)
    checked_moves = read_moves(check, moves, one_sided=bool(start and start.hidden))
    shown_cards = None if unless_empty(shown) is None else read_cards(check, shown, ("shown",))
    if start and shown_cards and not start.hidden:
        check.add(conflict(("shown",), 'Both hands are known from the deal, so leave out "shown".'))
    return start and Record(start, checked_moves, defender, shown_cards)


def _read_position(check: Check, rules: Rules, position: object) -> RoundState | None:
    given = position if isinstance(position, SeenPosition) else check.part(GivenPosition, position)
    return None if given is None else RoundState.met_at(read_position(check, rules, given))


def replay_record(record: Record) -> Replay:
    states, violation = referee(record)
    state = states[-1]
    scored = final_score(state, record.defender)
    hidden = record.start.hidden
    turn = None if state.phase == "over" else state.turn
    position = state.position(*Scores.at(state.met).seen_by(state.turn))
    return Replay(
        violation=violation,
        phase=state.phase,
        turn=turn,
        dealer_hand=None if state.hidden == "dealer" else Hand(state.dealer_hand),
        non_dealer_hand=None if state.hidden == "non_dealer" else Hand(state.non_dealer_hand),
        discard_pile=state.discard_pile,
        stock_count=state.stock_count,
        legal_moves=tuple(state.legal_moves()),
        outcome=outcome_of(state, scored),
        knocked_by=state.turn if state.knocker else None,
        score=scored,
        position=position.written_out() if turn and turn != hidden else None,
        opponent_known=hidden and Hand(state.known_to(OPPONENT[hidden])),
        draws_left=state.draws_left,
        dead_reason=state.dead_reason,
    )


def referee(record: Record) -> Refereed:
    states = [record.start]
    for index, move in enumerate(record.moves):
        try:
            after = _apply(states[-1], move, index)
            if after.knocker and record.shown:  # Now that both hands are known, going out is checked in full.
                after = _apply(*_with_hand_shown(states[-1], move, after, record.shown), index)
        except IllegalMove as illegal:
            return Refereed(states, Violation(index, illegal.code, illegal.detail, illegal.params))
        states.append(after)
    return Refereed(states, None)


def _apply(state: RoundState, move: CheckedMove, index: int) -> RoundState:
    try:
        return state.apply(move)
    except GinRummyError as error:
        raise GinRummyError(*under(("moves", index), error.faults)) from None


def _with_hand_shown(
    before: RoundState, move: CheckedMove, end: RoundState, shown: tuple[Card, ...]
) -> tuple[RoundState, CheckedMove]:
    """The state `before` the move that went out, with no hand hidden, and that move."""
    seat: Seat = "dealer" if end.hidden == "dealer" else "non_dealer"
    known, held, size = before.hand(seat), bits_of(shown), before.round_rules.rules.hand_size
    discard = 0
    if end.turn == seat:
        if move.action == "knock" and move.card is None and known & ~held:
            move = replace(move, card=cards_in(known & ~held)[0])  # A known card that is not shown went face down.
        discard = move.card.bit if move.card else 0
        size += move.action == "big_gin" or bool(discard & held)  # The discard may be listed with the others.

    check = Check()
    read_hand(check, shown, (size,), ("shown",))
    for index, card in enumerate(shown):
        if not card.bit & (known | before.stock):
            detail = f"{card} is {end.whereabouts(card)}, so the {seat_name(seat)} cannot hold it."
            check.refuse("duplicate_card", ("shown", index), detail, card=card)
    if missing := known & ~held & ~discard:
        detail = f"After these moves the {seat_name(seat)} still holds {Hand(missing)}, which is not among these cards."
        check.add(conflict(("shown",), detail, cards=list(cards_in(missing))))
    return check.finish(before.revealing((held | discard) & before.stock)._replace(hidden=None)), move


def outcome_of(state: RoundState, scored: Score | None) -> RoundOutcome | None:
    """None while the round goes on, and where it cannot be scored because a hand is hidden."""
    if scored:
        return scored.outcome
    return "dead" if state.phase == "over" and not state.knocker else None


def final_score(state: RoundState, defender: object = None) -> Score | None:
    """None until somebody has gone out, or with a hand hidden. Without the `defender`'s play, the best is assumed."""
    if defender is None or state.knocker is None or state.hidden:
        return (showdown := state.showdown()) and write_up(showdown)
    check, hand = Check(), state.hand(OPPONENT[state.turn])
    here = check.within("defender")
    side = read_side(here, Defender, defender) or Defender()
    held = None if side.hand is None else read_cards(here, side.hand, ("hand",))
    if held is not None and bits_of(held) != hand:
        here.add(conflict(("hand",), f"After these moves the defender holds {Hand(hand)}.", actual=cards_in(hand)))
    declared = read_defense(here, side, hand, state.round_rules)
    return write_up(check.finish(borne_out(check, state.round_rules, state.knocker, declared)))
