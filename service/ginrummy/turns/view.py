"""One player's side of a round: all that may be shown to that player, and nothing else."""

from dataclasses import dataclass, replace

from ginrummy.deck import Card
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Score
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import LegalMove, PastMove, Phase, Seat
from ginrummy.turns.position import SeenPosition
from ginrummy.turns.replay import outcome_of
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import RoundState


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


def view_of(state: RoundState, seat: Seat, scores: Scores, scored: Score | None) -> View:
    hand = state.hand(seat)
    best = ranked_laydowns(hand, hand, state.round_rules)[0]
    turn = None if state.phase == "over" else state.turn
    position = state.position(*scores.seen_by(seat)) if turn == seat else None
    return View(
        phase=state.phase,
        turn=turn,
        discard_pile=state.discard_pile,
        stock_count=state.stock.bit_count(),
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
    )
