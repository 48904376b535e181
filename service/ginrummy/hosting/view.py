"""One player's side of a round: all that may be shown to that player, and nothing else."""

from dataclasses import dataclass, replace
from typing import Annotated

from ginrummy.analysis.hand import Discard, discard_choices
from ginrummy.deck.card import Card
from ginrummy.deck.hand import Hand
from ginrummy.rules.laydowns import ranked_laydowns
from ginrummy.scoring.points import RoundOutcome
from ginrummy.scoring.score import Score
from ginrummy.solver.melds import Meld
from ginrummy.turns.moves import OPPONENT, SEATS, LegalMove, PastMove, Phase, Seat
from ginrummy.turns.position import SeenPosition
from ginrummy.turns.replay import final_score, outcome_of
from ginrummy.turns.scores import Scores
from ginrummy.turns.state import DeadReason, RoundState


@dataclass(frozen=True, slots=True)
class View:
    """One player's side of the round. It is safe to forward whole to that player."""

    phase: Annotated[Phase, "What the player on turn has to do."]
    turn: Annotated[Seat | None, "Who moves next; null once the round is over."]
    discard_pile: Annotated[tuple[Card, ...], "The discard pile, top card last."]
    stock_count: Annotated[int, "How many cards are left in the stock."]
    hand: Annotated[Hand, "This player's cards."]
    melds: Annotated[tuple[Meld, ...], "Their best melds, with nothing discarded."]
    unmatched: Annotated[Hand, "The cards left over."]
    deadwood: Annotated[int, "What the unmatched cards count."]
    history: Annotated[tuple[PastMove, ...], "Every move so far."]
    legal_moves: Annotated[
        tuple[LegalMove, ...], "Empty unless it is this player's turn. The host adds `player` to the one chosen."
    ]
    position: Annotated[SeenPosition | None, "What this player knows, on their turn; otherwise null."]
    outcome: Annotated[RoundOutcome | None, "How the round ended; null until then."]
    knocked_by: Annotated[Seat | None, "Who went out."]
    score: Annotated[Score | None, "The score, with both hands, once somebody has gone out."]
    knock_limit: Annotated[int, "The most deadwood that may knock in this round."]
    multiplier: Annotated[int, "2 where a spade as the first upcard doubles this round; otherwise 1."]
    first_upcard: Annotated[Card | None, "The card turned up at the deal; null where the player has not seen it."]
    opponent_known: Annotated[Hand, "The cards that the other player took from the pile and still holds."]
    opponent_count: Annotated[int, "How many cards the other player holds."]
    draws_left: Annotated[int, "How many more cards may be drawn from the stock before the hand is dead."]
    discard_choices: Annotated[
        tuple[Discard, ...], "On this player's discard, `/v1/analyze`'s `discards`. Otherwise empty."
    ]
    dead_reason: Annotated[
        DeadReason | None,
        "Why the hand is dead: the stock ran out, each player in turn threw back the card just taken, or the round "
        "reached its 500th move. Otherwise null.",
    ]


def views_of(state: RoundState, scores: Scores, defender: object = None) -> dict[Seat, View]:
    scored = final_score(state, defender)
    return {seat: _view(state, seat, scores, scored) for seat in SEATS}


def _view(state: RoundState, seat: Seat, scores: Scores, scored: Score | None) -> View:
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
        discard_choices=discard_choices(hand, round_rules, state.taken) if position else (),
        dead_reason=state.dead_reason,
    )
