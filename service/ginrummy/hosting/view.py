"""One player's side of a round: all that may be shown to that player, and nothing else."""

from dataclasses import dataclass, replace

from ginrummy.analysis.hand import CheckedHand, Discard, analyze_hand
from ginrummy.deck import Card
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Score
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import OPPONENT, LegalMove, PastMove, Phase, Seat
from ginrummy.turns.position import Position, SeenPosition
from ginrummy.turns.replay import outcome_of
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import DeadReason, RoundState

_NO_CARDS = Hand(0)


@dataclass(frozen=True, slots=True)
class View:
    phase: Phase
    turn: Seat | None
    discard_pile: tuple[Card, ...]
    stock_count: int
    hand: Hand
    melds: tuple[Meld, ...]
    unmatched: Hand
    deadwood: int
    history: tuple[PastMove, ...]
    legal_moves: tuple[LegalMove, ...]
    position: SeenPosition | None
    outcome: RoundOutcome | None
    knocked_by: Seat | None
    score: Score | None
    # These have defaults so that a program which builds a view with only the fields above still can.
    knock_limit: int = 10
    multiplier: int = 1
    first_upcard: Card | None = None
    opponent_known: Hand = _NO_CARDS
    opponent_count: int = 10
    draws_left: int = 0
    discard_choices: tuple[Discard, ...] = ()
    dead_reason: DeadReason | None = None


def view_of(state: RoundState, seat: Seat, scores: Scores, scored: Score | None) -> View:
    hand, round_rules = state.hand(seat), state.round_rules
    best = ranked_laydowns(hand, hand, round_rules)[0]
    turn = None if state.phase == "over" else state.turn
    position = state.position(*scores.seen_by(seat)) if turn == seat else None
    return View(
        phase=state.phase,
        turn=turn,
        discard_pile=state.discard_pile,
        stock_count=state.stock_count,
        hand=Hand(hand),
        melds=best.melds,
        unmatched=Hand(best.unmatched),
        deadwood=best.deadwood,
        history=tuple(
            replace(move, card=None) if move.action == "draw" and move.player != seat else move
            for move in state.history
        ),
        legal_moves=tuple(position.legal_moves()) if position else (),
        position=position and position.written_out(),
        outcome=outcome_of(state, scored),
        knocked_by=state.turn if scored else None,
        score=scored,
        knock_limit=round_rules.knock_limit,
        multiplier=round_rules.multiplier,
        first_upcard=round_rules.first_upcard,
        opponent_known=Hand(state.known_to(seat)),
        opponent_count=state.hand(OPPONENT[seat]).bit_count(),
        draws_left=state.draws_left,
        discard_choices=_discard_choices(position),
        dead_reason=state.dead_reason,
    )


def _discard_choices(position: Position | None) -> tuple[Discard, ...]:
    if position is None or position.phase != "discard":
        return ()
    return analyze_hand(CheckedHand(position.round_rules, position.hand, position.taken)).discards
